"""Using abilities: on whom, and whether at all."""

from duskmoot.bots.reasoning import aiming
from duskmoot.bots.reasoning.knowledge.purposes import Purpose
from duskmoot.bots.reasoning.mind import Mind
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.messages.commands import Act, Choice, Command, Pass
from duskmoot.engine.messages.prompts import Field, Prompt, seats_in

_ORDER = ("harm", "learn", "help", "hinder", "other")
"""Of abilities that exclude one another, the first that is worth using is used."""
_SURE_TO_STRIKE = 0.5
_SURE_TO_RISK = 0.6
_FOUND_OUT = 0.7
_NOTHING_TO_LOSE = 0.38
"""How sure it must be to strike if a miss is cheap, or the power would otherwise die with it."""
_TRUSTED = 0.15
_GIVES_UP = 20
"""The percentage of days on which a villain who has been found out ends the day, if it can."""


def use_power(mind: Mind, prompts: list[Prompt], step: int, has_floor: bool) -> Command | None:
    me = mind.seat
    plans = [(prompt, _purpose(mind, prompt)) for prompt in prompts if _is_open(mind, prompt)]
    if len(plans) > 1:
        plans.sort(key=lambda plan: (plan[0].kind != "team", _ORDER.index(plan[1].intent)))
        if me in mind.knowledge.victims:
            plans.sort(key=lambda plan: plan[1].intent != "help")
    for prompt, purpose in plans:
        if purpose.ends_day and not (has_floor and _would_end_the_day(mind)):
            continue
        if prompt.kind == "team" and _is_in_better_hands(mind, prompt):
            continue
        agreed = (_as_settled(mind, prompt) or _lead(mind, prompt)) if prompt.kind == "team" else ()
        choices = agreed or _choices(mind, prompt, purpose)
        if choices is not None and choices != prompt.chosen:
            return Act(me, prompt.ability, choices, step=step)
    for prompt in prompts:
        if prompt.awaited and prompt.can_pass and not prompt.answered:
            return Pass(me, prompt.ability, step=step)
    return None


def order_of_attack(mind: Mind) -> list[int]:
    """For a team that cannot confer: an order that lasts all game, which the coin stands for."""
    if not mind.knowledge.villain:
        return []
    order = Dice(mind.coin, "lineup").shuffled(range(mind.setup.players))
    return [seat for seat in order if seat in mind.public.living and not mind.is_ours(seat)]


def _as_settled(mind: Mind, prompt: Prompt) -> tuple[Choice, ...] | None:
    """A blind team keeps to its order. Bots alone, who think alike, put a known threat first."""
    ability = mind.knowledge.ability(prompt.ability)
    if not (ability and ability.team and mind.setup.charter.groups[ability.team].blind):
        return None
    public = mind.public
    order = [seat for seat in order_of_attack(mind) if seat in prompt.fields[0].choices]
    if (public.people & mind.knowledge.allies).isdisjoint(public.living):
        learns, roles = mind.setup.learns, mind.knowledge.evidence.roles
        checkers = {s for s in (mind.seat, *mind.knowledge.allies) if learns(roles.get(s, ""))}
        informed = {seat for seat, role in public.claims.items() if learns(role)}
        informed |= {seat for speaker, seat in public.defences if speaker in checkers}
        order.sort(key=lambda seat: seat not in informed)
    return tuple(order[:1])


def _is_in_better_hands(mind: Mind, prompt: Prompt) -> bool:
    """Where whoever orders last does the deed, it is left to the least watched and least busy."""
    knowledge, public = mind.knowledge, mind.public
    ability = knowledge.ability(prompt.ability)
    group = mind.setup.charter.groups[ability.team] if ability and ability.team else None
    orders = [seat for seat, targets in knowledge.choices(prompt.ability).items() if targets]
    if not (group and group.carried and orders and prompt.can_pass) or orders[-1] in public.people:
        return False
    night = public.nights.get(public.last_night - 1)
    failed = knowledge.last_carrier(prompt.ability) if night and not night.deaths else None

    def drawbacks(seat: int) -> tuple[bool, bool, int]:
        is_busy = not group.multitasking and bool(
            mind.setup.intents.get(knowledge.role_of(seat) or "")
        )
        return is_busy, seat == failed, [*public.yesterday.values()].count(seat)

    return drawbacks(orders[-1]) <= drawbacks(mind.seat)


def _would_end_the_day(mind: Mind) -> bool:
    """Only when it is lost anyway, its team plays on, and no ballot is under way."""
    public, me = mind.public, mind.seat
    if not public.is_cornered(me) or public.today.electing or public.today.shortlist:
        return False
    lost = public.suspicions()[me] > _FOUND_OUT and not mind.team().isdisjoint(public.living)
    return lost and mind.dice("end").hits(_GIVES_UP)


def _is_open(mind: Mind, prompt: Prompt) -> bool:
    """Whether a prompt is unanswered, or has an answer that may have to be changed."""
    if not prompt.answered:
        return True
    if prompt.chosen is None or prompt.final:
        return False
    if prompt.kind == "team":
        return bool(mind.public.people) and _lead(mind, prompt) is not None
    return not prompt.awaited


