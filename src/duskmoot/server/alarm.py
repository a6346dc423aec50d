"""Wakes each room when its time comes, whether or not it is in memory."""

import asyncio
import logging
from contextlib import suppress

from duskmoot.server.config import SECOND
from duskmoot.server.hub import Hub
from duskmoot.server.refusals import UnavailableError
from duskmoot.server.scene import Scene
from duskmoot.store.rows import StoreError

LONGEST_SLEEP = 5 * SECOND
"""The clock can jump, a laptop can sleep, and other processes set alarms too."""
RETRY = 2 * SECOND
ROOMS_AT_ONCE = 32
logger = logging.getLogger(__name__)


class Alarm:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._set_for: int | None = None
        self._reset = asyncio.Event()
        self._ringing = asyncio.Lock()
        self._failed_until: dict[str, int] = {}
        hub.listeners.append(self._notice)

    async def run(self) -> None:
        while True:
            self._set_for = None
            self._reset.clear()
            try:
                wait = await self.ring()
            except StoreError as error:
                logger.error("cannot read the deadlines: %s", error)
                wait = RETRY
            self._hub.sweep()
            self._set_for = self._hub.now() + wait
            with suppress(TimeoutError):
                await asyncio.wait_for(self._reset.wait(), wait / SECOND)

    async def ring(self) -> int:
        """Wake the rooms that are due, and say how long it is until more may be."""
        async with self._ringing:
            now = self._hub.now()
            due, upcoming = await self._hub.store.alarms(now)
            self._failed_until = {c: t for c, t in self._failed_until.items() if t > now}
            due = [code for code in due if code not in self._failed_until]
            await asyncio.gather(*map(self._wake, due[:ROOMS_AT_ONCE]))
        times = (upcoming or now + LONGEST_SLEEP, now + LONGEST_SLEEP, *self._failed_until.values())
        return 0 if due else max(1, min(times) - self._hub.now())

    async def _wake(self, code: str) -> None:
        try:
            await self._hub.wake(code)
        except UnavailableError:
            pass
        except Exception:
            logger.exception("cannot wake room %s", code)
            self._failed_until[code] = self._hub.now() + RETRY

    def _notice(self, scene: Scene) -> None:
        wake_at = scene.room.draft.wake_at
        if wake_at is not None and (self._set_for is None or wake_at < self._set_for):
            self._reset.set()
