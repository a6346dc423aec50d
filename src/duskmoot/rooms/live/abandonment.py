"""Deleting the lobbies and the games that nobody came back to."""

from contextlib import suppress

from duskmoot.engine.base.errors import RefusedError
from duskmoot.rooms.live.manager import Operation, RoomManager
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.interventions import Abandoned
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import timekeeping
from duskmoot.store import reading

DAY = 24 * 60 * 60 * SECOND
UNDEALT = ("lobby", "expired")
_NOTICE = "abandoned"
"""The kind of the change that gives a game notice."""


async def clear(manager: RoomManager) -> None:
    await clear_lobbies(manager)
    await clear_games(manager)


async def clear_lobbies(manager: RoomManager) -> None:
    """A lobby stays while it has a date to start on, or a member with its page open."""
    cutoff = manager.now() - manager.config.lobby_days * DAY
    if manager.config.lobby_days:
        for code in await manager.store.untouched(UNDEALT, cutoff):
            await _delete_if_untouched(manager, code, cutoff)


async def clear_games(manager: RoomManager) -> None:
    """A game first gets notice, so that none is lost to an upgrade or a long outage."""
    cutoff = manager.now() - manager.config.game_days * DAY
    if manager.config.game_days:
        for code, asked_at, notice_at in await manager.store.scan(
            reading.unplayed, cutoff, _NOTICE
        ):
            if notice_at is None or notice_at <= asked_at:
                await _give_notice(manager, code, cutoff)
            else:
                await _delete_if_untouched(manager, code, cutoff)


async def _give_notice(manager: RoomManager, code: str, cutoff: int) -> None:
    # Deadlines keep changing a game that everybody has left, so only members' requests count.
    async def pause(room: Room) -> None:
        step_time = room.timing.current
        # There may have been nothing to do before the deal, or all through a long step.
        since = cutoff - (step_time.length if step_time else 0)
        asked_at = await manager.store.read(reading.last_request, code)
        if max(asked_at, room.log.time_of(room.log.events[0])) >= since:
            raise RefusedError("under-way")
        _require_empty(manager, code)
        if timekeeping.closes_at(room) is not None:
            timekeeping.pause(room)
        room.announce(Abandoned(manager.config.game_days))

    operation: Operation[None] = pause
    with suppress(RefusedError):
        await manager.change(code, _NOTICE, operation)


async def _delete_if_untouched(manager: RoomManager, code: str, cutoff: int) -> None:
    def check(room: Room) -> None:
        if room.revised_at >= cutoff:
            raise RefusedError("under-way")
        _require_empty(manager, code)

    with suppress(RefusedError):
        await manager.delete(code, check)


def _require_empty(manager: RoomManager, code: str) -> None:
    if manager.live_rooms[code].online():
        raise RefusedError("under-way")
