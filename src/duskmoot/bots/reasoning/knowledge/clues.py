"""Turning what the game itself has told a player into evidence."""

from itertools import pairwise

from duskmoot.abilities.inspect import Checked, Compared, Counted, Identified, Listed
from duskmoot.abilities.naming import RoleStated
from duskmoot.abilities.survey import Categorized
from duskmoot.bots.reasoning.knowledge.beliefs import Evidence, Likelihood, Quota
from duskmoot.bots.reasoning.knowledge.setup import SetupKnowledge, reading
from duskmoot.engine.messages.clues import SoMany
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import (
    Died,
    GroupJoined,
    GroupMet,
    RoleReceived,
    RoleShown,
    SideShown,
)

CLUES = frozenset(
    {RoleReceived, RoleShown, SideShown, Died, RoleStated, GroupMet, GroupJoined}
    | {Checked, Identified, Categorized, Listed, Compared, Counted}
)
"""The facts that `read` makes something of."""


def read(
    evidence: Evidence,
    setup: SetupKnowledge,
    fact: Fact,
    living: tuple[int, ...],
    reader: str | None = None,
) -> None:
    """`living` are the players alive at the time, and `reader` the role that got the result."""
    match fact:
        case Died(seat, str(role), None) if (shown := setup.epitaphs.get(role)) and all(shown):
            # A villain may be buried under an honest role's name.
            evidence.weigh(seat, shown.ratio)
        case RoleReceived(seat, role, side) | Died(seat, role, side):
            _unmask(evidence, setup, seat, role, side)
        case RoleShown(seat, role) | RoleStated(_, seat, (role,), True):
            _unmask(evidence, setup, seat, role, None)
        case SideShown(seat, side):
            _unmask(evidence, setup, seat, None, side)
        case GroupMet(group, seats) | GroupJoined(group, seats):
            villain, friend = setup.meeting(f"group:{group}")
            if bool(villain) != bool(friend):
                evidence.settled |= dict.fromkeys(seats, bool(villain))
        case Checked() | Identified() | Categorized():
            evidence.weigh(fact.seat, likelihood(setup, fact, reader).ratio)
        case Listed(_, seats, condition):
            for seat in seats:
                evidence.weigh(seat, setup.meeting(condition).ratio)
        case Compared(seats, aspects, same) if same or len(seats) == 2:
            tie = setup.matching(aspects, same)
            evidence.ties += [(one, other, tie) for one, other in pairwise(seats) if one != other]
        case Counted(_, count, condition, among):
            _count(evidence, setup.meeting(condition), among or living, count, count)


def read_count(
    evidence: Evidence, setup: SetupKnowledge, clue: SoMany, living: tuple[int, ...]
) -> None:
    dead = tuple([seat for seat in range(setup.players) if seat not in living])
    seats = dead if clue.seats == "dead" else clue.seats
    _count(evidence, setup.meeting(clue.condition), seats, clue.fewest, clue.most)


def likelihood(
    setup: SetupKnowledge, fact: Checked | Identified | Categorized, reader: str | None
) -> Likelihood:
    said = reading(fact)
    rehearsed = setup.readings(reader).get(said) if reader and said else None
    return rehearsed or _at_face_value(setup, fact)


def _unmask(
    evidence: Evidence, setup: SetupKnowledge, seat: int, role: str | None, side: str | None
) -> None:
    hostile = setup.is_villain(role, side) if side else setup.is_hostile(role) if role else None
    if role is not None:
        evidence.roles[seat] = role
    # A villain's role may be one that they had before they were turned.
    if hostile is not None and (side or not evidence.settled.get(seat)):
        evidence.settled[seat] = hostile


def _at_face_value(setup: SetupKnowledge, fact: Checked | Identified | Categorized) -> Likelihood:
    if isinstance(fact, Checked):
        return setup.meeting(fact.condition if fact.answer else f"not ({fact.condition})")
    if isinstance(fact, Categorized):
        return setup.meeting(" and ".join(fact.categories) or "anyone")
    shown = {"side": fact.side, "assignment": fact.assignment, "role": fact.role}
    return setup.meeting(next((f"{key}:{name}" for key, name in shown.items() if name), "anyone"))


def _count(
    evidence: Evidence, meets: Likelihood, seats: tuple[int, ...], fewest: int, most: int
) -> None:
    """Note that so many of some players meet a condition, if that is a mark of either camp."""
    size = len(seats)
    if meets.villain and not meets.friend:
        evidence.quotas.append(Quota(seats, fewest, most if meets.villain == 1 else size))
    elif meets.friend and not meets.villain:
        evidence.quotas.append(Quota(seats, size - most if meets.friend == 1 else 0, size - fewest))
