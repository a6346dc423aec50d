"""The rooms that are in use, and the one path by which a room changes.

A change is made in memory under the room's lock, committed, and only then shown to anybody. The
database takes it only if it follows on from the stored revision, so a process whose copy is behind
catches up and tries again. A room that nobody is watching is dropped from memory; the store
remembers when to wake it.
"""

import asyncio
import inspect
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from duskmoot.engine.base.errors import RefusedError
from duskmoot.rooms.live import after_change, clock
from duskmoot.rooms.live.background_tasks import BackgroundTasks
from duskmoot.rooms.live.clock import Clock
from duskmoot.rooms.live.live_room import LiveRoom
from duskmoot.rooms.live.updates import Projector
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.config import SECOND, Config
from duskmoot.rooms.model.refusals import UnavailableError, UnknownError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import idling, results
from duskmoot.store.rows import ConflictError, RepeatedError, StoreError
from duskmoot.store.store import Store

_T = TypeVar("_T")
Operation = Callable[[Room], _T | Awaitable[_T]]
"""It changes the room, or raises. Whatever it did before raising is taken back."""

KEEP_UNUSED = 30 * SECOND
MAX_ATTEMPTS = 100
"""An attempt is lost only to another node's change, and a full table makes 60 at once."""
YIELDING_SECONDS = 0.01
logger = logging.getLogger(__name__)


