"""Using abilities: on whom, and whether at all."""

from duskmoot.bots.reasoning.purposes import Purpose
from duskmoot.bots.reasoning.seat_knowledge import SeatKnowledge
from duskmoot.engine.messages.commands import Act, Choice, Command, Pass
from duskmoot.engine.messages.prompts import Field, Prompt, seats_in

_ORDER = ("harm", "learn", "help", "hinder", "other")
"""Of abilities that exclude one another, the first that is worth using is used."""
_SURE_TO_STRIKE = 0.55
_SURE_TO_RISK = 0.75
_TRUSTED = 0.15
_FOILED = 0.3
"""What an attack that a player has survived leaves of their worth as a target."""
_DOOMED = 0.4
"""How sure it must be to strike with what would otherwise die with it."""
_GIVES_UP = 20
"""The percentage of days on which a villain who has been found out ends the day, if it can."""


def use_power(
    knowledge: SeatKnowledge, prompts: list[Prompt], step: int, has_floor: bool
) -> Command | None:
    me = knowledge.seat
    plans = [
        (prompt, _purpose(knowledge, prompt)) for prompt in prompts if _is_open(knowledge, prompt)
    ]
    plans.sort(key=lambda plan: (plan[0].kind != "team", _ORDER.index(plan[1].intent)))
    if me in knowledge.victims:
        plans.sort(key=lambda plan: plan[1].intent != "help")
    for prompt, purpose in plans:
        if purpose.ends_day and not (has_floor and _would_end_the_day(knowledge)):
            continue
        agreed = _as_settled(knowledge, prompt) or _lead(knowledge, prompt)
        choices = agreed or _choices(knowledge, prompt, purpose)
        if choices is not None and choices != prompt.chosen:
            return Act(me, prompt.ability, choices, step=step)
    for prompt in prompts:
        if prompt.awaited and prompt.can_pass and not prompt.answered:
            return Pass(me, prompt.ability, step=step)
    return None


def order_of_attack(knowledge: SeatKnowledge) -> list[int]:
    """Only villains know that everybody outside their team is an enemy."""
    lineup = knowledge.public.lineup() if knowledge.villain else []
    return [seat for seat in lineup if seat != knowledge.seat and seat not in knowledge.allies]


def _as_settled(knowledge: SeatKnowledge, prompt: Prompt) -> tuple[Choice, ...] | None:
    """A blind team keeps to its order. Bots alone, who think alike, put a known threat first."""
    ability = knowledge.ability(prompt.ability) if prompt.kind == "team" else None
    if not (ability and ability.team and knowledge.setup.charter.groups[ability.team].blind):
        return None
    public, intents = knowledge.public, knowledge.setup.intents
    order = [seat for seat in order_of_attack(knowledge) if seat in prompt.fields[0].choices]
    if (public.people & knowledge.allies).isdisjoint(public.living):
        informed = {seat for seat, role in public.claims.items() if "learn" in intents[role]}
        order.sort(key=lambda seat: seat not in informed)
    return tuple(order[:1])


def _would_end_the_day(knowledge: SeatKnowledge) -> bool:
    """Only when it is lost anyway, its team plays on, and no ballot is under way."""
    public = knowledge.public
    lost = public.suspect == knowledge.seat and public.suspicions()[knowledge.seat] > _SURE_TO_RISK
    if not lost or public.electing or public.tied or knowledge.allies.isdisjoint(public.living):
        return False
    return public.dice(knowledge.seat, "end").hits(_GIVES_UP)


def _is_open(knowledge: SeatKnowledge, prompt: Prompt) -> bool:
    """Whether a prompt is unanswered, or has an answer that may have to be changed."""
    if not prompt.answered:
        return True
    if prompt.chosen is None or prompt.final:
        return False
    return _lead(knowledge, prompt) is not None if prompt.kind == "team" else not prompt.awaited


def _purpose(knowledge: SeatKnowledge, prompt: Prompt) -> Purpose:
    ability = knowledge.ability(prompt.ability)
    return knowledge.setup.purpose(ability, knowledge.drawn) if ability else Purpose()


def _lead(knowledge: SeatKnowledge, prompt: Prompt) -> tuple[Choice, ...] | None:
    """The ballot of a person on the bot's side or, among villains, that of the first to vote."""
    if prompt.kind != "team":
        return None
    people = knowledge.public.people
    ballots = [
        (voter not in people, targets)
        for voter, targets in knowledge.choices(prompt.ability).items()
        if targets and set(targets) <= set(prompt.fields[0].choices)
        if (
            voter in knowledge.allies
            if knowledge.villain
            else voter in people and _trusts(knowledge, voter)
        )
        if (voter in people or not prompt.answered) and knowledge.partners.isdisjoint(targets)
    ]
    return min(ballots, key=lambda ballot: ballot[0])[1] if ballots else None


def _trusts(knowledge: SeatKnowledge, seat: int) -> bool:
    return knowledge.suspicions[seat] < 0.5


def _choices(
    knowledge: SeatKnowledge, prompt: Prompt, purpose: Purpose
) -> tuple[Choice, ...] | None:
    """The bot's answer, or `None` if it would rather not use the ability."""
    chosen: list[Choice] = []
    for field in prompt.fields:
        if field.kind == "seat":
            free = [s for s in seats_in(field.choices) if not (prompt.distinct and s in chosen)]
            # A second player in a hostile move is the one who gains by it.
            gains = seats_in(tuple(chosen)) and purpose.intent == "hinder"
            worth = _worth(knowledge, prompt, Purpose("help") if gains else purpose, free)
            chosen += sorted(free, key=worth.__getitem__, reverse=True)[: _how_many(field, purpose)]
        else:
            chosen += _words(knowledge, prompt, field, seats_in(tuple(chosen)))
    forced = prompt.awaited and not prompt.can_pass
    return tuple(chosen) if forced or _is_wise(knowledge, prompt, purpose, tuple(chosen)) else None


