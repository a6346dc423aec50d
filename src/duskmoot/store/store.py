"""The store as the server uses it: awaitable, with commits grouped."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, select
from sqlalchemy.exc import SQLAlchemyError

from duskmoot.store import database, reading, tables
from duskmoot.store.rows import (
    Change,
    CheckpointRow,
    PostQuery,
    PostRow,
    PostScope,
    SavedRoom,
    StoreError,
)
from duskmoot.store.writing import Writer

_P = ParamSpec("_P")
_T = TypeVar("_T")
READING_THREADS = 4
SCANNING_THREADS = 2
PATIENCE_SECONDS = 10
ROOMS_PER_FOLD = 50
CHANGES_PER_FOLD = 400
"""Commits wait while the log is folded. Its pages are mostly the same few for each room."""
GATHERING_SECONDS = 0.015
"""A transaction costs more than a change, so a busy store begins one at most this often."""
COMPANY_SECONDS = 0.003
"""Changes come in bursts. After a shared transaction, the next waits so long for more of them."""


class Store:
    """Every method raises `StoreError` while the database is out of order."""

    def __init__(self, url: str) -> None:
        self.engine = database.connect(url)
        self._reader = database.for_reading(self.engine)
        self._writer = Writer(self.engine)
        self._writing = self._reading = self._scanning = ThreadPoolExecutor(1, "store-writer")
        if not database.has_one_connection(self.engine):
            self._reading = ThreadPoolExecutor(READING_THREADS, "store-reader")
            self._scanning = ThreadPoolExecutor(SCANNING_THREADS, "store-scanner")
        self._waiting: list[tuple[Change, asyncio.Future[Exception | None]]] = []
        self._unfolded: list[str] = []
        self._busy = False
        self.on_failure: Callable[[], None] = lambda: None
        """Called for each read or transaction that fails."""
        self._flushing: asyncio.Task[None] | None = None

    def close(self) -> None:
        # A thread that waits for a server that hangs would never end.
        for threads in (self._writing, self._reading, self._scanning):
            threads.shutdown(wait=not database.is_postgresql(self.engine), cancel_futures=True)
        self.engine.dispose()

    async def commit(self, change: Change) -> None:
        """Return once the change is durable, or raise `ConflictError` or `RepeatedError`.

        Changes that arrive while one transaction is being written share the next.
        """
        verdict = asyncio.get_running_loop().create_future()
        self._waiting.append((change, verdict))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        if error := await verdict:
            raise error

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        if self._busy:
            await asyncio.sleep(COMPANY_SECONDS)
        while self._waiting:
            group, self._waiting = self._waiting, []
            changes, began = [change for change, _ in group], loop.time()
            errors: Sequence[Exception | None]
            try:
                errors = await self._in_thread(self._writing, partial(self._writer.write, changes))
                if StoreError in map(type, errors):
                    self.on_failure()
            except Exception as error:
                errors = [StoreError(database.reason(error)) for _ in group]
            for (_, verdict), outcome in zip(group, errors, strict=True):
                if not verdict.cancelled():
                    verdict.set_result(outcome)
            self._fold_when_due(changes)
            self._busy = len(group) + len(self._waiting) > 1
            if self._busy:
                await asyncio.sleep(began + GATHERING_SECONDS - loop.time())

    def _fold_when_due(self, changes: Sequence[Change]) -> None:
        def fold() -> None:
            # If it fails, SQLite does it in a later commit.
            with suppress(SQLAlchemyError):
                database.fold_log(self.engine)

        codes = self._unfolded = self._unfolded + [change.code for change in changes]
        if len(codes) >= CHANGES_PER_FOLD or len(set(codes)) >= ROOMS_PER_FOLD:
            self._unfolded = []
            if database.has_log_file(self.engine):
                self._writing.submit(fold)

    async def read(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Run a query off the event loop."""
        return await self._in_thread(self._reading, lambda: self._run(query, *args, **kwargs))

    async def scan(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Run a query that may go through very many rows, so that no `read` waits for it."""
        return await self._in_thread(self._scanning, lambda: self._run(query, *args, **kwargs))

    def _run(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        with self._reader.connect() as connection:
            return query(connection, *args, **kwargs)

    async def write(
        self, work: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Run a transaction that changes no room."""

        def run() -> _T:
            with database.for_writing(self.engine).begin() as connection:
                return work(connection, *args, **kwargs)

        return await self._in_thread(self._writing, run)

    async def load(self, code: str, since: int = 0) -> SavedRoom | None:
        """The documents and events that have been written after a revision."""
        return await self.read(reading.room, code, since)

    async def revisions(self, codes: Sequence[str]) -> dict[str, int]:
        return await self.read(reading.revisions, codes)

    async def delete(self, code: str, revision: int | None = None) -> bool:
        """Remove every trace of a room, and say whether there was one.

        Raises `ConflictError` if a revision is named and the room is no longer at it.
        """
        return await self._in_thread(self._writing, lambda: self._writer.delete(code, revision))

    @asynccontextmanager
    async def claim(self, codes: Sequence[str], now: int) -> AsyncIterator[Sequence[str]]:
        """Those of these due rooms that no other process is waking. A claim dies with its holder.

        It only saves work: of two processes that close one step, `commit` refuses the second.
        """
        if not (codes and database.is_postgresql(self.engine)):
            yield codes
            return
        connection = await self._in_thread(self._reading, self.engine.connect)
        try:
            yield await self._in_thread(
                self._reading, lambda: reading.claim(connection, codes, now)
            )
        finally:
            await self._in_thread(self._reading, connection.close)

    async def committed(self, code: str, member: int, request_id: str) -> bool:
        return await self.read(reading.committed, code, member, request_id)

    async def wake_times(self, now: int, limit: int) -> tuple[list[str], int | None]:
        """Up to `limit` rooms that are due and, if that is all, when the next one will be."""
        return await self.read(reading.wake_times, now, limit)

    async def checkpoints(self, code: str) -> list[CheckpointRow]:
        return await self.read(reading.checkpoints, code)

    async def vote_count(self, code: str, post: int) -> bytes | None:
        """The vote count that stood when the public post of this number was written."""
        return await self.read(reading.vote_count, code, post)

    async def post(self, code: str, name: str | int) -> PostRow | None:
        """A post by its id, or a public one by its number."""
        return await self.read(reading.post, code, name)

    async def posts(self, scope: PostScope, query: PostQuery) -> list[PostRow]:
        """Oldest first."""
        return await (self.scan if query.words else self.read)(reading.posts, scope, query)

    async def posts_after(self, code: str, serial: int, last: int) -> list[PostRow]:
        return await self.read(reading.posts_after, code, serial, last) if serial < last else []

    async def untouched(self, stages: Sequence[str], since: int) -> list[str]:
        return await self.read(reading.untouched, stages, since)

    async def unread(self, scope: PostScope, member: int, after: int) -> tuple[int, str] | None:
        """How many posts others have written after a serial, and the id of the first."""
        return await self.read(reading.unread, scope, member, after)

    def key(self, name: str, fresh: bytes) -> bytes:
        """The server's lasting secret of this name, which is `fresh` if it had none."""
        keys = tables.keys
        insert = database.INSERTS[self.engine.dialect.name](keys).on_conflict_do_nothing()
        with database.for_writing(self.engine).begin() as connection:
            connection.execute(insert, {"name": name, "value": fresh})
            return bytes(connection.execute(select(keys).where(keys.c.name == name)).one().value)

    async def _in_thread(self, threads: ThreadPoolExecutor, work: Callable[[], _T]) -> _T:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.wrap_future(threads.submit(work))
        except TimeoutError:
            self.on_failure()
            raise StoreError("it does not answer") from None
        except SQLAlchemyError as error:
            self.on_failure()
            raise StoreError(database.reason(error)) from error
