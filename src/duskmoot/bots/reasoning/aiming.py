"""How good a target each player is for an ability."""

from duskmoot.bots.reasoning.knowledge.purposes import Purpose
from duskmoot.bots.reasoning.mind import Mind

_FOILED = 0.15
"""What a use that a player has survived, or a check of them, leaves of their worth as a target."""
_WATCHED = 0.06
"""What a guard in play leaves of the worth of attacking the player whom everybody would guard."""
_ON_OUR_TRAIL = 1.15
_NAMED = 2.5
"""For a strike at the player whom it has last accused."""
_NO_POWER = 0.5
_RIVAL = 4
"""The worth of a sure villain of another side, beside 1 for a plain player."""


def worth(mind: Mind, ability: str, purpose: Purpose, seats: list[int]) -> dict[int, float]:
    knowledge, whims = mind.knowledge, mind.temper.whims(f"{ability} {mind.public.phase.number}")
    rate = _to_a_villain if knowledge.villain else _to_the_town
    rated = {
        seat: (value + 1e-6) * whims[seat] for seat, value in rate(mind, purpose, seats).items()
    }
    for partner in knowledge.partners.intersection(rated):
        rated[partner] *= {"help": 10, "harm": 0, "hinder": 0}.get(purpose.intent, 1)
    if purpose.intent == "harm":
        for prey in knowledge.prey.intersection(rated):
            rated[prey] += 10
    repeats = purpose.watches or mind.setup.deed(knowledge.role) == "track"
    if (purpose.intent in ("harm", "learn") and not repeats) or mind.setup.plays_alone(
        knowledge.role
    ):
        excused = purpose.intent == "harm" and bool(mind.setup.rescuers)
        for seat, times in knowledge.attempts(ability).items():
            if seat in rated:
                rated[seat] *= _FOILED ** (times - excused)
    return rated


def _to_the_town(mind: Mind, purpose: Purpose, seats: list[int]) -> dict[int, float]:
    chances, checked = mind.suspicions, mind.knowledge.checked
    if purpose.perilous:
        prominence = _prominence(mind, seats)
        return {seat: (1 - chances[seat]) / prominence[seat] for seat in seats}
    match "help" if purpose.watches else purpose.intent:
        case "harm":
            public = mind.public
            named = public.today.stances.get(mind.seat, public.yesterday.get(mind.seat))
            return {
                seat: chances[seat] ** 4 * (_NAMED if seat == named else 1)
                if not mind.sides_with(seat, chances[seat])
                else 0
                for seat in seats
            }
        case "hinder":
            return {seat: chances[seat] ** 2 for seat in seats}
        case "learn":
            return {s: chances[s] * (1 - chances[s]) * (0.1 if s in checked else 1) for s in seats}
        case "help" if not purpose.costly:
            prominence = _prominence(mind, seats)
            return {seat: (1 - chances[seat]) * prominence[seat] for seat in seats}
    return {seat: (1 - chances[seat]) ** 4 for seat in seats}


def _to_a_villain(mind: Mind, purpose: Purpose, seats: list[int]) -> dict[int, float]:
    knowledge, public, team = mind.knowledge, mind.public, {mind.seat, *mind.team()}
    if purpose.intent == "help" and not mind.setup.plays_alone(knowledge.role):
        return {seat: 2 * (seat in team) + public.suspicions()[seat] for seat in seats}
    rated = dict.fromkeys(seats, 0.0)
    others = [seat for seat in seats if seat not in team]
    if purpose.intent == "learn":
        known = {*knowledge.checked, *public.claims}
        return rated | {seat: 0.1 if seat in known else 1 for seat in others}
    rated |= _prominence(mind, others)
    if purpose.intent == "harm":
        _aim_an_attack(mind, rated, others, team)
    elif purpose.blocks:
        # A block is wasted on a player with no power, and on one whom the team is killing.
        for seat in others:
            rated[seat] *= 0.3 if knowledge.role_of(seat) == mind.setup.plain else 1
        for seat in knowledge.team_targets().intersection(others):
            rated[seat] *= 1 if knowledge.role_of(seat) in mind.setup.powers else 0.2
    return rated


def _aim_an_attack(mind: Mind, rated: dict[int, float], others: list[int], team: set[int]) -> None:
    public, setup = mind.public, mind.setup
    for seat in others:
        if public.yesterday.get(seat) in team:
            rated[seat] *= _ON_OUR_TRAIL
        if setup.powers and public.claims.get(seat, "") == setup.plain:
            rated[seat] *= _NO_POWER
    if obvious := [s for s in others if s in public.claims and setup.learns(public.claims[s])]:
        known = tuple(sorted((public.evidence.roles | mind.knowledge.evidence.roles).values()))
        guards = min(1, sum(setup.cards.expected(role, known) for role in setup.guards))
        # Where deaths show nothing, it may have died unseen.
        guards *= len(public.living) / (len(public.living) + len(public.nameless))
        if any(public.claims.get(seat) in setup.guards for seat in others):
            guards = 1
        for seat in obvious:
            rated[seat] *= 1 - guards * (1 - _WATCHED)
    if setup.has_rival_sides:
        # It leaves another side to thin the town out, until that side is the greater danger.
        chances = mind.suspicions
        rivals = sum(chances[seat] for seat in others)
        if 3 * rivals >= len(others):
            for seat in others:
                rated[seat] += _RIVAL * chances[seat]


def _prominence(mind: Mind, seats: list[int]) -> dict[int, float]:
    """How much the town would miss each player: the trusted, and above all those with a power."""
    knowledge, public, setup = mind.knowledge, mind.public, mind.setup
    chances = public.suspicions()
    prominence = {seat: (1.05 - chances[seat]) ** 2 for seat in seats}
    named = {*public.claims, *public.evidence.roles, *knowledge.checked, *knowledge.evidence.roles}
    if not knowledge.villain and mind.seat not in public.claims:
        named.discard(mind.seat)
    for seat in named.intersection(seats):
        if (role := knowledge.role_of(seat)) and setup.intents[role]:
            prominence[seat] = (4 if setup.learns(role) else 2.5) * (1.05 - chances[seat])
    return prominence