def _purpose(mind: Mind, prompt: Prompt) -> Purpose:
    ability = mind.knowledge.ability(prompt.ability)
    return mind.setup.purpose(ability, mind.knowledge.token) if ability else Purpose()


def _lead(mind: Mind, prompt: Prompt) -> tuple[Choice, ...] | None:
    """The ballot of a person on the bot's side or, among villains, that of the first to vote."""
    knowledge, people = mind.knowledge, mind.public.people
    ballots = [
        (voter not in people, targets)
        for voter, targets in knowledge.choices(prompt.ability).items()
        if targets and set(targets) <= set(prompt.fields[0].choices)
        if (
            voter in mind.team()
            if knowledge.villain
            else voter in people and mind.suspicions[voter] < 0.5
        )
        if (voter in people or not prompt.answered) and knowledge.partners.isdisjoint(targets)
    ]
    return min(ballots, key=lambda ballot: ballot[0])[1] if ballots else None


def _choices(mind: Mind, prompt: Prompt, purpose: Purpose) -> tuple[Choice, ...] | None:
    """The bot's answer, or `None` if it would rather not use the ability."""
    chosen: list[Choice] = []
    for field in prompt.fields:
        if field.kind == "seat":
            free = [s for s in seats_in(field.choices) if not (prompt.distinct and s in chosen)]
            # A second player in a hostile move is the one who gains by it.
            gains = purpose.intent == "hinder" and seats_in(tuple(chosen))
            worth = aiming.worth(mind, prompt.ability, Purpose("help") if gains else purpose, free)
            chosen += sorted(free, key=worth.__getitem__, reverse=True)[: _how_many(field, purpose)]
        else:
            chosen += _words(mind, prompt, field, seats_in(tuple(chosen)))
    forced = prompt.awaited and not prompt.can_pass
    return tuple(chosen) if forced or _is_wise(mind, prompt, purpose, tuple(chosen)) else None


def _how_many(field: Field, purpose: Purpose) -> int:
    return field.most if purpose.intent in ("help", "learn") else max(field.fewest, 1)


def _words(mind: Mind, prompt: Prompt, field: Field, targets: tuple[int, ...]) -> list[Choice]:
    role = mind.knowledge.role_of(targets[0]) if targets and field.kind == "role" else None
    if role in field.choices and field.fewest <= 1:
        return [role]
    ability = mind.knowledge.ability(prompt.ability)
    if field.kind == "role" and ability and any(i.among == "undealt" for i in ability.inputs):
        cards = sorted(map(str, field.choices), key=mind.setup.strength, reverse=True)
        return [*cards[: max(field.fewest, 1)]]
    return mind.dice(prompt.ability, field.name).sample(field.choices, max(field.fewest, 1))


def _is_wise(mind: Mind, prompt: Prompt, purpose: Purpose, chosen: tuple[Choice, ...]) -> bool:
    knowledge, targets = mind.knowledge, seats_in(chosen)
    if purpose.ends_day or purpose.testifies:
        return True
    if not prompt.fields and not prompt.awaited:
        return _friend_faces_the_vote(mind)
    if not targets:
        return not purpose.costly
    guesses = purpose.intent == "harm" and any(field.kind == "role" for field in prompt.fields)
    if guesses and not knowledge.role_of(targets[0]):
        return False
    if knowledge.villain:
        kind = purpose.intent == "help" and not mind.setup.plays_alone(knowledge.role)
        return not purpose.costly and (
            purpose.intent == "other" or mind.is_ours(targets[0]) == kind
        )
    return targets[0] in knowledge.prey or _serves_the_town(mind, purpose, targets[0])


def _serves_the_town(mind: Mind, purpose: Purpose, seat: int) -> bool:
    knowledge, chance = mind.knowledge, mind.suspicions[seat]
    if purpose.perilous:
        return mind.seat in mind.public.claims and chance < _TRUSTED
    if seat in knowledge.partners:
        return purpose.intent not in ("harm", "hinder")
    if purpose.intent == "harm":
        return chance >= _sure_enough(mind, purpose) and not mind.sides_with(seat, chance)
    if purpose.intent == "help" and seat in knowledge.victims:
        return chance < 0.5
    return not purpose.costly or chance < _TRUSTED


def _sure_enough(mind: Mind, purpose: Purpose) -> float:
    """At a table that tonight's kill will make even, a miss costs the town no vote."""
    public = mind.public
    is_odd = public.phase.kind == "night" and len(public.living) % 2 == 1
    if is_odd and mind.setup.ends_at_parity and len(public.living) > 3:
        return _NOTHING_TO_LOSE
    if purpose.costly:
        return _SURE_TO_RISK
    doomed = mind.seat in mind.knowledge.victims or mind.seat not in public.living
    return _NOTHING_TO_LOSE if doomed else _SURE_TO_STRIKE


def _friend_faces_the_vote(mind: Mind) -> bool:
    """The moment for a veto, or any other sudden move by day that has no target."""
    votes = mind.public.today.votes()
    leader = max(votes, key=votes.count, default=None)
    if leader is None or 2 * votes.count(leader) < len(mind.public.living) - 1:
        return False
    return mind.is_ours(leader) if mind.knowledge.villain else mind.suspicions[leader] < _TRUSTED
