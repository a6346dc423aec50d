"""Using abilities: on whom, and whether at all."""

from duskmoot.bots.reasoning.mind import Mind
from duskmoot.bots.reasoning.purposes import Purpose
from duskmoot.engine.messages.commands import Act, Choice, Command, Pass
from duskmoot.engine.messages.prompts import Field, Prompt, seats_in

_ORDER = ("harm", "learn", "help", "hinder", "other")
"""Of abilities that exclude one another, the first that is worth using is used."""
_SURE_TO_STRIKE = 0.55
_SURE_TO_RISK = 0.75
_TRUSTED = 0.15
_FOILED = 0.3
"""What an attack that a player has survived leaves of their worth as a target."""


def use_power(mind: Mind, prompts: list[Prompt], step: int) -> Command | None:
    me = mind.seat
    plans = [(prompt, _purpose(mind, prompt)) for prompt in prompts if _is_open(mind, prompt)]
    plans.sort(key=lambda plan: (plan[0].kind != "team", _ORDER.index(plan[1].intent)))
    for prompt, purpose in plans:
        choices = _lead(mind, prompt) or _choices(mind, prompt, purpose)
        if choices is not None and choices != prompt.chosen:
            return Act(me, prompt.ability, choices, step=step)
    for prompt in prompts:
        if prompt.awaited and prompt.can_pass and not prompt.answered:
            return Pass(me, prompt.ability, step=step)
    return None


def _is_open(mind: Mind, prompt: Prompt) -> bool:
    """Whether a prompt is unanswered, or has an answer that may have to be changed."""
    if not prompt.answered:
        return True
    if prompt.chosen is None or prompt.final:
        return False
    return _lead(mind, prompt) is not None if prompt.kind == "team" else not prompt.awaited


def _purpose(mind: Mind, prompt: Prompt) -> Purpose:
    ability = mind.ability(prompt.ability)
    return mind.lore.purpose(ability, mind.drawn) if ability else Purpose()


def _lead(mind: Mind, prompt: Prompt) -> tuple[Choice, ...] | None:
    """The ballot of a person on the bot's side or, among villains, that of the first to vote."""
    if prompt.kind != "team":
        return None
    people = mind.ledger.people
    ballots = [
        (voter not in people, targets)
        for voter, targets in mind.choices(prompt.ability).items()
        if targets and set(targets) <= set(prompt.fields[0].choices)
        if (voter in mind.allies if mind.villain else voter in people and _trusts(mind, voter))
        if voter in people or not prompt.answered
    ]
    return min(ballots, key=lambda ballot: ballot[0])[1] if ballots else None


def _trusts(mind: Mind, seat: int) -> bool:
    return mind.suspicions[seat] < 0.5


def _choices(mind: Mind, prompt: Prompt, purpose: Purpose) -> tuple[Choice, ...] | None:
    """The bot's answer, or `None` if it would rather not use the ability."""
    chosen: list[Choice] = []
    for field in prompt.fields:
        if field.kind == "seat":
            free = [s for s in seats_in(field.choices) if not (prompt.distinct and s in chosen)]
            # A second player in a hostile move is the one who gains by it.
            gains = seats_in(tuple(chosen)) and purpose.intent == "hinder"
            worth = _worth(mind, prompt, Purpose("help") if gains else purpose, free)
            chosen += sorted(free, key=worth.__getitem__, reverse=True)[: _how_many(field, purpose)]
        else:
            chosen += _words(mind, prompt, field, seats_in(tuple(chosen)))
    forced = prompt.awaited and not prompt.can_pass
    return tuple(chosen) if forced or _is_wise(mind, prompt, purpose, tuple(chosen)) else None


def _how_many(field: Field, purpose: Purpose) -> int:
    return field.most if purpose.intent in ("help", "learn") else max(field.fewest, 1)


def _words(mind: Mind, prompt: Prompt, field: Field, targets: tuple[int, ...]) -> list[Choice]:
    role = mind.role_of(targets[0]) if targets and field.kind == "role" else None
    if role in field.choices and field.fewest <= 1:
        return [role]
    dice = mind.ledger.dice(mind.seat, prompt.ability, field.name)
    return dice.sample(field.choices, max(field.fewest, 1))


def _worth(mind: Mind, prompt: Prompt, purpose: Purpose, seats: list[int]) -> dict[int, float]:
    """How good a target each player is."""
    whims = mind.ledger.whims(prompt.ability if prompt.kind == "team" else mind.seat)
    rate = _to_a_villain if mind.villain else _to_the_town
    worth = {seat: (rate(mind, purpose, seat) + 1e-6) * whims[seat] for seat in seats}
    if purpose.intent in ("harm", "learn"):
        for seat, times in mind.attempts(prompt.ability).items():
            if seat in worth:
                worth[seat] *= _FOILED**times
    return worth


def _to_the_town(mind: Mind, purpose: Purpose, seat: int) -> float:
    chance = mind.suspicions[seat]
    if purpose.perilous:
        return (1 - chance) / _prominence(mind, seat)
    match purpose.intent:
        case "harm" | "hinder":
            return chance
        case "learn":
            return chance * (1 - chance) * (0.1 if seat in mind.findings else 1)
        case "help" if not purpose.costly:
            return (1 - chance) * _prominence(mind, seat)
    return 1 - chance


def _to_a_villain(mind: Mind, purpose: Purpose, seat: int) -> float:
    ours = seat == mind.seat or seat in mind.allies
    if purpose.intent == "help":
        return ours + mind.ledger.suspicions()[seat]
    if ours:
        return 0
    if purpose.intent == "learn":
        return 0.1 if seat in mind.findings else 1
    return _prominence(mind, seat)


def _prominence(mind: Mind, seat: int) -> float:
    """How much the town would miss a player: the trusted, and above all those with a power."""
    exposed = mind.villain or seat != mind.seat or seat in mind.ledger.claims
    role = mind.role_of(seat) if exposed else None
    intents = mind.lore.intents[role] if role else frozenset()
    power = 3 if "learn" in intents else 2 if intents else 1
    return power * (1.05 - mind.ledger.suspicions()[seat])


def _is_wise(mind: Mind, prompt: Prompt, purpose: Purpose, chosen: tuple[Choice, ...]) -> bool:
    targets = seats_in(chosen)
    if not prompt.fields and not prompt.awaited:
        return _friend_faces_the_vote(mind)
    if not targets:
        return not purpose.costly
    guesses = purpose.intent == "harm" and any(field.kind == "role" for field in prompt.fields)
    if guesses and not mind.role_of(targets[0]):
        return False
    if mind.villain:
        ours = targets[0] == mind.seat or targets[0] in mind.allies
        return not purpose.costly and (
            purpose.intent == "other" or ours == (purpose.intent == "help")
        )
    chance = mind.suspicions[targets[0]]
    if purpose.perilous:
        return mind.seat in mind.ledger.claims and chance < _TRUSTED
    if purpose.intent == "harm":
        return chance >= (_SURE_TO_RISK if purpose.costly else _SURE_TO_STRIKE)
    return not purpose.costly or chance < _TRUSTED


def _friend_faces_the_vote(mind: Mind) -> bool:
    """The moment for a veto, or any other sudden move by day that has no target."""
    votes = mind.ledger.votes()
    leader = max(votes, key=votes.count, default=None)
    if leader is None or 2 * votes.count(leader) < len(mind.ledger.living) - 1:
        return False
    if mind.villain:
        return leader == mind.seat or leader in mind.allies
    return mind.suspicions[leader] < _TRUSTED
