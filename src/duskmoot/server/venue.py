"""A room in memory, with its lock and the sockets that watch it."""

import asyncio

from duskmoot.server.room import Room
from duskmoot.server.watcher import Watcher


class Venue:
    room: Room

    def __init__(self) -> None:
        self.loaded = False
        self.lock = asyncio.Lock()
        self.watchers: list[Watcher] = []
        self.visitors = 0
        self.visited_at = 0

    @property
    def in_use(self) -> bool:
        return bool(self.watchers or self.visitors)

    def present(self) -> tuple[int, ...]:
        """The members who have a socket open on this node."""
        tokens = {watcher.token_digest for watcher in self.watchers}
        return tuple([m.id for m in self.room.members if m.token and m.token in tokens])
