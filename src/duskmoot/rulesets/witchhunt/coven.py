"""Who knows whom by assignment, and how Spies and Juniors come into the Coven."""

from msgspec import Struct

from duskmoot.plugin import (
    Assigned,
    Fact,
    Identity,
    Outcome,
    PhaseStep,
    Seat,
    SeatId,
    Table,
    Teammates,
    Text,
    join,
    learn,
    term,
)
from duskmoot.rulesets.witchhunt.chronicle import chronicle

COVEN = "coven"
WITCHES = "witches"
_WITCH, _SPY, _JUNIOR = "witch", "spy", "junior"
_TEAMS = ("lover", _SPY, _WITCH, _JUNIOR)
_RESERVES = {_SPY: "spies", _JUNIOR: "juniors"}
"""The assignments that join the Coven, in their order of entry, each with its group until then."""


class Headcount(Struct, frozen=True):
    assignment: str
    count: int

    def text(self) -> Text:
        named = term("assignment", self.assignment)
        return Text("witchhunt-headcount", {"assignment": named, "count": self.count})


class AssignmentsAnnounced(Fact, tag="witchhunt-assignments-announced"):
    counts: tuple[Headcount, ...]

    def clue(self) -> Assigned:
        return Assigned(tuple([(each.assignment, each.count) for each in self.counts]))


class ReservesShown(Fact, tag="witchhunt-reserves-shown"):
    """Told to the Witches: all Juniors and Spies, in seat order."""

    seats: tuple[SeatId, ...]

    def clue(self) -> Teammates:
        return Teammates(self.seats)


class CovenIdle(Outcome, tag="witchhunt-coven-idle"):
    pass


def _assigned(table: Table, *assignments: str) -> list[Seat]:
    return [seat for seat in table.seats if seat.assignment in assignments]


def headcounts(table: Table) -> AssignmentsAnnounced:
    counts = (Headcount(name, len(_assigned(table, name))) for name in table.charter.assignments)
    return AssignmentsAnnounced(tuple(entry for entry in counts if entry.count))


def _show_assignments(table: Table, seats: list[Seat], viewers: list[Seat]) -> None:
    for seat in seats:
        identity = Identity(side=seat.side, assignment=seat.assignment)
        learn(table, seat, identity, [viewer.id for viewer in viewers if viewer is not seat])


def introduce_teams(table: Table) -> None:
    for assignment in _TEAMS:
        team = _assigned(table, assignment)
        _show_assignments(table, team, team)
    if reserves := tuple(seat.id for seat in _assigned(table, *_RESERVES)):
        table.tell([seat.id for seat in _assigned(table, _WITCH)], ReservesShown(reserves))


def reserve_badges(viewer: Seat | None, seat: Seat) -> list[Text]:
    """Keeps the mixed list in front of a living Witch."""
    shown = viewer is not None and viewer.assignment == _WITCH and not viewer.sees_all
    return [Text("badge-junior-or-spy")] if shown and seat.assignment in _RESERVES else []


class NoteFailure(PhaseStep, tag="witchhunt-note-failure"):
    """It belongs between the Night's actions and their resolution."""

    def run(self, table: Table) -> None:
        if not any(action.ability.team == COVEN for action in table.state.actions):
            chronicle(table).coven_failed = True
            table.record(CovenIdle())


def reinforce(table: Table) -> None:
    """Bring in the Spies and then the Juniors, who so find one roster with no history."""
    for assignment, group in _RESERVES.items():
        entering = [table.seats[seat] for seat in table.members(group)]
        if assignment == _SPY:
            witches = [seat for seat in _assigned(table, _WITCH) if seat.alive]
            _show_assignments(table, witches, entering)
        for seat in entering:
            seat.groups.remove(group)
        join(table, COVEN, entering)
