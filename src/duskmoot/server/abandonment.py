"""Deleting the lobbies that nobody came back to."""

from contextlib import suppress

from duskmoot.engine.errors import RefusedError
from duskmoot.server.config import SECOND
from duskmoot.server.hub import Hub
from duskmoot.server.room import Room

DAY = 24 * 60 * 60 * SECOND
UNDEALT = ("lobby", "expired")


async def clear_lobbies(hub: Hub) -> None:
    """A lobby stays while it has a date to start on, or a member with its page open."""

    cutoff = hub.now() - hub.config.lobby_days * DAY

    def deserted(room: Room) -> None:
        if room.revised_at >= cutoff or hub.venues[room.code].online():
            raise RefusedError("under-way")

    if hub.config.lobby_days:
        for code in await hub.store.untouched(UNDEALT, cutoff):
            with suppress(RefusedError):
                await hub.delete(code, deserted)
