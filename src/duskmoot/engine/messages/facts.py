"""The facts that every game has."""

from duskmoot.engine.base.text import (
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
from duskmoot.engine.messages.causes import Cause, Deed
from duskmoot.engine.messages.clues import Thwarted
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.phases import Phase


class Dealt(Fact, tag="dealt"):
    seed_hash: str


class CastAnnounced(Fact, tag="cast-announced"):
    roles: tuple[RoleId, ...]


class RoleReceived(Fact, tag="role-received"):
    """A player's own card, at the deal or after it has changed."""

    seat: SeatId
    role: RoleId
    side: SideId
    secondary: tuple[RoleId, ...] = ()
    assignment: AssignmentId | None = None


class RoleShown(Fact, tag="role-shown"):
    seat: SeatId
    role: RoleId


class SideShown(Fact, tag="side-shown"):
    seat: SeatId
    side: SideId


class GroupMet(Fact, tag="group-met"):
    """Told to newcomers: everybody in the group, in seat order and with no history."""

    flavoured_by = "group"
    group: GroupId
    members: tuple[SeatId, ...]


class GroupJoined(Fact, tag="group-joined"):
    flavoured_by = "group"
    group: GroupId
    seats: tuple[SeatId, ...]


class GroupLeft(Fact, tag="group-left"):
    flavoured_by = "group"
    group: GroupId
    seat: SeatId


class SightGranted(Fact, tag="sight-granted"):
    """From here on the seat sees every event that is not sealed, earlier ones included."""

    seat: SeatId


class PhaseBegan(Fact, tag="phase-began"):
    phase: Phase


class ClockAdjusted(Fact, tag="clock-adjusted"):
    """Whoever keeps the time should bring what is left of this step within these seconds."""

    at_most: int | None = None
    at_least: int | None = None


class Chose(Fact, tag="chose"):
    flavoured_by = "ability"
    seat: SeatId
    ability: AbilityId
    targets: tuple[SeatId, ...] = ()
    words: tuple[Word, ...] = ()
    roles: tuple[RoleId, ...] = ()


class Passed(Fact, tag="passed"):
    seat: SeatId
    ability: AbilityId


class Withdrew(Fact, tag="withdrew"):
    flavoured_by = "ability"
    seat: SeatId
    ability: AbilityId


class Used(Fact, tag="used"):
    """An ability used in front of everybody."""

    flavoured_by = "ability"
    seat: SeatId
    ability: AbilityId
    targets: tuple[SeatId, ...] = ()


class NoResult(Fact, tag="no-result"):
    """Told to an investigator who was blocked or did not reach the target, without saying which."""

    ability: AbilityId

    def clue(self) -> Thwarted:
        return Thwarted()


class Voted(Fact, tag="voted"):
    """A ballot. With no targets it is an abstention."""

    flavoured_by = "poll"
    seat: SeatId
    poll: AbilityId
    targets: tuple[SeatId, ...] = ()


class NewRound(Fact, tag="new-round"):
    """The base of a ruleset's news that the day's ballots are spent, and are to be cast anew."""


class CountReadOut(Fact, tag="count-read-out"):
    """The base of a ruleset's news of what a player's votes came to."""

    seat: SeatId
    votes: int | float


class Condemned(Fact, tag="condemned"):
    """The day's vote has fallen on a player, who may yet survive it."""

    seat: SeatId


class NobodyCondemned(Fact, tag="nobody-condemned"):
    pass


class LotDrawn(Fact, tag="lot-drawn"):
    among: tuple[SeatId, ...]
    seat: SeatId


class Died(Fact, tag="died"):
    """The announcement of a death, with whatever the rules disclose."""

    seat: SeatId
    role: RoleId | None = None
    side: SideId | None = None


class NobodyDied(Fact, tag="nobody-died"):
    pass


class Returned(Fact, tag="returned"):
    seat: SeatId


class Joined(Fact, tag="joined"):
    seat: SeatId


class Removed(Fact, tag="removed"):
    seat: SeatId


class GameEnded(Fact, tag="game-ended"):
    sides: tuple[SideId, ...]
    winners: tuple[SeatId, ...]
    seed: str


class Outcome(Fact, tag="outcome"):
    """An entry in the record from which explanations are read. No player is told."""


class Attempted(Outcome, tag="attempted"):
    deed: Deed


class Failed(Outcome, tag="failed"):
    deed: Deed
    cause: Cause


class Rolled(Outcome, tag="rolled"):
    """A roll after which an action went on. One that stops it is the cause of a `Failed`."""

    deed: Deed
    cause: Cause


class Redirected(Outcome, tag="redirected"):
    deed: Deed
    targets: tuple[SeatId, ...]
    cause: Cause


class Marked(Outcome, tag="marked"):
    seat: SeatId
    mark: MarkId
    cause: Cause


class Survived(Outcome, tag="survived"):
    seat: SeatId
    kind: KillKind
    threat: Cause
    cause: Cause


class Killed(Outcome, tag="killed"):
    seat: SeatId
    kind: KillKind
    cause: Cause


class Changed(Outcome, tag="changed"):
    seat: SeatId
    role: RoleId
    side: SideId
    cause: Cause


class LoopBroken(Outcome, tag="loop-broken"):
    """Each of some actions could change another, so the order of the stages picked the `first`."""

    loop: tuple[Deed, ...]
    first: tuple[Deed, ...]


class Forced(Outcome, tag="forced"):
    """A trait of its actor takes an action through every block and defence."""

    deed: Deed


class DefenceVoided(Outcome, tag="defence-voided"):
    """A trait of the player makes a protection that they were given count for nothing."""

    seat: SeatId
    deed: Deed
