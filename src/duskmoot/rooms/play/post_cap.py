"""The cap on each player's public posts in a phase."""

from duskmoot.engine.base.errors import RefusedError
from duskmoot.protocol.frames import PostAllowance
from duskmoot.rooms.model import table_options
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.table_options import POST_CAP, POST_CAP_LIFT
from duskmoot.rooms.play import phase_counts, timekeeping

_SHORT_STEP_SHARE = 5
"""A step that is no longer than the lift would never be capped, so its last fifth is free."""


def allowance(room: Room, seat: int | None) -> PostAllowance | None:
    if seat is None or room.stage != "playing" or not table_options.is_on(room, POST_CAP):
        return None
    cap, used = int(table_options.of_room(room)[POST_CAP]), phase_counts.of(room, "posts", seat)
    return PostAllowance(max(0, cap - used), _lifted_at(room, seat))


def spend(room: Room, seat: int | None) -> None:
    """Count a public post, or refuse it."""
    if seat is None or (allowed := allowance(room, seat)) is None:
        return
    if allowed.lifted_at is not None and allowed.lifted_at <= room.now:
        return
    if not allowed.left:
        raise RefusedError("post-cap", cap=table_options.of_room(room)[POST_CAP])
    phase_counts.add(room, "posts", seat)


def _lifted_at(room: Room, seat: int) -> int | None:
    step_time, wait = room.timing.current, room.game.wait
    if step_time is None or wait is None:
        return None
    # A turn to speak, a defence and last words are never cut short.
    if wait.speaker() == seat:
        return 0
    lift = int(table_options.of_room(room)[POST_CAP_LIFT]) * 60 * SECOND
    if lift >= step_time.length:
        lift = step_time.length // _SHORT_STEP_SHARE
    at = step_time.ends_at - lift
    paused_before = room.timing.paused_at is not None and timekeeping.game_time(room) < at
    return None if not lift or paused_before else at
