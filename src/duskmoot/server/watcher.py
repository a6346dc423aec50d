"""One open socket's place in a room. The room only ever adds to its outbox, and never waits."""

import asyncio
from collections import deque
from collections.abc import Sequence

from duskmoot.engine.errors import RefusedError
from duskmoot.server import channels
from duskmoot.server.protocol.frames import Post, ServerFrame, Update
from duskmoot.server.records import Member
from duskmoot.server.refusals import StrangerError
from duskmoot.server.room import Room
from duskmoot.server.scene import Picture, Scene
from duskmoot.store.rows import PostRow

MAX_BACKLOG = 500
"""A client that falls this many frames behind is dropped. It catches up by reconnecting."""

_SECTIONS = ("me", "room", "online", "lobby", "view", "countdown")


class Watcher:
    def __init__(self, token_digest: str | None) -> None:
        self.token_digest = token_digest
        self.seen: Picture | None = None
        """`None` while it is owed a snapshot."""
        self.dropped: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._outbox: deque[ServerFrame | None] = deque([None])
        self._news = asyncio.Event()

    def member(self, room: Room) -> Member | None:
        return None if self.token_digest is None else room.holder(self.token_digest)

    def send(self, frame: ServerFrame | None) -> None:
        if len(self._outbox) < MAX_BACKLOG:
            self._outbox.append(frame)
            self._news.set()
        elif not self.dropped.done():
            self.dropped.set_result(None)

    def dismiss(self, error: RefusedError) -> None:
        """End the socket with a goodbye."""
        if not self.dropped.done():
            self.dropped.set_exception(error)

    def drain(self) -> list[ServerFrame]:
        frames = [frame for frame in self._outbox if frame is not None]
        self._outbox.clear()
        return frames

    def start_over(self) -> None:
        if self.seen is not None:
            self.seen = None
            self.send(None)

    async def next_frame(self) -> ServerFrame | None:
        """`None` stands for a snapshot, which is taken when its turn comes."""
        while not self._outbox:
            self._news.clear()
            await self._news.wait()
        return self._outbox.popleft()

    def notice(self, scene: Scene, posts: Sequence[tuple[PostRow, Post]] = ()) -> None:
        """Send what has changed for this viewer. If nothing has, not even a frame says so."""
        room, before = scene.room, self.seen
        if before is None:
            return
        try:
            member = self.member(room)
        except StrangerError:
            self.start_over()
            return
        after = scene.picture(member)
        if not before.leads_to(after):
            self.start_over()
            return
        self.seen = after
        news = {s: getattr(after, s) for s in _SECTIONS if getattr(after, s) != getattr(before, s)}
        if after.channels != before.channels:
            news["channels"] = after.channel_list()
        if after.lines > before.lines:
            news["log"] = room.log.entries(after.viewer, after.seat, before.lines)
        if posts:
            shelves = channels.shelves(room, member)
            if read := [p for row, p in posts if any(channels.holds(s, row) for s in shelves)]:
                news["posts"] = tuple(read)
        if news:
            self.send(Update(scene.now, **news))
