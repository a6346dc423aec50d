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
from duskmoot.rooms.model.documents import StepTime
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
    now, step_time = game_time(room), timing.current
    if step_time is None or step_time.clock != timer.clock:
        step_time = timing.current = _switch(room, timer, now)
    for event in events:
        if isinstance(event.fact, ClockAdjusted):
            _adjust(step_time, event.fact, timer, now)
    if not timer.ready:
        step_time.ready_at = None
    elif step_time.ready_at is None:
        step_time.ready_at = max(now + GRACE * step_time.attended, step_time.earliest or now)


def closes_at(room: Room) -> int | None:
    """When the step closes by itself. It never does where a person ends every step."""
    step_time = room.timing.current
    if step_time is None or room.timing.paused_at is not None or room.meta.by_hand:
        return None
    return step_time.closes_at


def public_deadline(room: Room, step_time: StepTime) -> int:
    # When a night became ready would tell when its last choice was made.
    hidden = room.game.phase.kind == "night" and step_time.ready_at == step_time.earliest
    return step_time.ends_at if hidden else step_time.closes_at


def countdown(room: Room) -> Countdown | None:
    timing, step_time = room.timing, room.timing.current
    if step_time is None or (room.meta.resolver and timing.paused_at is None):
        return None
    ends_at = public_deadline(room, step_time)
    if timing.paused_at is None:
        return Countdown(ends_at, None, step_time.length, step_time.earliest, False)
    left, date = max(0, ends_at - timing.paused_at), ends_at if step_time.dated_in_pause else None
    return Countdown(None, left, step_time.length, None, timing.fault, date)


def pause(room: Room) -> None:
    room.timing.paused_at = game_time(room)


def resume(room: Room) -> None:
    timing, paused_at = room.timing, game_time(room)
    timing.paused_at, timing.fault = None, False
    if timing.current is not None:
        _make_up(timing.current, paused_at, room.now)


def set_date(room: Room, step_time: StepTime, date: int) -> int:
    """Let a step end at a date, and return by how much that moves it."""
    if (paused_at := room.timing.paused_at) is not None:
        # The pause so far is settled first, or resuming would count it into the date.
        _make_up(step_time, paused_at, room.now)
        room.timing.paused_at, step_time.dated_in_pause = room.now, True
    by = date - public_deadline(room, step_time)
    move_deadline(room, step_time, by)
    step_time.on_calendar = True
    return by


def move_deadline(room: Room, step_time: StepTime, by: int) -> None:
    """Move what the table takes for the deadline."""
    shown = public_deadline(room, step_time)
    if shown < step_time.ends_at:
        step_time.earliest = step_time.ready_at = shown + by
    ends_at = max(step_time.ends_at, shown + by) if by > 0 else shown + by
    step_time.length += ends_at - step_time.ends_at
    step_time.ends_at = ends_at
    if step_time.earliest is not None and step_time.earliest > ends_at:
        step_time.earliest, step_time.ready_at = ends_at, step_time.ready_at and ends_at


def _switch(room: Room, timer: Timer, now: int) -> StepTime:
    timing = room.timing
    if timing.current is not None:
        timing.current.halted_at = now
        timing.interrupted.append(timing.current)
    unfinished = {step.clock for step in room.game.state.queue if isinstance(step, Wait)}
    waiting = {
        step_time.clock: step_time
        for step_time in timing.interrupted
        if step_time.clock in unfinished
    }
    step_time = waiting.pop(timer.clock, None) or _new_step_time(room, timer, now)
    timing.interrupted = list(waiting.values())
    _make_up(step_time, step_time.halted_at or now, now)
    step_time.halted_at = None
    return step_time


def _new_step_time(room: Room, timer: Timer, now: int) -> StepTime:
    chosen = room.meta.settings.pace
    main = chosen.day if room.game.phase.kind == "day" else chosen.night
    if timer.main:
        span = main or Lasts(timer.seconds)
    else:
        span = chosen.other_steps or Lasts(max(timer.seconds, pace.interlude(main)))
    ends_at = pace.deadline(span, chosen.zone, now)
    minimum = max(timer.minimum, span.minimum) * SECOND
    earliest = min(now + minimum, ends_at) if minimum else None
    return StepTime(timer.clock, ends_at, ends_at - now, earliest, isinstance(span, Ends))


def _make_up(step_time: StepTime, since: int, now: int) -> None:
    """Give back the time that stood still.

    A date stays if under a tenth of its time was lost, or if it was named meanwhile and is ahead.
    """
    lost, named = now - since, step_time.dated_in_pause and step_time.ends_at > now
    step_time.dated_in_pause = False
    if named or (step_time.on_calendar and lost * 10 < step_time.ends_at - since):
        return
    step_time.ends_at += lost
    step_time.earliest = step_time.earliest and step_time.earliest + lost
    step_time.ready_at = step_time.ready_at and step_time.ready_at + lost


def _adjust(step_time: StepTime, change: ClockAdjusted, timer: Timer, now: int) -> None:
    # The rules' seconds are stretched as much as the host's pace stretches the step.
    stretch = step_time.length / max(timer.seconds, 1)
    if change.at_most is not None:
        step_time.ends_at = min(step_time.ends_at, now + round(change.at_most * stretch))
    if change.at_least is not None:
        step_time.ends_at = max(step_time.ends_at, now + round(change.at_least * stretch))
