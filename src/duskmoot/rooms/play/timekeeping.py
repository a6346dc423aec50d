"""The engine says how long a step should last, and this keeps the time.

A step's time starts when the step does, not when the one before should have ended. So after an
outage one deadline falls, and the next is a whole step away.
"""

from duskmoot.engine.game import Timer
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import ClockAdjusted
from duskmoot.engine.model.steps import Wait
from duskmoot.protocol.frames import Countdown
from duskmoot.protocol.settings import Ends, Lasts
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.documents import Stint
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import pace

GRACE = 3 * SECOND
"""The time to change one's mind after the answer that makes a step ready to close."""


def game_time(room: Room) -> int:
    """The present, which stands still during a pause."""
    return room.now if room.timing.paused_at is None else room.timing.paused_at


def follow(room: Room, events: list[Event]) -> None:
    """Bring the time up to date with a game that has just given these events."""
    timing, timer = room.timing, room.game.timer()
    if timer is None:
        timing.current, timing.interrupted, timing.paused_at, timing.fault = None, [], None, False
        return
    now, stint = game_time(room), timing.current
    if stint is None or stint.clock != timer.clock:
        stint = timing.current = _switch(room, timer, now)
    for event in events:
        if isinstance(event.fact, ClockAdjusted):
            _adjust(stint, event.fact, timer, now)
    if not timer.ready:
        stint.ready_at = None
    elif stint.ready_at is None:
        stint.ready_at = max(now + GRACE * stint.attended, stint.earliest or now)


def closes_at(room: Room) -> int | None:
    """When the step closes by itself. A narrator ends every step, so there it never does."""
    stint = room.timing.current
    if stint is None or room.timing.paused_at is not None or room.roster.gathering == "narrated":
        return None
    return min(stint.ends_at, stint.ready_at or stint.ends_at)


def public_deadline(room: Room, stint: Stint) -> int:
    # When a night became ready would tell when its last choice was made.
    hidden = room.game.phase.kind == "night" and stint.ready_at == stint.earliest
    return stint.ends_at if hidden else min(stint.ends_at, stint.ready_at or stint.ends_at)


def countdown(room: Room) -> Countdown | None:
    timing, stint = room.timing, room.timing.current
    if stint is None:
        return None
    ends_at = public_deadline(room, stint)
    if timing.paused_at is None:
        return Countdown(ends_at, None, stint.length, stint.earliest, False)
    return Countdown(None, max(0, ends_at - timing.paused_at), stint.length, None, timing.fault)


def pause(room: Room) -> None:
    room.timing.paused_at = game_time(room)


def resume(room: Room) -> None:
    timing, paused_at = room.timing, game_time(room)
    timing.paused_at, timing.fault = None, False
    if timing.current is not None:
        _make_up(timing.current, paused_at, room.now)


def set_date(room: Room, stint: Stint, date: int) -> int:
    """Let a step end at a date, and return by how much that moves it."""
    if (paused_at := room.timing.paused_at) is not None:
        # The pause so far is settled first, or resuming would count it into the date.
        _make_up(stint, paused_at, room.now)
        room.timing.paused_at, stint.dated_in_pause = room.now, True
    by = date - public_deadline(room, stint)
    move_deadline(room, stint, by)
    stint.on_calendar = True
    return by


def move_deadline(room: Room, stint: Stint, by: int) -> None:
    """Move what the table takes for the deadline."""
    shown = public_deadline(room, stint)
    if shown < stint.ends_at:
        stint.earliest = stint.ready_at = shown + by
    ends_at = max(stint.ends_at, shown + by) if by > 0 else shown + by
    stint.length += ends_at - stint.ends_at
    stint.ends_at = ends_at
    if stint.earliest is not None and stint.earliest > ends_at:
        stint.earliest, stint.ready_at = ends_at, stint.ready_at and ends_at


def _switch(room: Room, timer: Timer, now: int) -> Stint:
    timing = room.timing
    if timing.current is not None:
        timing.current.halted_at = now
        timing.interrupted.append(timing.current)
    unfinished = {step.clock for step in room.game.state.queue if isinstance(step, Wait)}
    waiting = {stint.clock: stint for stint in timing.interrupted if stint.clock in unfinished}
    stint = waiting.pop(timer.clock, None) or _new_stint(room, timer, now)
    timing.interrupted = list(waiting.values())
    _make_up(stint, stint.halted_at or now, now)
    stint.halted_at = None
    return stint


def _new_stint(room: Room, timer: Timer, now: int) -> Stint:
    chosen = room.roster.settings.pace
    main = chosen.day if room.game.phase.kind == "day" else chosen.night
    if timer.main:
        span = main or Lasts(timer.seconds)
    else:
        span = chosen.other_steps or Lasts(max(timer.seconds, pace.interlude(main)))
    ends_at = pace.deadline(span, chosen.zone, now)
    minimum = max(timer.minimum, span.minimum) * SECOND
    earliest = min(now + minimum, ends_at) if minimum else None
    return Stint(timer.clock, ends_at, ends_at - now, earliest, isinstance(span, Ends))


def _make_up(stint: Stint, since: int, now: int) -> None:
    """Give back the time that stood still.

    A date stays if under a tenth of its time was lost, or if it was named meanwhile and is ahead.
    """
    lost, named = now - since, stint.dated_in_pause and stint.ends_at > now
    stint.dated_in_pause = False
    if named or (stint.on_calendar and lost * 10 < stint.ends_at - since):
        return
    stint.ends_at += lost
    stint.earliest = stint.earliest and stint.earliest + lost
    stint.ready_at = stint.ready_at and stint.ready_at + lost


def _adjust(stint: Stint, change: ClockAdjusted, timer: Timer, now: int) -> None:
    # The rules' seconds are stretched as much as the host's pace stretches the step.
    stretch = stint.length / max(timer.seconds, 1)
    if change.at_most is not None:
        stint.ends_at = min(stint.ends_at, now + round(change.at_most * stretch))
    if change.at_least is not None:
        stint.ends_at = max(stint.ends_at, now + round(change.at_least * stretch))
