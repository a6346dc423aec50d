"""What runs beside the requests, from the server's start to its stop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from litestar import Litestar


@asynccontextmanager
async def running(app: Litestar) -> AsyncIterator[None]:
    ticking = asyncio.create_task(app.state.alarm.run())
    try:
        yield
    finally:
        ticking.cancel()
        with suppress(asyncio.CancelledError):
            await ticking
        await app.state.notifier.courier.close()
        app.state.hub.store.close()
