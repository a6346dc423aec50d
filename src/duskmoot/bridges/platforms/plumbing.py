"""What the adapters share: a rate to keep to, and work that goes on in the background."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Iterator
from typing import Any

logger = logging.getLogger(__name__)


class Rate:
    """At most `burst` at once, and then `per_second`. Turns are given in the order of asking."""

    def __init__(self, per_second: float, burst: int = 1) -> None:
        self._interval, self._burst = 1 / per_second, burst
        self._due = 0.0
        self._queue = asyncio.Lock()

    async def turn(self, share: float = 1) -> None:
        async with self._queue:
            while (wait := self._due - (self._burst - 1) * self._interval - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            self._due = max(self._due, time.monotonic()) + self._interval * share

    def restart(self) -> None:
        """The last turn is only now being used."""
        self._due = max(self._due, time.monotonic() + self._interval)

    def hold(self, seconds: float) -> None:
        """Give no turn for that long."""
        self._due = max(self._due, time.monotonic() + seconds + (self._burst - 1) * self._interval)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self._running.add(task := asyncio.create_task(work))
        task.add_done_callback(self._ended)

    async def cancel(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("a message could not be handled", exc_info=error)


def pauses() -> Iterator[float]:
    """The seconds to wait before each new try at a connection."""
    pause = 0.25
    while True:
        yield pause
        pause = min(2 * pause, 30)
