"""The facts that every game has."""

from duskmoot.engine.causes import Cause, Deed
from duskmoot.engine.events import Fact
from duskmoot.engine.phases import Phase
from duskmoot.engine.text import (
    AbilityId,
    AssignmentId,
    GroupId,
    KillKind,
    MarkId,
    RoleId,
    SeatId,
    SideId,
    Word,
)


class Dealt(Fact):
    seed_hash: str


class CastAnnounced(Fact):
    roles: tuple[RoleId, ...]


class RoleReceived(Fact):
    """A player's own card, at the deal or after it has changed."""

    seat: SeatId
    role: RoleId
    side: SideId
    secondary: tuple[RoleId, ...] = ()
    assignment: AssignmentId | None = None


class RoleShown(Fact):
    seat: SeatId
    role: RoleId


class SideShown(Fact):
    seat: SeatId
    side: SideId


class GroupMet(Fact):
    """Told to newcomers: everybody in the group, in seat order and with no history."""

    flavoured_by = "group"
    group: GroupId
    members: tuple[SeatId, ...]


class GroupJoined(Fact):
    flavoured_by = "group"
    group: GroupId
    seats: tuple[SeatId, ...]


class GroupLeft(Fact):
    flavoured_by = "group"
    group: GroupId
    seat: SeatId


class SightGranted(Fact):
    """From here on the seat sees every event that is not sealed, earlier ones included."""

    seat: SeatId


class PhaseBegan(Fact):
    phase: Phase


class ClockAdjusted(Fact):
    """Whoever keeps the time should bring what is left of this step within these seconds."""

    at_most: int | None = None
    at_least: int | None = None


class Chose(Fact):
    flavoured_by = "ability"
    seat: SeatId
    ability: AbilityId
    targets: tuple[SeatId, ...] = ()
    words: tuple[Word, ...] = ()
    roles: tuple[RoleId, ...] = ()


class Passed(Fact):
    seat: SeatId
    ability: AbilityId


class Withdrew(Fact):
    flavoured_by = "ability"
    seat: SeatId
    ability: AbilityId


class Used(Fact):
    """An ability used in front of everybody."""

    flavoured_by = "ability"
    seat: SeatId
    ability: AbilityId
    targets: tuple[SeatId, ...] = ()


class Voted(Fact):
    """A ballot. With no targets it is an abstention."""

    flavoured_by = "poll"
    seat: SeatId
    poll: AbilityId
    targets: tuple[SeatId, ...] = ()


class NewRound(Fact):
    """The base of a ruleset's news that the day's ballots are spent, and are to be cast anew."""


class CountReadOut(Fact):
    """The base of a ruleset's news of what a player's votes came to."""

    seat: SeatId
    votes: int


class Condemned(Fact):
    """The day's vote has fallen on a player, who may yet survive it."""

    seat: SeatId


class NobodyCondemned(Fact):
    pass


class LotDrawn(Fact):
    among: tuple[SeatId, ...]
    seat: SeatId


class Died(Fact):
    """The announcement of a death, with whatever the rules disclose."""

    seat: SeatId
    role: RoleId | None = None
    side: SideId | None = None


class NobodyDied(Fact):
    pass


class Returned(Fact):
    seat: SeatId


class Joined(Fact):
    seat: SeatId


class Removed(Fact):
    seat: SeatId


class GameEnded(Fact):
    sides: tuple[SideId, ...]
    winners: tuple[SeatId, ...]
    seed: str


class Outcome(Fact):
    """An entry in the record from which explanations are read. No player is told."""


class Attempted(Outcome):
    deed: Deed


class Failed(Outcome):
    deed: Deed
    cause: Cause


class Rolled(Outcome):
    """A roll after which an action went on. One that stops it is the cause of a `Failed`."""

    deed: Deed
    cause: Cause


class Redirected(Outcome):
    deed: Deed
    targets: tuple[SeatId, ...]
    cause: Cause


class Marked(Outcome):
    seat: SeatId
    mark: MarkId
    cause: Cause


class Survived(Outcome):
    seat: SeatId
    kind: KillKind
    threat: Cause
    cause: Cause


class Killed(Outcome):
    seat: SeatId
    kind: KillKind
    cause: Cause


class Changed(Outcome):
    seat: SeatId
    role: RoleId
    side: SideId
    cause: Cause
