"""Wakes each room when its time comes, whether or not it is in memory."""

import asyncio
import logging
from contextlib import suppress

from duskmoot.engine.base.errors import RefusedError
from duskmoot.rooms.live.clock import SLIP
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.live.updates import Projector
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.refusals import UnavailableError, UnknownError
from duskmoot.store import reading
from duskmoot.store.rows import StoreError

LONGEST_SLEEP = SECOND
"""The clock can jump, a laptop can sleep, and other processes set times too."""
RETRY = 2 * SECOND
RECHECK = SECOND // 10
"""For a room that another process is waking."""
HEAD_START = SECOND // 2
"""For the node on which a room is watched, since any other would have to load it first."""
ROOMS_AT_ONCE = 4
"""After an outage many are due, and players' requests wait behind each batch."""
logger = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, manager: RoomManager) -> None:
        self._manager = manager
        self._set_for = 0
        self._reset = asyncio.Event()
        self._waking = asyncio.Lock()
        self._left_until: dict[str, int] = {}
        self._given_way: set[str] = set()
        self._set_back: int | None = None
        manager.listeners.append(self._notice)

    async def run(self) -> None:
        while True:
            self._set_for = self._manager.now() + LONGEST_SLEEP
            try:
                wait = await self.wake_due()
                self._set_for = min(self._set_for, self._manager.now() + wait)
            except StoreError as error:
                self._manager.note_outage()
                logger.error("cannot read the deadlines: %s", error)
            await self._sleep()

    async def wake_due(self) -> int:
        """Wake the rooms that are due, and say how long it is until more may be."""
        async with self._waking:
            await self._follow_clock()
            now, store = self._manager.now(), self._manager.store
            left = self._left_until = {c: t for c, t in self._left_until.items() if t > now}
            due, upcoming = await store.wake_times(now, ROOMS_AT_ONCE + len(left))
            self._given_way &= {*due, *left}
            due = [code for code in due if code not in left][:ROOMS_AT_ONCE]
            theirs = set(filter(self._is_anothers, due)) - self._given_way
            self._given_way |= theirs
            async with store.claim([code for code in due if code not in theirs], now) as mine:
                left |= {code: now + RECHECK for code in due if code not in mine}
                left |= dict.fromkeys(theirs, now + HEAD_START)
                await asyncio.gather(*map(self._wake, mine))
        soonest = min(upcoming or now + LONGEST_SLEEP, now + LONGEST_SLEEP, *left.values())
        return 0 if due else max(1, soonest - self._manager.now())

    async def stop(self) -> None:
        """Let the rooms that are being woken finish, and wake no more."""
        await self._waking.acquire()

    def _is_anothers(self, code: str) -> bool:
        live = self._manager.live_rooms.get(code)
        return self._manager.watched_elsewhere(code) and not (live and live.subscribers)

    async def _follow_clock(self) -> None:
        """A room's times follow a clock that is set back at its next change, so give it one."""
        manager = self._manager
        now, set_back = manager.now(), manager.clock.set_back
        if set_back != self._set_back:
            changed_after = 0 if set_back else now + SLIP
            for code in await manager.store.read(reading.waiting, changed_after):
                with suppress(RefusedError):
                    await manager.change(code, "clock", lambda room: None)
            self._set_back, self._left_until = set_back, {}

    async def _sleep(self) -> None:
        with suppress(TimeoutError):
            # A longer wait means that the clock has been set back.
            while 0 < (wait := self._set_for - self._manager.now()) <= LONGEST_SLEEP:
                self._reset.clear()
                await asyncio.wait_for(self._reset.wait(), wait / SECOND)

    async def _wake(self, code: str) -> None:
        try:
            await self._manager.wake(code)
        except (UnavailableError, UnknownError):
            pass
        except StoreError as error:
            logger.error("cannot wake a room: %s", error, extra={"room": code})
            self._left_until[code] = self._manager.now() + RETRY
        except Exception:
            logger.exception("cannot wake a room", extra={"room": code})
            self._left_until[code] = self._manager.now() + RETRY

    def _notice(self, projector: Projector) -> None:
        wake_at = projector.room.draft.wake_at
        if wake_at is not None and wake_at < self._set_for:
            self._set_for = wake_at
            self._reset.set()
