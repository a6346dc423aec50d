"""What players' statements are worth, given that a villain may say anything."""

from functools import lru_cache
from itertools import combinations

from msgspec.structs import replace

from duskmoot.bots.reasoning.knowledge.beliefs import Evidence, Likelihood, Quota, Tie
from duskmoot.bots.reasoning.knowledge.record import Record
from duskmoot.bots.reasoning.knowledge.setup import Reading, SetupKnowledge
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import Statement

TELLING = 1.25
"""A result is worth reporting if it moves the odds by this factor, either way."""

_CAUGHT = 200.0
"""The ratio for a claim that cannot be true."""
_BLUFF = 0.6
"""The chance that a villain who claims at all claims some power."""
_SILENT_HOLDER = 0.1
"""The chance that a living player who knows better lets such a claim stand."""
_CORNERED = 2.5
"""The ratio for a disputed claim that was made to escape the vote, where a death would expose
a villain who disputed a true one."""
_RIVALS = Tie(neither=0.003, second=1, first=1, both=0.1)

_LIE_OF_GUILT = Likelihood(villain=0.03, friend=0.3)
_LIE_OF_INNOCENCE = Likelihood(villain=0.95, friend=0.7)
_TRUE_GUILT = Likelihood(villain=0.95, friend=0.03)
_TRUE_INNOCENCE = Likelihood(villain=0.05, friend=0.97)
_SAYS_NOTHING = Likelihood(1, 1)
_MISTAKE = 0.01
_OTHER_SAVE = 0.06
"""The chance of a night without a death for some cause that the speaker had no part in."""


def weigh_claims(record: Record, known: dict[int, str]) -> Evidence:
    """Hold the claims against the cast, one another, and the roles that are `known`."""
    setup, evidence = record.setup, Evidence()
    if not record.claims:
        return evidence
    shown = tuple(sorted(known.values()))
    unproven: dict[str, list[int]] = {}
    for seat, role in record.claims.items():
        if setup.charter.roles[role].secondary and role not in setup.cards.copies:
            continue
        if seat not in known and is_possible(setup, role, shown):
            unproven.setdefault(role, []).append(seat)
        elif known.get(seat) != role:
            evidence.weigh(seat, _CAUGHT)
    rivals = [
        (one, other)
        for (one, role), (other, second) in combinations(
            [(s, role) for role, seats in unproven.items() for s in seats if role != setup.plain], 2
        )
        if not setup.cards.expected(second, (*shown, role))
    ]
    evidence.ties += [(one, other, _RIVALS) for one, other in rivals]
    disputed = {seat for pair in rivals for seat in pair}
    for role, claimants in unproven.items():
        free = setup.cards.free(role, shown)
        if len(claimants) > free > 1:
            evidence.quotas.append(Quota(tuple(claimants), len(claimants) - free, len(claimants)))
            disputed.update(claimants)
        for seat in claimants:
            if seat in disputed:
                evidence.weigh(seat, _CORNERED if setup.flips and seat in record.cornered else 1)
            elif role != setup.plain and setup.is_hostile(role) is False:
                ratio = _undisputed(record, seat, role, shown)
                evidence.weigh(seat, ratio ** (len(claimants) / free))
    return evidence


def is_possible(setup: SetupKnowledge, role: str, shown: tuple[str, ...]) -> bool:
    """Whether an honest player can have a role, besides those `shown`."""
    return not setup.is_hostile(role) and setup.cards.expected(role, shown) > 0


def _undisputed(record: Record, seat: int, role: str, shown: tuple[str, ...]) -> float:
    """A lie would most likely have met somebody whose own card refutes it."""
    setup = record.setup
    friends = setup.players - setup.villains
    unchallenged = _SILENT_HOLDER + setup.cards.unchallenged(role, shown, frozenset(setup.powers))
    unchallenged = max(unchallenged, record.today.unopposable.get(seat, 0))
    bluff = _BLUFF / max(3, len(setup.powers))
    held = min(1, setup.cards.expected(role, shown))
    return min(1, bluff * (record.unseen[role] + unchallenged * friends) / held)


