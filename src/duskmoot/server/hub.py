"""The rooms that are in use, and the one path by which a room changes.

A change is made in memory under the room's lock, committed, and only then shown to anybody. The
database takes it only if it follows on from the stored revision, so a process whose copy is behind
catches up and tries again. A room that nobody is watching is dropped from memory; the store
remembers when to wake it.
"""

import inspect
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

from duskmoot.engine.errors import RefusedError
from duskmoot.server import channels, idling, tokens, upkeep
from duskmoot.server.chores import Chores
from duskmoot.server.config import SECOND, Config
from duskmoot.server.refusals import UnavailableError, UnknownError
from duskmoot.server.room import Room
from duskmoot.server.scene import Scene
from duskmoot.server.venue import Venue
from duskmoot.server.watcher import Watcher
from duskmoot.store.rows import ConflictError, PostRow, RepeatedError, StoreError
from duskmoot.store.store import Store

_T = TypeVar("_T")
Operation = Callable[[Room], _T | Awaitable[_T]]
"""It changes the room, or raises. Whatever it did before raising is taken back."""

KEEP_UNWATCHED = 30 * SECOND
MAX_ATTEMPTS = 100
"""An attempt is lost only to another node's change, and a full table makes 60 at once."""
MAX_MISSED_POSTS = 200
"""After more, watchers get a snapshot in place of them all."""
logger = logging.getLogger(__name__)


