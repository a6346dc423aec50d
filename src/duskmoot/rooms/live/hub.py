"""The rooms that are in use, and the one path by which a room changes.

A change is made in memory under the room's lock, committed, and only then shown to anybody. The
database takes it only if it follows on from the stored revision, so a process whose copy is behind
catches up and tries again. A room that nobody is watching is dropped from memory; the store
remembers when to wake it.
"""

import asyncio
import inspect
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TypeVar

from duskmoot.engine.base.errors import RefusedError
from duskmoot.rooms.live import after_change, clock
from duskmoot.rooms.live.background_tasks import Chores
from duskmoot.rooms.live.clock import Clock
from duskmoot.rooms.live.live_room import Venue
from duskmoot.rooms.live.updates import Scene
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.config import SECOND, Config
from duskmoot.rooms.model.refusals import UnavailableError, UnknownError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import idling
from duskmoot.store.rows import ConflictError, RepeatedError, StoreError
from duskmoot.store.store import Store

_T = TypeVar("_T")
Operation = Callable[[Room], _T | Awaitable[_T]]
"""It changes the room, or raises. Whatever it did before raising is taken back."""

KEEP_UNWATCHED = 30 * SECOND
MAX_ATTEMPTS = 100
"""An attempt is lost only to another node's change, and a full table makes 60 at once."""
YIELDING_SECONDS = 0.01
logger = logging.getLogger(__name__)


