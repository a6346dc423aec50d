"""One open socket's place in a room. The room only ever hands it frames, and never waits."""

import asyncio
from collections import deque
from collections.abc import Callable

import msgspec

from duskmoot.engine.base.errors import RefusedError
from duskmoot.protocol.frames import ServerFrame
from duskmoot.rooms.live.updates import Projection, Projector
from duskmoot.rooms.model.refusals import StrangerError

TrySend = Callable[[bytes], bool]
"""It sends a text frame, unless the socket's buffer is full, and says which."""

MAX_BACKLOG = 500
"""A client that falls this many frames behind is dropped. It catches up by reconnecting."""


class Subscriber:
    def __init__(self, token_digest: str | None, try_send: TrySend, changes: bool) -> None:
        self.token_digest = token_digest
        self._takes_changes = changes
        self.seen: Projection | None = None
        """`None` while it is owed a snapshot."""
        self.dropped: asyncio.Future[RefusedError | None] = asyncio.Future()
        """With the reason for a goodbye, if it is not to come back."""
        self.backlog: deque[bytes | None] = deque([None])
        """What could not be written at once. `None` is a snapshot, to be taken in its turn."""
        self._try_send = try_send
        self._backlogged = asyncio.Event()

    def send(self, frame: ServerFrame) -> None:
        self._deliver(msgspec.json.encode(frame))

    def _deliver(self, frame: bytes | None) -> None:
        if frame is not None and not self.backlog and self._try_send(frame):
            return
        if len(self.backlog) < MAX_BACKLOG and not self.dropped.done():
            self.backlog.append(frame)
            self._backlogged.set()
        else:
            self.drop()

    def drop(self, reason: RefusedError | None = None) -> None:
        if not self.dropped.done():
            self.dropped.set_result(reason)

    def start_over(self) -> None:
        if self.seen is not None:
            self.seen = None
            self._deliver(None)

    async def next_frame(self) -> bytes | None:
        """The first of the backlog, which must stay there until it is sent, or be overtaken."""
        while not self.backlog:
            self._backlogged.clear()
            await self._backlogged.wait()
        return self.backlog[0]

    def notice(self, projector: Projector) -> None:
        """Send what has changed for this viewer. If nothing has, not even a frame says so."""
        before = self.seen
        if before is None:
            return
        if projector.withheld:
            projector = projector.shown_to(self.token_digest)
        if before.edition == projector.edition and before.online == projector.online:
            frame = projector.posts_alone(before)
        elif after := projector.patched(before) or self._project_afresh(projector, before):
            self.seen, frame = after, projector.update(before, after, self._takes_changes)
        else:
            self.start_over()
            return
        if frame:
            self._deliver(frame)

    def _project_afresh(self, projector: Projector, before: Projection) -> Projection | None:
        """`None` if it takes a snapshot to say the difference."""
        try:
            after = projector.project(projector.room.asker(self.token_digest))
        except StrangerError:
            return None
        return after if before.leads_to(after) else None
