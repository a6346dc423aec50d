"""What hosts and the server do to a running game. It goes into the same log as the game's facts.

People are named as they were called at the time, because a seat can change hands.
"""

from duskmoot.engine.events import Fact
from duskmoot.engine.phases import Phase
from duskmoot.engine.text import SeatId


class Intervention(Fact):
    """It stays in the log when the game is rewound."""


class HostIsBlind(Intervention):
    name: str


class HostSeesAll(Intervention):
    name: str


class Paused(Intervention):
    by: str


class Resumed(Intervention):
    by: str


class RulesFailed(Intervention):
    pass


class Abandoned(Intervention):
    days: int


class DeadlineMoved(Intervention):
    by: str
    later: bool
    amount: int
    unit: str


class StepClosed(Intervention):
    by: str


class SettingsChanged(Intervention):
    by: str


class RemindersSent(Intervention):
    by: str


class Awaited(Intervention):
    pass


class ActedFor(Intervention):
    """Everybody hears that it happened, but the seat only where the move itself is public."""

    by: str
    seat: SeatId | None


class SeatOffered(Intervention):
    by: str
    name: str


class SeatTaken(Intervention):
    name: str
    former: str


class Admitted(Intervention):
    by: str
    name: str


class Dismissed(Intervention):
    by: str
    name: str


class Departed(Intervention):
    name: str


class Renamed(Intervention):
    former: str
    name: str


class MuteChanged(Intervention):
    by: str
    name: str
    muted: bool


class Appointed(Intervention):
    by: str
    name: str
    rank: str


class Rewound(Intervention):
    by: str
    phase: Phase


class IdleWarning(Intervention):
    seconds: int


class IdledOut(Intervention):
    name: str