class Hub:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self.config = config
        self.now = config.clock
        self.venues: dict[str, Venue] = {}
        self.chores = Chores()
        self.listeners: list[Callable[[Scene], None]] = []
        """Called after each commit, while `room.draft` and `room.new_events` still describe it."""
        self.attendance_listeners: list[Callable[[str], None]] = []
        """Called with a room's code when one of its sockets opens or closes on this node."""
        self.present_elsewhere: Callable[[str], Collection[int]] = lambda code: ()
        self._up_since = self.now()

    # Reading

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[Venue]:
        """Hold a room still, as it is stored. While the database is away, as it last was."""
        stored = None
        if code in self.venues:
            with suppress(StoreError):
                stored = (await self.store.revisions([code])).get(code, 0)
        async with self.hold(code) as venue:
            if stored not in (None, venue.room.revision):
                await self._catch_up(venue)
            yield venue

    @asynccontextmanager
    async def hold(self, code: str) -> AsyncIterator[Venue]:
        """Hold this node's copy of a room still. It may be behind, but is never ahead."""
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
            if not (venue.loaded or venue.in_use):
                del self.venues[code]

    def online(self, venue: Venue) -> tuple[int, ...]:
        here, elsewhere = venue.present(), self.present_elsewhere(venue.room.code)
        if not elsewhere:
            return here
        return tuple([m.id for m in venue.room.members if m.id in elsewhere or m.id in here])

    def scene(self, venue: Venue) -> Scene:
        return Scene(venue.room, self.online(venue), self.now())

    # Changing

    async def create(self, furnish: Operation[_T]) -> _T:
        """Open a room under a new code."""
        while True:
            venue = Venue()
            venue.room = Room.blank(tokens.new_code(), self.now())
            with suppress(ConflictError):
                return await self._commit(venue, "open", furnish)

    async def change(self, code: str, kind: str, operation: Operation[_T]) -> _T:
        """Carry out an operation, after any deadline that came before it."""

        async def attempt(venue: Venue) -> _T:
            with suppress(UnavailableError):
                await self._wake(venue)
            return await self._guarded(venue, kind, operation)

        return await self._persist(code, attempt)

    async def delete(self, code: str, check: Callable[[Room], object]) -> None:
        """Remove a room for good, unless `check` raises."""

        async def attempt(venue: Venue) -> str | None:
            check(venue.room)
            await self.store.delete(code, venue.room.revision)
            self._vacate(venue)
            return venue.room.roster.prequel

        def unlink(room: Room) -> None:
            room.roster.sequel = None

        if prequel := await self._persist(code, attempt):
            with suppress(RefusedError, StoreError):
                await self.change(prequel, "unlink", unlink)

    async def wake(self, code: str) -> None:
        async def attempt(venue: Venue) -> None:
            if not (await self._wake(venue) or await self._catch_up(venue)):
                # The time in the store is not this release's reckoning. Any commit mends it.
                await self._guarded(venue, "wake", lambda room: None)

        await self._persist(code, attempt)

    # Watching

    async def watch(self, code: str, watcher: Watcher) -> None:
        async with self.visit(code) as venue:
            watcher.member(venue.room)
            venue.watchers.append(watcher)
            try:
                await self._take_attendance(venue)
            except BaseException:
                venue.watchers.remove(watcher)
                raise
        self._report_attendance(code)

    async def unwatch(self, code: str, watcher: Watcher) -> None:
        if (venue := self.venues.get(code)) and watcher in venue.watchers:
            venue.watchers.remove(watcher)
            self._report_attendance(code)
            await self._retake_attendance(code)

    def watched(self) -> list[str]:
        return [code for code, venue in self.venues.items() if venue.watchers]

    def sweep(self) -> None:
        cutoff = self.now() - KEEP_UNWATCHED
        for code, venue in list(self.venues.items()):
            if not venue.in_use and venue.visited_at <= cutoff:
                del self.venues[code]

    # What other processes do

    def heard_of(self, code: str, revision: int) -> None:
        """Bring a room's watchers up to a revision that another process has committed."""
        venue = self.venues.get(code)
        if venue and venue.watchers and not (venue.loaded and 0 < revision <= venue.room.revision):
            self.chores.do(("follow", code), partial(self._follow, code))

    def attendance_changed(self, code: str) -> None:
        if code in self.venues:
            self.chores.do(("attendance", code), partial(self._retake_attendance, code))

    async def check_watched(self) -> None:
        """Find the changes of which no notice came."""
        if codes := self.watched():
            stored = await self.store.revisions(codes)
            for code in codes:
                self.heard_of(code, stored.get(code, 0))

    def note_outage(self) -> None:
        """Nobody could play until now, so that time is not held against them."""
        self._up_since = self.now()

    async def _follow(self, code: str) -> None:
        with suppress(StoreError, UnknownError):
            async with self.hold(code) as venue:
                await self._catch_up(venue)

    async def _catch_up(self, venue: Venue) -> bool:
        """Say whether there was anything to catch up on."""
        room = venue.room
        known, posts = room.revision, room.thread.posts
        news = await self.store.load(room.code, known)
        if news is not None and news.revision == known:
            return False
        try:
            if news and room.catch_up(news) and room.thread.posts - posts <= MAX_MISSED_POSTS:
                wanted = room.thread.posts if venue.watchers else posts
                self._show(venue, await self.store.posts_after(room.code, posts, wanted))
                return True
        except BaseException:
            venue.loaded = False
            raise
        await self._load(room.code, venue)
        return True

    async def _load(self, code: str, venue: Venue) -> None:
        venue.loaded = False
        saved = await self.store.load(code)
        if saved is None:
            self._dismiss(venue)
            raise UnknownError("no-such-room")
        venue.room, venue.loaded = Room(code, saved), True
        for watcher in venue.watchers:
            watcher.start_over()

    def _vacate(self, venue: Venue) -> None:
        venue.loaded = False
        self._dismiss(venue)
        self._report_attendance(venue.room.code)

    def _dismiss(self, venue: Venue) -> None:
        while venue.watchers:
            venue.watchers.pop().drop(UnknownError("no-such-room"))

    def _report_attendance(self, code: str) -> None:
        for listener in self.attendance_listeners:
            listener(code)

    async def _retake_attendance(self, code: str) -> None:
        with suppress(StoreError, UnknownError):
            async with self.hold(code) as venue:
                await self._take_attendance(venue)

    async def _take_attendance(self, venue: Venue) -> None:
        with suppress(StoreError, UnavailableError):
            while idling.misses_attendance(venue.room, self.online(venue)):
                try:
                    await self._guarded(venue, "presence", lambda room: None)
                except ConflictError:
                    await self._catch_up(venue)
        if venue.loaded:
            self._show(venue)

    # The one path

    async def _persist(self, code: str, attempt: Callable[[Venue], Awaitable[_T]]) -> _T:
        """Try until the attempt has been judged on the room as it is stored."""
        async with self.hold(code) as venue:
            for _ in range(MAX_ATTEMPTS):
                try:
                    return await attempt(venue)
                except ConflictError:
                    await self._catch_up(venue)
                except RefusedError:
                    if not await self._catch_up(venue):
                        raise
                except StoreError:
                    self.note_outage()
                    raise
        raise UnavailableError("busy")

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
            logger.exception("the rules failed, so it is paused", extra={"room": venue.room.code})
            await self._commit(venue, "fault", upkeep.halt)
            raise UnavailableError("rules-failed") from error

    async def _commit(self, venue: Venue, kind: str, operation: Operation[_T]) -> _T:
        room = venue.room
        room.begin(self.now(), kind)
        try:
            idling.count(room, self._up_since)
            outcome = operation(room)
            result: _T = await outcome if inspect.isawaitable(outcome) else outcome
            await upkeep.settle(room, self.online(venue))
            if room.played:
                _rehearse(venue)
            room.draft.wake_at = upkeep.next_alarm(room)
            await self.store.commit(room.seal())
        except BaseException:
            room.roll_back()
            raise
        room.confirm()
        scene = self._show(venue, room.draft.posts)
        for listener in self.listeners:
            try:
                listener(scene)
            except Exception:
                logger.exception("a listener failed", extra={"room": room.code})
        return result

    def _show(self, venue: Venue, rows: Sequence[PostRow] = ()) -> Scene:
        scene = self.scene(venue)
        posts = [(row, channels.post_of(row)) for row in rows] if venue.watchers else []
        for watcher in venue.watchers:
            watcher.notice(scene, posts)
        return scene


def _rehearse(venue: Venue) -> None:
    """Build what will be sent, while a fault in it can still be taken back."""
    for event in venue.room.new_events:
        if event.audience != ():
            venue.room.log.text_of(event)
    watching = {watcher.token_digest for watcher in venue.watchers}
    for member in venue.room.members:
        if member.token and member.token in watching:
            venue.room.view(channels.viewer_of(member))
    if None in watching:
        venue.room.view("public")
