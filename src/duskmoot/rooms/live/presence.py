"""Sockets come and go, and their room is told who is online."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from duskmoot.rooms.live.live_room import LiveRoom
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.live.subscriber import Subscriber
from duskmoot.rooms.model.refusals import UnavailableError, UnknownError
from duskmoot.rooms.play import idling
from duskmoot.store.rows import StoreError


class Presence:
    def __init__(self, manager: RoomManager) -> None:
        self._manager = manager
        self.listeners: list[Callable[[str], None]] = []
        """Called with a room's code when one of its sockets opens or closes on this node."""

    async def arrive(self, code: str, subscriber: Subscriber) -> None:
        async with self._manager.visit(code) as live:
            live.room.asker(subscriber.token_digest)
            live.subscribers.append(subscriber)
            try:
                await self._take(live)
            except BaseException:
                live.subscribers = [other for other in live.subscribers if other is not subscriber]
                raise
        self._report(code)

    async def leave(self, code: str, subscriber: Subscriber) -> None:
        if (live := self._manager.live_rooms.get(code)) and subscriber in live.subscribers:
            live.subscribers.remove(subscriber)
            self._report(code)
            await self._retake(code)

    def changed_elsewhere(self, code: str) -> None:
        if code in self._manager.live_rooms:
            self._manager.background.do(("presence", code), partial(self._retake, code))

    def _report(self, code: str) -> None:
        for listener in self.listeners:
            listener(code)

    async def _retake(self, code: str) -> None:
        with suppress(StoreError, UnknownError):
            async with self._manager.hold(code) as live:
                await self._take(live)

    async def _take(self, live: LiveRoom) -> None:
        async def set_meters(live: LiveRoom) -> None:
            if idling.misses_presence(live.room, live.online()):
                await self._manager.commit(live, "presence", lambda room: None)

        with suppress(StoreError, UnavailableError):
            await self._manager.persist(live, set_meters)
        if live.loaded:
            live.show()
