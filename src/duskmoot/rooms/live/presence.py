"""Sockets come and go, and their room is told who is online."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from duskmoot.rooms.live.hub import Hub
from duskmoot.rooms.live.live_room import Venue
from duskmoot.rooms.live.subscriber import Watcher
from duskmoot.rooms.model.refusals import UnavailableError, UnknownError
from duskmoot.rooms.play import idling
from duskmoot.store.rows import StoreError


class Attendance:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self.listeners: list[Callable[[str], None]] = []
        """Called with a room's code when one of its sockets opens or closes on this node."""

    async def arrive(self, code: str, watcher: Watcher) -> None:
        async with self._hub.visit(code) as venue:
            watcher.member(venue.room)
            venue.watchers.append(watcher)
            try:
                await self._take(venue)
            except BaseException:
                venue.watchers = [other for other in venue.watchers if other is not watcher]
                raise
        self._report(code)

    async def leave(self, code: str, watcher: Watcher) -> None:
        if (venue := self._hub.venues.get(code)) and watcher in venue.watchers:
            venue.watchers.remove(watcher)
            self._report(code)
            await self._retake(code)

    def changed_elsewhere(self, code: str) -> None:
        if code in self._hub.venues:
            self._hub.chores.do(("attendance", code), partial(self._retake, code))

    def _report(self, code: str) -> None:
        for listener in self.listeners:
            listener(code)

    async def _retake(self, code: str) -> None:
        with suppress(StoreError, UnknownError):
            async with self._hub.hold(code) as venue:
                await self._take(venue)

    async def _take(self, venue: Venue) -> None:
        async def set_meters(venue: Venue) -> None:
            if idling.misses_attendance(venue.room, venue.online()):
                await self._hub.commit(venue, "presence", lambda room: None)

        with suppress(StoreError, UnavailableError):
            await self._hub.persist(venue, set_meters)
        if venue.loaded:
            venue.show()