class RoomManager:
    def __init__(self, store: Store, config: Config) -> None:
        self.store = store
        self.config = config
        self.clock = Clock(config.clock)
        self.now = self.clock.now
        self.live_rooms: dict[str, LiveRoom] = {}
        self.background = BackgroundTasks()
        self.before_commit: list[Callable[[Room, Collection[int]], None]] = []
        """Each may add to a finished draft, and is told who is online."""
        self.listeners: list[Callable[[Projector], None]] = []
        """Called after each commit, while `room.draft` and `room.new_events` still describe it."""
        self.present_elsewhere: Callable[[str], Collection[int]] = lambda code: ()
        self.watched_elsewhere: Callable[[str], bool] = lambda code: False
        self.has_other_nodes: Callable[[], bool] = lambda: False
        self._set_back: dict[str, int] = {}
        """By how much each room's times have followed the clock back."""

    # Reading

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[LiveRoom]:
        """Hold a room still, as it is stored. While the database is away, as it last was."""
        stored = None
        if code in self.live_rooms:
            with suppress(StoreError):
                stored = (await self.store.revisions([code])).get(code, 0)
        async with self.hold(code) as live:
            if stored not in (None, live.room.revision):
                await live.catch_up(self.store)
            yield live

    @asynccontextmanager
    async def hold(self, code: str) -> AsyncIterator[LiveRoom]:
        """Hold this node's copy of a room still. It may be behind, but is never ahead."""
        live = self._enter(code)
        try:
            async with live.lock:
                if not live.loaded:
                    await live.load(self.store)
                yield live
        finally:
            self._leave(live)

    def _enter(self, code: str) -> LiveRoom:
        if code not in self.live_rooms:
            self.live_rooms[code] = self._new_live_room(code)
        live = self.live_rooms[code]
        live.visitors += 1
        return live

    def _leave(self, live: LiveRoom) -> None:
        live.visitors -= 1
        live.visited_at = self.now()
        if not (live.loaded or live.in_use):
            del self.live_rooms[live.code]

    def subscribed(self) -> list[str]:
        return [code for code, live in self.live_rooms.items() if live.subscribers]

    def sweep(self) -> None:
        cutoff = self.now() - KEEP_UNUSED
        for code, live in list(self.live_rooms.items()):
            if not live.in_use and live.visited_at <= cutoff:
                del self.live_rooms[code]

    def _new_live_room(self, code: str) -> LiveRoom:
        return LiveRoom(code, self.now, self.present_elsewhere)

    # Changing

    async def create(self, set_up: Operation[_T]) -> _T:
        """Open a room under a new code."""
        while True:
            with suppress(ConflictError):
                return await self.create_at(tokens.new_code(), set_up)

    async def create_at(self, code: str, set_up: Operation[_T]) -> _T:
        """Raises `ConflictError` if the code is taken."""
        live = self._new_live_room(code)
        live.room = Room.blank(code, self.now())
        return await self._transact(live, "open", set_up)

    async def change(self, code: str, kind: str, operation: Operation[_T]) -> _T:
        """Carry out an operation, after any deadline that came before it."""

        async def attempt(live: LiveRoom) -> _T:
            with suppress(UnavailableError):
                await self._wake(live)
            return await self.commit(live, kind, operation)

        return await self._hold_and_persist(code, attempt)

    async def delete(self, code: str, check: Callable[[Room], object]) -> None:
        """Remove a room for good, unless `check` raises."""

        async def attempt(live: LiveRoom) -> str | None:
            check(live.room)
            await self.store.delete(code, live.room.revision)
            live.vacate()
            return live.room.meta.prequel

        def unlink(room: Room) -> None:
            if room.meta.sequel == code:
                room.meta.sequel = None

        if prequel := await self._hold_and_persist(code, attempt):
            with suppress(RefusedError, StoreError):
                await self.change(prequel, "unlink", unlink)

    async def wake(self, code: str) -> None:
        async def attempt(live: LiveRoom) -> None:
            if not (await self._wake(live) or await live.catch_up(self.store)):
                # The time in the store is not this release's reckoning. Any commit mends it.
                await self.commit(live, "wake", lambda room: None)

        await self._hold_and_persist(code, attempt)

    # What other processes do

    def heard_of(self, code: str, revision: int) -> None:
        """Bring a room's subscribers up to a revision that another process has committed."""
        live = self.live_rooms.get(code)
        if live and live.subscribers and not 0 < revision <= live.revision:
            self._follow(code)

    async def check_subscribed(self) -> None:
        """Find the changes of which no notice came."""
        if codes := self.subscribed():
            known = [self.live_rooms[code].revision for code in codes]
            stored = await self.store.revisions(codes)
            for code, before in zip(codes, known, strict=True):
                # This node's own commits go on meanwhile.
                live = self.live_rooms.get(code)
                if live and not 0 < before <= stored.get(code, 0) <= live.revision:
                    self._follow(code)

    def note_outage(self) -> None:
        """Nobody could play until now, so that time is not held against them."""
        self.clock.up_since = self.now()

    def _follow(self, code: str) -> None:
        async def catch_up() -> None:
            with suppress(StoreError, UnknownError):
                async with self.hold(code) as live:
                    await live.catch_up(self.store)

        self.background.do(("follow", code), catch_up)

    # The one path

    async def _hold_and_persist(
        self, code: str, attempt: Callable[[LiveRoom], Awaitable[_T]]
    ) -> _T:
        live = self._enter(code)
        try:
            async with live.lock:
                if not live.loaded:
                    await live.load(self.store)
                return await self.persist(live, attempt)
        finally:
            self._leave(live)

    async def persist(self, live: LiveRoom, attempt: Callable[[LiveRoom], Awaitable[_T]]) -> _T:
        """Try until the attempt has been judged on the held room as it is stored."""
        for _ in range(MAX_ATTEMPTS):
            try:
                return await attempt(live)
            except ConflictError:
                if not await live.catch_up(self.store):
                    # The other node has yet to commit.
                    await asyncio.sleep(YIELDING_SECONDS)
                    await live.catch_up(self.store)
            except RefusedError:
                if not await live.catch_up(self.store):
                    raise
            except StoreError:
                self.note_outage()
                raise
        raise UnavailableError("busy")

    async def _wake(self, live: LiveRoom) -> bool:
        wake_at = after_change.next_wake(live.room)
        if wake_at is None or wake_at > self.now():
            return False
        operation: Operation[None] = after_change.wake
        await self.commit(live, "wake", operation)
        return True

    async def commit(self, live: LiveRoom, kind: str, operation: Operation[_T]) -> _T:
        """One attempt, in a room that is held. If the game's rules fail, that game is paused."""
        try:
            return await self._transact(live, kind, operation)
        except (RefusedError, StoreError, ConflictError, RepeatedError):
            raise
        except Exception as error:
            if live.room.stage != "playing" or not (live.room.played or kind == "wake"):
                raise
            logger.exception("the rules failed, so it is paused", extra={"room": live.room.code})
            await self._transact(live, "fault", after_change.halt)
            raise UnavailableError("rules-failed") from error

    def _follow_clock(self, room: Room) -> None:
        """Among several nodes, one's clock says nothing of the others', which share the room."""
        seen = self.clock.set_back - self._set_back.get(room.code, 0)
        # If the clock was set while the server was down, this is all that is known.
        by = max(seen, room.revised_at - room.now)
        if by > clock.SLIP and room.revision and not self.has_other_nodes():
            clock.set_back(room, by)

    async def _transact(self, live: LiveRoom, kind: str, operation: Operation[_T]) -> _T:
        room = live.room
        room.begin(self.now(), kind, self.config.seeds)
        set_back = self.clock.set_back
        try:
            self._follow_clock(room)
            online = live.online()
            idling.count(room, self.clock.up_since, online)
            outcome = operation(room)
            result: _T = await outcome if inspect.isawaitable(outcome) else outcome
            await after_change.settle(room, online)
            if room.played:
                live.rehearse()
            for finish in self.before_commit:
                _logging_failure(room, finish, room, online)
            room.draft.wake_at = after_change.next_wake(room)
            if room.played:
                results.record(room)
            await self.store.commit(room.seal())
        except BaseException:
            room.roll_back()
            raise
        room.confirm()
        if set_back:
            self._set_back[room.code] = set_back
        projector = live.show(room.draft.posts)
        for listener in self.listeners:
            _logging_failure(room, listener, projector)
        return result


def _logging_failure(room: Room, listener: Callable[..., None], *arguments: object) -> None:
    try:
        listener(*arguments)
    except Exception:
        logger.exception("a listener failed", extra={"room": room.code})
