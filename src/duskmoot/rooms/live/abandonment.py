"""Deleting the lobbies and the games that nobody came back to."""

from contextlib import suppress

from duskmoot.engine.base.errors import RefusedError
from duskmoot.rooms.live.hub import Hub, Operation
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.interventions import Abandoned
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import timekeeping
from duskmoot.store import reading

DAY = 24 * 60 * 60 * SECOND
UNDEALT = ("lobby", "expired")
_NOTICE = "abandoned"
"""The kind of the change that gives a game notice."""


async def clear(hub: Hub) -> None:
    await clear_lobbies(hub)
    await clear_games(hub)


async def clear_lobbies(hub: Hub) -> None:
    """A lobby stays while it has a date to start on, or a member with its page open."""
    cutoff = hub.now() - hub.config.lobby_days * DAY
    if hub.config.lobby_days:
        for code in await hub.store.untouched(UNDEALT, cutoff):
            await _delete_if_untouched(hub, code, cutoff)


async def clear_games(hub: Hub) -> None:
    """A game first gets notice, so that none is lost to an upgrade or a long outage."""
    cutoff = hub.now() - hub.config.game_days * DAY
    if hub.config.game_days:
        for code, asked_at, notice_at in await hub.store.scan(reading.unplayed, cutoff, _NOTICE):
            if notice_at is None or notice_at <= asked_at:
                await _give_notice(hub, code, cutoff)
            else:
                await _delete_if_untouched(hub, code, cutoff)


async def _give_notice(hub: Hub, code: str, cutoff: int) -> None:
    # Deadlines keep changing a game that everybody has left, so only members' requests count.
    async def pause(room: Room) -> None:
        stint = room.timing.current
        # There may have been nothing to do before the deal, or all through a long step.
        since = cutoff - (stint.length if stint else 0)
        asked_at = await hub.store.read(reading.last_request, code)
        if max(asked_at, room.log.time_of(room.log.events[0])) >= since:
            raise RefusedError("under-way")
        _require_empty(hub, code)
        if timekeeping.closes_at(room) is not None:
            timekeeping.pause(room)
        room.announce(Abandoned(hub.config.game_days))

    operation: Operation[None] = pause
    with suppress(RefusedError):
        await hub.change(code, _NOTICE, operation)


async def _delete_if_untouched(hub: Hub, code: str, cutoff: int) -> None:
    def check(room: Room) -> None:
        if room.revised_at >= cutoff:
            raise RefusedError("under-way")
        _require_empty(hub, code)

    with suppress(RefusedError):
        await hub.delete(code, check)


def _require_empty(hub: Hub, code: str) -> None:
    if hub.venues[code].online():
        raise RefusedError("under-way")
