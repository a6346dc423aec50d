"""A client for games on a Duskmoot server. `docs/programmers/library.md` shows its use.

`frames`, `requests` and `settings` hold the types that cross the wire, under the names that the
OpenAPI description gives them.
"""

from duskmoot.agents.client.async_room import AsyncRoom
from duskmoot.agents.client.joining import join, join_async, open_room, open_room_async
from duskmoot.agents.client.retries import UnreachableError
from duskmoot.agents.client.room import OpenPrompt, Room
from duskmoot.protocol import frames, requests, settings

__all__ = [
    "AsyncRoom",
    "OpenPrompt",
    "Room",
    "UnreachableError",
    "frames",
    "join",
    "join_async",
    "open_room",
    "open_room_async",
    "requests",
    "settings",
]