def tie_of(record: Record, said: Declared) -> Tie:
    """What a report on a player says of its speaker, who is first, and that player together."""
    honest = if_honest(record, said, record.claims.get(said.seat))
    return _tie(honest, varied=said.statement == "identify" or said.reason is not None)


@lru_cache(maxsize=1024)
def _tie(honest: Likelihood, *, varied: bool) -> Tie:
    lying = _LIE_OF_GUILT if honest.ratio > 1 else _LIE_OF_INNOCENCE
    # A liar has as many stories to choose from as an honest witness may come upon.
    variety = max(honest) if varied else 1
    return Tie(
        honest.friend + _MISTAKE * variety,
        honest.villain + _MISTAKE * variety,
        (lying.friend + _MISTAKE) * variety,
        (lying.villain + _MISTAKE) * variety,
    )


def if_honest(record: Record, said: Declared, role: str | None) -> Likelihood:
    """How likely a true report by a holder of the role is, of a villain and of anybody else."""
    if said.reason:
        return _of_a_night(record, said, role)
    return _of_a_check(record.setup, role, said.statement, said.role)


@lru_cache(maxsize=1024)
def _of_a_check(
    setup: SetupKnowledge, role: str | None, statement: Statement, named: str | None
) -> Likelihood:
    readings = setup.readings(role) if role else {}
    if statement == "identify":
        found = readings.get(Reading(named)) or setup.meeting(f"role:{named}")
        return found if any(found) else _SAYS_NOTHING
    guilty = statement == "guilty"
    fitting = [each for each in readings.values() if (each.ratio > 1) == guilty]
    if fitting and len(fitting) < len(readings):
        return Likelihood(*map(sum, zip(*fitting, strict=True)))
    return _TRUE_GUILT if guilty else _TRUE_INNOCENCE


def _of_a_night(record: Record, said: Declared, role: str | None) -> Likelihood:
    """One of the villains carries out the kill, and only that one is stopped or seen."""
    night = record.nights.get(-1 if said.night is None else said.night)
    if night is None or night.deaths is None:
        return _SAYS_NOTHING
    setup = record.setup
    killer = 1 / night.killers if setup.kill_is_personal else 0
    victim = 1.3 / len(night.living)
    match said.reason, bool(night.deaths):
        case "blocked", False:
            shields = role in setup.jailers
            return Likelihood(max(killer, _OTHER_SAVE), _OTHER_SAVE + victim * shields)
        case "blocked", True:
            return Likelihood(1 - killer, 1)
        case "protected" | "healed", False:
            return Likelihood(_OTHER_SAVE / 2, _OTHER_SAVE / 2 + victim)
        case "stayed-home", True:
            return Likelihood(0.85 * (1 - 1 / night.killers), 0.85)
        case "visited", _ if said.other in night.deaths:
            return Likelihood(1 / night.killers, 0.02)
        case "visited", True:
            return Likelihood(0.15 * (1 - 1 / night.killers), 0.15)
    return _SAYS_NOTHING


def night_report(
    record: Record,
    teller: tuple[int, str],
    target: int,
    night: int,
    reason: str,
    other: int | None = None,
) -> Declared | None:
    """What a seat with a role did or saw, if that says something of its target."""
    seat, role = teller
    if reason in ("protected", "healed") and night in record.nights and record.nights[night].deaths:
        return None
    said = Declared(seat, "defend", target, None, reason, other, night)
    ratio = _of_a_night(record, said, role).ratio
    if target in (seat, other) or 1 / TELLING < ratio < TELLING:
        return None
    if ratio < 1:
        quiet = not record.nights[night].deaths
        return replace(said, reason="protected") if quiet and reason == "blocked" else said
    return replace(said, statement="accuse")


def check_report(
    setup: SetupKnowledge, seat: int, target: int, night: int | None, result: Reading, ratio: float
) -> Declared | None:
    """Likewise for the result of a check, which moves the odds by `ratio`."""
    if target == seat or 1 / TELLING < ratio < TELLING:
        return None
    # To name a friend's power would be to mark them for the night.
    if result.role and not (ratio < 1 and result.role in setup.powers):
        return Declared(seat, "identify", target, result.role, night=night)
    return Declared(seat, "guilty" if ratio > 1 else "innocent", target, night=night)
