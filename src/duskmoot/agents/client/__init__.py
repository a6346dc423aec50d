"""A client for games on a Duskmoot server. `docs/programmers/library.md` shows its use.

`frames`, `requests` and `settings` hold the types that cross the wire, under the names that the
OpenAPI description gives them.
"""

from duskmoot.agents.client.joining import join, open_room
from duskmoot.agents.client.retries import UnreachableError
from duskmoot.agents.client.room import OpenPrompt, Room
from duskmoot.protocol import frames, requests, settings

__all__ = [
    "OpenPrompt",
    "Room",
    "UnreachableError",
    "frames",
    "join",
    "open_room",
    "requests",
    "settings",
]
