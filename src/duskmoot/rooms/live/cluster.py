"""What the processes on one PostgreSQL database tell each other: what changed, and who is here."""

import asyncio
import logging
import secrets
from collections.abc import Collection, Iterator
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.live.presence import Presence
from duskmoot.rooms.live.updates import Projector
from duskmoot.store.rows import StoreError

if TYPE_CHECKING:
    from duskmoot.store.notices import Notices

HEARTBEAT_SECONDS = 2.0
"""Each node repeats who is with it this often, so what it said lapses if it dies."""
LAPSE_SECONDS = 3 * HEARTBEAT_SECONDS + 1
RECONNECT_SECONDS = 0.5
_NOTICE_BYTES = 6_000
"""With one more room's news, this stays under PostgreSQL's 8,000."""
logger = logging.getLogger(__name__)


class RoomNews(msgspec.Struct, array_like=True):
    code: str
    revision: int
    present: tuple[int, ...]
    """The members who have a socket open on the sender."""
    watched: bool = True
    """Whether any socket is, a spectator's included."""


class NodeMessage(msgspec.Struct):
    node: str
    rooms: list[RoomNews]


class _NodePresence(NamedTuple):
    members: tuple[int, ...]
    heard_at: float


class Cluster:
    def __init__(self, manager: RoomManager, presence: Presence) -> None:
        self._manager = manager
        self._presence = presence
        self._node = secrets.token_hex(8)
        self._unsent: dict[str, RoomNews] = {}
        self._wanted = asyncio.Event()
        self._known: dict[str, float] = {}
        self._elsewhere: dict[str, dict[str, _NodePresence]] = {}
        """By room, the other nodes on which it is watched."""
        manager.listeners.append(self._committed)
        presence.listeners.append(self.tell)
        manager.present_elsewhere = self._present
        manager.watched_elsewhere = self._elsewhere.__contains__
        manager.has_other_nodes = lambda: bool(self._known)

    async def run(self) -> None:
        # The driver is an extra.
        from duskmoot.store import notices

        while True:
            try:
                async with (
                    notices.connect(self._manager.store.engine) as connection,
                    asyncio.TaskGroup() as tasks,
                ):
                    self._manager.note_outage()
                    tasks.create_task(self._speak(connection))
                    tasks.create_task(self._listen(connection))
                    tasks.create_task(self._send_heartbeats())
                    with suppress(StoreError):
                        await self._manager.check_subscribed()
            except* Exception as failures:
                logger.warning("cannot hear the other nodes: %s", failures.exceptions[0])
            await asyncio.sleep(RECONNECT_SECONDS)

    def tell(self, code: str) -> None:
        """Send a room's news with the next notice."""
        live = self._manager.live_rooms.get(code)
        if live is None or not live.loaded:
            self._unsent[code] = RoomNews(code, 0, (), bool(live and live.subscribers))
        else:
            revision, watched = live.room.revision, bool(live.subscribers)
            self._unsent[code] = RoomNews(code, revision, live.present(), watched)
        self._wanted.set()

    def _committed(self, projector: Projector) -> None:
        """Behind a proxy that keeps each room on one node, nobody else needs to hear of it."""
        code, changed = projector.room.code, projector.room.draft.documents
        # A change of members may change who is present.
        if code in self._elsewhere or "roster" in changed:
            self.tell(code)

    def _present(self, code: str) -> Collection[int]:
        return {m for there in self._elsewhere.get(code, {}).values() for m in there.members}

    async def _speak(self, connection: "Notices") -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            news, self._unsent = self._unsent, {}
            notices = [NodeMessage(self._node, rooms) for rooms in _batches(news.values())]
            await connection.send(msgspec.json.encode(notice).decode() for notice in notices)

    async def _listen(self, connection: "Notices") -> None:
        async for message in connection.hear(LAPSE_SECONDS):
            with suppress(msgspec.DecodeError):
                self._hear(msgspec.json.decode(message, type=NodeMessage))

    def _hear(self, notice: NodeMessage) -> None:
        if notice.node == self._node:
            return
        if notice.node not in self._known:
            self._tell_everything()
        now = self._known[notice.node] = monotonic()
        for news in notice.rooms:
            there = _NodePresence(news.present, now) if news.watched else None
            self._place(news.code, notice.node, there)
            self._manager.heard_of(news.code, news.revision)
            # It may have begun to watch after a change that was told to nobody.
            live = self._manager.live_rooms.get(news.code)
            if there and live and live.loaded and news.revision < live.room.revision:
                self.tell(news.code)

    def _place(self, code: str, node: str, presence: _NodePresence | None) -> None:
        nodes = self._elsewhere.setdefault(code, {})
        before = nodes.pop(node).members if node in nodes else ()
        if presence is not None:
            nodes[node] = presence
        elif not nodes:
            del self._elsewhere[code]
        if (presence.members if presence else ()) != before:
            self._presence.changed_elsewhere(code)

    async def _send_heartbeats(self) -> None:
        while True:
            self._tell_everything()
            await asyncio.sleep(HEARTBEAT_SECONDS)
            cutoff = monotonic() - LAPSE_SECONDS
            self._known = {node: at for node, at in self._known.items() if at > cutoff}
            for code, nodes in list(self._elsewhere.items()):
                for node in [node for node, there in nodes.items() if there.heard_at <= cutoff]:
                    self._place(code, node, None)

    def _tell_everything(self) -> None:
        for code in self._manager.subscribed():
            self.tell(code)
        self._wanted.set()


def _batches(news: Collection[RoomNews]) -> Iterator[list[RoomNews]]:
    """At least one, since an empty notice shows that the connection is alive."""
    batch: list[RoomNews] = []
    size = 0
    for room in news:
        if size > _NOTICE_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(room)
        size += len(msgspec.json.encode(room)) + 1
    yield batch
