"""Messages among the processes that share a PostgreSQL database, by its LISTEN and NOTIFY.

A notice is a hint, and is lost while a connection is down. Nothing may depend on one alone.
"""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from threading import Thread
from typing import Any, TypeVar

import psycopg
from sqlalchemy import Engine

from duskmoot.store.database import reason
from duskmoot.store.rows import StoreError

_T = TypeVar("_T")
_CHANNEL = "duskmoot"


class Notices:
    """Two connections, since one that is waiting for notices cannot send any."""

    def __init__(self, ear: psycopg.AsyncConnection, mouth: psycopg.AsyncConnection) -> None:
        self._ear = ear
        self._mouth = mouth

    async def send(self, messages: Iterable[str]) -> None:
        """Each must be under 8,000 bytes. The sender hears them too."""
        for message in messages:
            await _aside(self._mouth.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, message)))

    async def hear(self, patience: float) -> AsyncIterator[str]:
        """Raises `TimeoutError` after so many seconds of silence."""
        heard = self._ear.notifies()

        async def next_notice() -> psycopg.Notify:
            async with asyncio.timeout(patience):
                return await anext(heard)

        while True:
            yield (await _aside(next_notice())).payload


@asynccontextmanager
async def connect(engine: Engine) -> AsyncIterator[Notices]:
    """Raises `StoreError` when either connection fails."""
    address = engine.url.set(drivername="postgresql")
    _, parameters = engine.dialect.create_connect_args(address)
    settings = {name: value for name, value in parameters.items() if name != "context"}
    try:
        async with AsyncExitStack() as closing:
            ear, mouth = [await _connection(settings, closing) for _ in range(2)]
            await _aside(ear.execute(f"LISTEN {_CHANNEL}"))
            yield Notices(ear, mouth)
    except* (psycopg.Error, TimeoutError) as failures:
        raise StoreError(reason(failures.exceptions[0]) or "it does not answer") from None


async def _connection(settings: dict[str, Any], closing: AsyncExitStack) -> psycopg.AsyncConnection:
    connection = await _aside(psycopg.AsyncConnection.connect(autocommit=True, **settings))
    closing.push_async_callback(lambda: _aside(connection.close()))
    return connection


async def _aside(work: Coroutine[Any, Any, _T]) -> _T:
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, _driver_loop()))


@cache
def _driver_loop() -> asyncio.AbstractEventLoop:
    """The driver cannot use Windows's usual loop, and child processes cannot use any other."""
    loop = asyncio.SelectorEventLoop()
    Thread(target=loop.run_forever, name="store-notices", daemon=True).start()
    return loop