class Hub:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self.config = config
        self.clock = Clock(config.clock)
        self.now = self.clock.now
        self.venues: dict[str, Venue] = {}
        self.chores = Chores()
        self.before_commit: list[Callable[[Room, Collection[int]], None]] = []
        """Each may add to a finished draft, and is told who is online."""
        self.listeners: list[Callable[[Scene], None]] = []
        """Called after each commit, while `room.draft` and `room.new_events` still describe it."""
        self.present_elsewhere: Callable[[str], Collection[int]] = lambda code: ()
        self.has_peers: Callable[[], bool] = lambda: False
        self._set_back: dict[str, int] = {}
        """By how much each room's times have followed the clock back."""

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
                await venue.catch_up(self.store)
            yield venue

    @asynccontextmanager
    async def hold(self, code: str) -> AsyncIterator[Venue]:
        """Hold this node's copy of a room still. It may be behind, but is never ahead."""
        venue = self.venues.get(code) or self.venues.setdefault(code, self._venue(code))
        venue.visitors += 1
        try:
            async with venue.lock:
                if not venue.loaded:
                    await venue.load(self.store)
                yield venue
        finally:
            venue.visitors -= 1
            venue.visited_at = self.now()
            if not (venue.loaded or venue.in_use):
                del self.venues[code]

    def watched(self) -> list[str]:
        return [code for code, venue in self.venues.items() if venue.watchers]

    def sweep(self) -> None:
        cutoff = self.now() - KEEP_UNWATCHED
        for code, venue in list(self.venues.items()):
            if not venue.in_use and venue.visited_at <= cutoff:
                del self.venues[code]

    def _venue(self, code: str) -> Venue:
        return Venue(code, self.now, self.present_elsewhere)

    # Changing

    async def create(self, furnish: Operation[_T]) -> _T:
        """Open a room under a new code."""
        while True:
            with suppress(ConflictError):
                return await self.create_at(tokens.new_code(), furnish)

    async def create_at(self, code: str, furnish: Operation[_T]) -> _T:
        """Raises `ConflictError` if the code is taken."""
        venue = self._venue(code)
        venue.room = Room.blank(code, self.now())
        return await self._transact(venue, "open", furnish)

    async def change(self, code: str, kind: str, operation: Operation[_T]) -> _T:
        """Carry out an operation, after any deadline that came before it."""

        async def attempt(venue: Venue) -> _T:
            with suppress(UnavailableError):
                await self._wake(venue)
            return await self.commit(venue, kind, operation)

        return await self._hold_and_persist(code, attempt)

    async def delete(self, code: str, check: Callable[[Room], object]) -> None:
        """Remove a room for good, unless `check` raises."""

        async def attempt(venue: Venue) -> str | None:
            check(venue.room)
            await self.store.delete(code, venue.room.revision)
            venue.vacate()
            return venue.room.roster.prequel

        def unlink(room: Room) -> None:
            if room.roster.sequel == code:
                room.roster.sequel = None

        if prequel := await self._hold_and_persist(code, attempt):
            with suppress(RefusedError, StoreError):
                await self.change(prequel, "unlink", unlink)

    async def wake(self, code: str) -> None:
        async def attempt(venue: Venue) -> None:
            if not (await self._wake(venue) or await venue.catch_up(self.store)):
                # The time in the store is not this release's reckoning. Any commit mends it.
                await self.commit(venue, "wake", lambda room: None)

        await self._hold_and_persist(code, attempt)

    # What other processes do

    def heard_of(self, code: str, revision: int) -> None:
        """Bring a room's watchers up to a revision that another process has committed."""
        venue = self.venues.get(code)
        if venue and venue.watchers and not (venue.loaded and 0 < revision <= venue.room.revision):
            self._follow(code)

    async def check_watched(self) -> None:
        """Find the changes of which no notice came."""
        if codes := self.watched():
            stored = await self.store.revisions(codes)
            for code in codes:
                venue = self.venues.get(code)
                if venue and not (venue.loaded and venue.room.revision == stored.get(code)):
                    self._follow(code)

    def note_outage(self) -> None:
        """Nobody could play until now, so that time is not held against them."""
        self.clock.up_since = self.now()

    def _follow(self, code: str) -> None:
        async def catch_up() -> None:
            with suppress(StoreError, UnknownError):
                async with self.hold(code) as venue:
                    await venue.catch_up(self.store)

        self.chores.do(("follow", code), catch_up)

    # The one path

    async def _hold_and_persist(self, code: str, attempt: Callable[[Venue], Awaitable[_T]]) -> _T:
        async with self.hold(code) as venue:
            return await self.persist(venue, attempt)

    async def persist(self, venue: Venue, attempt: Callable[[Venue], Awaitable[_T]]) -> _T:
        """Try until the attempt has been judged on the held room as it is stored."""
        for _ in range(MAX_ATTEMPTS):
            try:
                return await attempt(venue)
            except ConflictError:
                if not await venue.catch_up(self.store):
                    # The other node has yet to commit.
                    await asyncio.sleep(YIELDING_SECONDS)
                    await venue.catch_up(self.store)
            except RefusedError:
                if not await venue.catch_up(self.store):
                    raise
            except StoreError:
                self.note_outage()
                raise
        raise UnavailableError("busy")

    async def _wake(self, venue: Venue) -> bool:
        alarm = after_change.next_alarm(venue.room)
        if alarm is None or alarm > self.now():
            return False
        operation: Operation[None] = after_change.wake
        await self.commit(venue, "wake", operation)
        return True

    async def commit(self, venue: Venue, kind: str, operation: Operation[_T]) -> _T:
        """One attempt, in a room that is held. If the game's rules fail, that game is paused."""
        try:
            return await self._transact(venue, kind, operation)
        except (RefusedError, StoreError, ConflictError, RepeatedError):
            raise
        except Exception as error:
            if venue.room.stage != "playing" or not (venue.room.played or kind == "wake"):
                raise
            logger.exception("the rules failed, so it is paused", extra={"room": venue.room.code})
            await self._transact(venue, "fault", after_change.halt)
            raise UnavailableError("rules-failed") from error

    def _follow_clock(self, room: Room) -> None:
        """Among several nodes, one's clock says nothing of the others', which share the room."""
        seen = self.clock.set_back - self._set_back.get(room.code, 0)
        # If the clock was set while the server was down, this is all that is known.
        by = max(seen, room.revised_at - room.now)
        if by > clock.SLIP and room.revision and not self.has_peers():
            clock.set_back(room, by)

    async def _transact(self, venue: Venue, kind: str, operation: Operation[_T]) -> _T:
        room = venue.room
        room.begin(self.now(), kind, self.config.seeds)
        set_back = self.clock.set_back
        try:
            self._follow_clock(room)
            online = venue.online()
            idling.count(room, self.clock.up_since, online)
            outcome = operation(room)
            result: _T = await outcome if inspect.isawaitable(outcome) else outcome
            await after_change.settle(room, online)
            if room.played:
                venue.rehearse()
            for finish in self.before_commit:
                with _logged_failure(room):
                    finish(room, online)
            room.draft.wake_at = after_change.next_alarm(room)
            await self.store.commit(room.seal())
        except BaseException:
            room.roll_back()
            raise
        room.confirm()
        if set_back:
            self._set_back[room.code] = set_back
        scene = venue.show(room.draft.posts)
        for listener in self.listeners:
            with _logged_failure(room):
                listener(scene)
        return result


@contextmanager
def _logged_failure(room: Room) -> Iterator[None]:
    try:
        yield
    except Exception:
        logger.exception("a listener failed", extra={"room": room.code})
