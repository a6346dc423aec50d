"""The rooms that are in use, and the one path by which a room changes.

A change is made in memory under the room's lock, committed, and only then shown to anybody. A room
that nobody is watching is dropped from memory; the store remembers when to wake it.
"""

import asyncio
import inspect
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from duskmoot.engine.errors import RefusedError
from duskmoot.server import channels, idling, tokens, upkeep
from duskmoot.server.config import SECOND, Config
from duskmoot.server.refusals import StrangerError, UnavailableError, UnknownError
from duskmoot.server.room import Room
from duskmoot.server.scene import Scene
from duskmoot.server.watcher import Watcher
from duskmoot.store.rows import ConflictError, RepeatedError, StoreError
from duskmoot.store.store import Store

_T = TypeVar("_T")
Operation = Callable[[Room], _T | Awaitable[_T]]
"""It changes the room, or raises. Whatever it did before raising is taken back."""

KEEP_UNWATCHED = 30 * SECOND
MAX_ATTEMPTS = 10
logger = logging.getLogger(__name__)


class Venue:
    """A room with its lock and its watchers."""

    room: Room

    def __init__(self) -> None:
        self.loaded = False
        self.lock = asyncio.Lock()
        self.watchers: list[Watcher] = []
        self.visitors = 0
        self.visited_at = 0

    def online(self) -> tuple[int, ...]:
        present = {watcher.token_digest for watcher in self.watchers}
        return tuple([m.id for m in self.room.members if m.token and m.token in present])


class Hub:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self.config = config
        self.now = config.clock
        self.venues: dict[str, Venue] = {}
        self.listeners: list[Callable[[Scene], None]] = []
        """Called after each commit, while `room.draft` and `room.new_events` still describe it."""
        self._up_since = self.now()

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[Venue]:
        """Hold a room still. Outside `commit` it shows only what has been stored."""
        venue = self.venues.get(code) or self.venues.setdefault(code, Venue())
        venue.visitors += 1
        try:
            async with venue.lock:
                if not venue.loaded:
                    await self._load(code, venue)
                yield venue
        finally:
            venue.visitors -= 1
            venue.visited_at = self.now()
            if not (venue.loaded or venue.visitors or venue.watchers):
                del self.venues[code]

    def scene(self, venue: Venue) -> Scene:
        return Scene(venue.room, venue.online(), self.now())

    async def create(self, furnish: Operation[_T]) -> _T:
        """Open a room under a new code."""
        while True:
            venue = Venue()
            venue.room = Room.blank(tokens.new_code(), self.now())
            with suppress(ConflictError):
                return await self._commit(venue, "open", furnish)

    async def change(self, code: str, kind: str, operation: Operation[_T]) -> _T:
        """Carry out an operation, after any deadline that came before it."""
        for _ in range(MAX_ATTEMPTS):
            async with self.visit(code) as venue:
                try:
                    with suppress(UnavailableError):
                        await self._wake(venue)
                    return await self._guarded(venue, kind, operation)
                except ConflictError:
                    venue.loaded = False
        raise UnavailableError("busy")

    async def wake(self, code: str) -> None:
        async with self.visit(code) as venue:
            try:
                if not await self._wake(venue):
                    # The store thought it due, so either it or this copy of the room is behind.
                    await self._guarded(venue, "wake", lambda room: None)
            except ConflictError:
                await self._load(code, venue)

    async def watch(self, code: str, watcher: Watcher) -> None:
        async with self.visit(code) as venue:
            watcher.member(venue.room)
            venue.watchers.append(watcher)
            try:
                await self._presence_changed(venue)
            except BaseException:
                venue.watchers.remove(watcher)
                raise

    async def unwatch(self, code: str, watcher: Watcher) -> None:
        if (venue := self.venues.get(code)) and watcher in venue.watchers:
            venue.watchers.remove(watcher)
            async with self.visit(code) as venue:
                await self._presence_changed(venue)

    def sweep(self) -> None:
        cutoff = self.now() - KEEP_UNWATCHED
        for code, venue in list(self.venues.items()):
            if not (venue.watchers or venue.visitors) and venue.visited_at <= cutoff:
                del self.venues[code]

    async def _load(self, code: str, venue: Venue) -> None:
        venue.loaded = False
        saved = await self.store.load(code)
        if saved is None:
            raise UnknownError("no-such-room")
        venue.room, venue.loaded = Room(code, saved), True
        for watcher in venue.watchers:
            watcher.start_over()

    async def _presence_changed(self, venue: Venue) -> None:
        room = venue.room
        if room.stage == "playing" and room.roster.settings.idling.offline_seconds:
            with suppress(ConflictError, StoreError, UnavailableError):
                await self._guarded(venue, "presence", lambda room: None)
        scene = self.scene(venue)
        for watcher in venue.watchers:
            watcher.notice(scene)

    async def _wake(self, venue: Venue) -> bool:
        alarm = upkeep.next_alarm(venue.room)
        if alarm is None or alarm > self.now():
            return False
        operation: Operation[None] = upkeep.wake
        await self._guarded(venue, "wake", operation)
        return True

    async def _guarded(self, venue: Venue, kind: str, operation: Operation[_T]) -> _T:
        """Commit, and if the game's rules fail, pause that game."""
        try:
            return await self._commit(venue, kind, operation)
        except (RefusedError, StoreError, ConflictError, RepeatedError):
            raise
        except Exception as error:
            if venue.room.stage != "playing" or not (venue.room.played or kind == "wake"):
                raise
            logger.exception("the rules of room %s failed, so it is paused", venue.room.code)
            await self._commit(venue, "fault", upkeep.halt)
            raise UnavailableError("rules-failed") from error

    async def _commit(self, venue: Venue, kind: str, operation: Operation[_T]) -> _T:
        room = venue.room
        room.begin(self.now(), kind)
        try:
            idling.count(room, self._up_since)
            outcome = operation(room)
            result: _T = await outcome if inspect.isawaitable(outcome) else outcome
            await upkeep.settle(room, venue.online())
            if room.played:
                _rehearse(venue)
            room.draft.wake_at = upkeep.next_alarm(room)
            await self.store.commit(room.seal())
        except BaseException:
            room.roll_back()
            raise
        room.confirm()
        self._publish(venue)
        return result

    def _publish(self, venue: Venue) -> None:
        scene = self.scene(venue)
        rows = venue.room.draft.posts if venue.watchers else []
        posts = [(row, channels.post_of(row)) for row in rows]
        for watcher in venue.watchers:
            watcher.notice(scene, posts)
        for listener in self.listeners:
            try:
                listener(scene)
            except Exception:
                logger.exception("a listener failed in room %s", venue.room.code)


def _rehearse(venue: Venue) -> None:
    """Build what will be sent, while a fault in it can still be taken back."""
    for event in venue.room.new_events:
        if event.audience != ():
            venue.room.log.text_of(event)
    for watcher in venue.watchers:
        with suppress(StrangerError):
            venue.room.view(channels.viewer_of(watcher.member(venue.room)))