def _how_many(field: Field, purpose: Purpose) -> int:
    return field.most if purpose.intent in ("help", "learn") else max(field.fewest, 1)


def _words(
    knowledge: SeatKnowledge, prompt: Prompt, field: Field, targets: tuple[int, ...]
) -> list[Choice]:
    role = knowledge.role_of(targets[0]) if targets and field.kind == "role" else None
    if role in field.choices and field.fewest <= 1:
        return [role]
    ability = knowledge.ability(prompt.ability)
    if field.kind == "role" and ability and any(i.among == "undealt" for i in ability.inputs):
        cards = sorted(map(str, field.choices), key=knowledge.setup.strength, reverse=True)
        return [*cards[: max(field.fewest, 1)]]
    dice = knowledge.public.dice(knowledge.seat, prompt.ability, field.name)
    return dice.sample(field.choices, max(field.fewest, 1))


def _worth(
    knowledge: SeatKnowledge, prompt: Prompt, purpose: Purpose, seats: list[int]
) -> dict[int, float]:
    """How good a target each player is."""
    whims = knowledge.public.whims(prompt.ability if prompt.kind == "team" else knowledge.seat)
    rate = _to_a_villain if knowledge.villain else _to_the_town
    worth = {seat: (rate(knowledge, purpose, seat) + 1e-6) * whims[seat] for seat in seats}
    for partner in knowledge.partners.intersection(worth):
        worth[partner] *= {"help": 10, "harm": 0, "hinder": 0}.get(purpose.intent, 1)
    if purpose.intent in ("harm", "learn"):
        for seat, times in knowledge.attempts(prompt.ability).items():
            if seat in worth:
                worth[seat] *= _FOILED**times
    return worth


def _to_the_town(knowledge: SeatKnowledge, purpose: Purpose, seat: int) -> float:
    chance = knowledge.suspicions[seat]
    if purpose.perilous:
        return (1 - chance) / _prominence(knowledge, seat)
    match purpose.intent:
        case "harm" | "hinder":
            return chance
        case "learn":
            return chance * (1 - chance) * (0.1 if seat in knowledge.findings else 1)
        case "help" if not purpose.costly:
            return (1 - chance) * _prominence(knowledge, seat)
    return 1 - chance


def _to_a_villain(knowledge: SeatKnowledge, purpose: Purpose, seat: int) -> float:
    ours = seat == knowledge.seat or seat in knowledge.allies
    if purpose.intent == "help":
        return ours + knowledge.public.suspicions()[seat]
    if ours:
        return 0
    if purpose.intent == "learn":
        return 0.1 if seat in knowledge.findings else 1
    return _prominence(knowledge, seat)


def _prominence(knowledge: SeatKnowledge, seat: int) -> float:
    """How much the town would miss a player: the trusted, and above all those with a power."""
    exposed = knowledge.villain or seat != knowledge.seat or seat in knowledge.public.claims
    role = knowledge.role_of(seat) if exposed else None
    intents = knowledge.setup.intents[role] if role else frozenset()
    power = 3 if "learn" in intents else 2 if intents else 1
    return power * (1.05 - knowledge.public.suspicions()[seat])


def _is_wise(
    knowledge: SeatKnowledge, prompt: Prompt, purpose: Purpose, chosen: tuple[Choice, ...]
) -> bool:
    targets = seats_in(chosen)
    if purpose.ends_day or purpose.testifies:
        return True
    if not prompt.fields and not prompt.awaited:
        return _friend_faces_the_vote(knowledge)
    if not targets:
        return not purpose.costly
    guesses = purpose.intent == "harm" and any(field.kind == "role" for field in prompt.fields)
    if guesses and not knowledge.role_of(targets[0]):
        return False
    if knowledge.villain:
        ours = targets[0] == knowledge.seat or targets[0] in knowledge.allies
        return not purpose.costly and (
            purpose.intent == "other" or ours == (purpose.intent == "help")
        )
    chance = knowledge.suspicions[targets[0]]
    if purpose.perilous:
        return knowledge.seat in knowledge.public.claims and chance < _TRUSTED
    if targets[0] in knowledge.partners:
        return purpose.intent not in ("harm", "hinder")
    if purpose.intent == "harm":
        sure = _DOOMED if knowledge.seat in knowledge.victims else _SURE_TO_STRIKE
        return chance >= (_SURE_TO_RISK if purpose.costly else sure)
    if purpose.intent == "help" and targets[0] in knowledge.victims:
        return _trusts(knowledge, targets[0])
    return not purpose.costly or chance < _TRUSTED


def _friend_faces_the_vote(knowledge: SeatKnowledge) -> bool:
    """The moment for a veto, or any other sudden move by day that has no target."""
    votes = knowledge.public.votes()
    leader = max(votes, key=votes.count, default=None)
    if leader is None or 2 * votes.count(leader) < len(knowledge.public.living) - 1:
        return False
    if knowledge.villain:
        return leader == knowledge.seat or leader in knowledge.allies
    return knowledge.suspicions[leader] < _TRUSTED
