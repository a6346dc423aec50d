"""Messages among the processes that share a PostgreSQL database, by its LISTEN and NOTIFY.

A notice is a hint, and is lost while a connection is down. Nothing may depend on one alone.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import psycopg
from sqlalchemy import Engine

from duskmoot.store.database import reason
from duskmoot.store.rows import StoreError

_CHANNEL = "duskmoot"


class Notices:
    """Two connections, since one that is waiting for notices cannot send any."""

    def __init__(self, ear: psycopg.AsyncConnection, mouth: psycopg.AsyncConnection) -> None:
        self._ear = ear
        self._mouth = mouth

    async def send(self, messages: Iterable[str]) -> None:
        """Each must be under 8,000 bytes. The sender hears them too."""
        for message in messages:
            await self._mouth.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, message))

    async def hear(self, patience: float) -> AsyncIterator[str]:
        """Raises `TimeoutError` after so many seconds of silence."""
        heard = self._ear.notifies()
        while True:
            async with asyncio.timeout(patience):
                notice = await anext(heard)
            yield notice.payload


@asynccontextmanager
async def connect(engine: Engine) -> AsyncIterator[Notices]:
    """Raises `StoreError` when either connection fails."""
    address = engine.url.set(drivername="postgresql")
    _, parameters = engine.dialect.create_connect_args(address)
    settings = {name: value for name, value in parameters.items() if name != "context"}
    try:
        async with (
            await psycopg.AsyncConnection.connect(autocommit=True, **settings) as ear,
            await psycopg.AsyncConnection.connect(autocommit=True, **settings) as mouth,
        ):
            await ear.execute(f"LISTEN {_CHANNEL}")
            yield Notices(ear, mouth)
    except* (psycopg.Error, TimeoutError) as failures:
        raise StoreError(reason(failures.exceptions[0]) or "it does not answer") from None
