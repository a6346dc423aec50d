"""What runs beside the requests, from the server's start to its stop."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from litestar import Litestar

from duskmoot.rooms.live import abandonment
from duskmoot.rooms.live.cluster import Cluster
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.store.database import is_postgresql
from duskmoot.store.rows import StoreError

CHECK_SECONDS = 2
"""The longest that a change goes unseen if no notice of it comes."""
CLEARING_SECONDS = 3600
WINDING_DOWN_SECONDS = 5
logger = logging.getLogger(__name__)


@asynccontextmanager
async def running(app: Litestar) -> AsyncIterator[None]:
    manager: RoomManager = app.state.manager

    async def tend_rooms() -> None:
        manager.sweep()
        await manager.check_subscribed()

    work = [
        app.state.scheduler.run(),
        app.state.notifier.run(),
        _every(CHECK_SECONDS, tend_rooms),
        _every(CLEARING_SECONDS, partial(abandonment.clear, manager), first=60),
    ]
    if is_postgresql(manager.store.engine):
        work.append(Cluster(manager, app.state.presence).run())
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield
    finally:
        # The sockets are closed and their requests answered by now.
        with suppress(TimeoutError, StoreError):
            async with asyncio.timeout(WINDING_DOWN_SECONDS):
                await app.state.scheduler.rest()
                await manager.background.finish()
                await app.state.notifier.finish()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await app.state.notifier.close()
        manager.store.close()


async def _every(
    seconds: float, work: Callable[[], Awaitable[None]], first: float | None = None
) -> None:
    await asyncio.sleep(first or seconds)
    while True:
        try:
            await work()
        except StoreError:
            # The scheduler reports an outage.
            pass
        except Exception:
            logger.exception("upkeep failed")
        await asyncio.sleep(seconds)
