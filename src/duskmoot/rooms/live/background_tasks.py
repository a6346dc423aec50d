"""Background work that is asked for more often than it needs doing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable

logger = logging.getLogger(__name__)


class BackgroundTasks:
    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._wanted: set[Hashable] = set()

    def do(self, name: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        """However often work is asked for while it runs, it runs once more."""
        self._wanted.add(name)
        if name not in self._running:
            self._running[name] = asyncio.create_task(self._repeat(name, work))

    async def finish(self) -> None:
        await asyncio.gather(*self._running.values())

    async def _repeat(self, name: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        while name in self._wanted:
            self._wanted.remove(name)
            try:
                await work()
            except Exception:
                logger.exception("background work failed")
        del self._running[name]
