"""The server's clock, which notices when the machine has slept or its time has been set."""

from collections.abc import Callable

from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.room import Room

LONGEST_GAP = 4 * SECOND
"""A server that is running reads its clock every second."""
SLIP = 2 * SECOND
"""A clock that goes back by less is not worth a change to every game."""


class Clock:
    def __init__(self, read: Callable[[], int]) -> None:
        self._read = read
        self.read_at = self.up_since = read()
        """Nobody could play just before `up_since`, so that time is not held against them."""
        self.set_back = 0
        """By how much in all, since the server started."""

    def now(self) -> int:
        now = self._read()
        passed, self.read_at = now - self.read_at, now
        if passed < -SLIP:
            self.set_back -= passed
            self.up_since += passed
        elif passed > LONGEST_GAP:
            self.up_since = now
        return now


def set_back(room: Room, by: int) -> None:
    """Move a room's times with the clock, so that as much is left of each wait. Dates stay."""
    meta, timing = room.meta, room.timing

    def moved(instant: int | None) -> int | None:
        return instant and instant - by

    if room.stage == "lobby":
        meta.opened_at -= by
        meta.joined_at -= by
        meta.start_votes_lapse = moved(meta.start_votes_lapse)
    timing.paused_at = moved(timing.paused_at)
    timing.bots_at = moved(timing.bots_at)
    timing.metered_at -= by
    for step_time in filter(None, (timing.current, *timing.interrupted)):
        step_time.earliest, step_time.ready_at = (
            moved(step_time.earliest),
            moved(step_time.ready_at),
        )
        step_time.halted_at = moved(step_time.halted_at)
        if not step_time.on_calendar:
            step_time.ends_at -= by
