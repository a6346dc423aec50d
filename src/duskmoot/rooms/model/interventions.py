"""What hosts and the server do to a running game. It goes into the same log as the game's facts.

People are named as they were called at the time, because a seat can change hands.
"""

from duskmoot.engine.base.text import SeatId
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.phases import Phase


class Aside(Fact, tag="room-aside"):
    """A line of the log that the rules did not write."""


class WillRead(Aside, tag="will-read"):
    seat: SeatId
    words: str


class Intervention(Aside, tag="intervention"):
    """It stays in the log when the game is rewound."""


class HostIsBlind(Intervention, tag="host-is-blind"):
    name: str


class HostSeesAll(Intervention, tag="host-sees-all"):
    name: str


class Paused(Intervention, tag="paused"):
    by: str


class Resumed(Intervention, tag="resumed"):
    by: str


class RulesFailed(Intervention, tag="rules-failed"):
    pass


class Abandoned(Intervention, tag="abandoned"):
    days: int


class DeadlineMoved(Intervention, tag="deadline-moved"):
    by: str
    later: bool
    amount: int
    unit: str
    minutes: int = 0
    """Beyond the hours, where the unit is `hour-minute`."""


class StepClosed(Intervention, tag="step-closed"):
    by: str


class SettingsChanged(Intervention, tag="settings-changed"):
    by: str


class RemindersSent(Intervention, tag="reminders-sent"):
    by: str


class Awaited(Intervention, tag="awaited"):
    pass


class ActedFor(Intervention, tag="acted-for"):
    """Everybody hears that it happened, but the seat only where the move itself is public."""

    by: str
    seat: SeatId | None


class SeatOffered(Intervention, tag="seat-offered"):
    by: str
    name: str


class SeatTaken(Intervention, tag="seat-taken"):
    name: str
    former: str


class Admitted(Intervention, tag="admitted"):
    by: str
    name: str


class Dismissed(Intervention, tag="dismissed"):
    by: str
    name: str


class Departed(Intervention, tag="departed"):
    name: str


class Renamed(Intervention, tag="renamed"):
    former: str
    name: str


class NameRevealed(Renamed, tag="name-revealed"):
    """An anonymous game is over."""


class SeatChangedHands(Intervention, tag="seat-changed-hands"):
    """Told only then."""

    former: str
    seat: SeatId


class SomebodyReplaced(Intervention, tag="somebody-replaced"):
    by: str


class MuteChanged(Intervention, tag="mute-changed"):
    by: str
    name: str
    muted: bool


class Appointed(Intervention, tag="appointed"):
    by: str
    name: str
    rank: str


class Rewound(Intervention, tag="rewound"):
    by: str
    phase: Phase


class Whispered(Intervention, tag="whispered"):
    seat: SeatId
    to: SeatId


class IdleWarning(Intervention, tag="idle-warning"):
    seconds: int


class IdledOut(Intervention, tag="idled-out"):
    name: str
