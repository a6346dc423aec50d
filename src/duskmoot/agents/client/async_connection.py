"""A room's socket for asyncio. A task reads it, so that many can wait on it at once."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from duskmoot.agents.client.connection import BaseConnection
from duskmoot.agents.client.http_api import HttpApi
from duskmoot.agents.client.retries import ANSWER_SECONDS, TransientError, failure_of
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.protocol.frames import (
    ClientFrame,
    Done,
    Envelope,
    Ping,
    Pong,
    Refusal,
    ServerFrame,
    Snapshot,
)

_Outcome = ServerFrame | Exception | None
_Wanted = Callable[[ServerFrame | None], bool]


class AsyncConnection(BaseConnection):
    """Each method opens the socket if need be, and raises `TransientError` if it drops."""

    def __init__(self, api: HttpApi, code: str, token: str | None) -> None:
        super().__init__(api, code, token)
        self._socket: ClientConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._dialing = asyncio.Lock()
        self._waiting: dict[asyncio.Future[_Outcome], _Wanted] = {}

    async def open(self) -> ClientConnection:
        async with self._dialing:
            if self._socket is None:
                try:
                    self._socket = await self._dial()
                except (WebSocketException, OSError) as error:
                    raise self._failure(error) from error
                self._reader = asyncio.create_task(self._read(self._socket))
            return self._socket

    async def close(self) -> None:
        # Those who wait would otherwise take it for a dropped line, and dial again.
        self._fail(DuskmootError("the room has been closed"))
        if self._socket and self._reader:
            await self._socket.close()
            await asyncio.wait([self._reader])

    async def listen(self, seen: Snapshot | None, timeout: float | None) -> None:
        """Wait that long for the snapshot to be another than `seen`."""
        await self.open()
        if self.snapshot is seen:
            with suppress(TimeoutError):
                await self._wait(lambda _: self.snapshot is not seen, timeout)

    async def catch_up(self) -> None:
        await self._exchange(Ping(), lambda frame: isinstance(frame, Pong))

    async def ask(self, envelope: Envelope) -> Done:
        def answers(frame: ServerFrame | None) -> bool:
            return isinstance(frame, Done | Refusal) and frame.id in (envelope.id, None)

        answer = await self._exchange(envelope, answers)
        if isinstance(answer, Refusal):
            raise failure_of(answer)
        assert isinstance(answer, Done)
        return answer

    async def _exchange(self, frame: ClientFrame, wanted: _Wanted) -> ServerFrame | None:
        socket = await self.open()
        try:
            return await self._wait(wanted, ANSWER_SECONDS, lambda: _send(socket, frame))
        except (WebSocketException, OSError) as error:
            socket.transport.abort()
            raise self._failure(error) from error

    async def _wait(
        self,
        wanted: _Wanted,
        timeout: float | None,
        first: Callable[[], Awaitable[None]] | None = None,
    ) -> ServerFrame | None:
        future: asyncio.Future[_Outcome] = asyncio.get_running_loop().create_future()
        self._waiting[future] = wanted
        try:
            async with asyncio.timeout(timeout):
                if first:
                    await first()
                outcome = await future
        finally:
            del self._waiting[future]
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _dial(self) -> ClientConnection:
        socket = await connect(self._address, proxy=self._api.proxied or None, max_size=None)
        try:
            # A server that is full hangs up at once, and its refusal is still there to be read.
            with suppress(ConnectionClosed):
                await _send(socket, self._hello)
            async with asyncio.timeout(ANSWER_SECONDS):
                while not self._is_greeting(self._take(await socket.recv())):
                    pass
        except BaseException:
            socket.transport.abort()
            raise
        return socket

    async def _read(self, socket: ClientConnection) -> None:
        try:
            while True:
                frame = self._take(await socket.recv())
                for future, wanted in self._waiting.items():
                    if not future.done() and wanted(frame):
                        future.set_result(frame)
        except (WebSocketException, OSError) as error:
            self._fail(self._failure(error))
        except (DuskmootError, TransientError, msgspec.DecodeError) as error:
            self._fail(error)
        finally:
            self._socket = None
            socket.transport.abort()

    def _fail(self, error: Exception) -> None:
        for future in self._waiting:
            if not future.done():
                future.set_result(error)


async def _send(socket: ClientConnection, frame: ClientFrame) -> None:
    await socket.send(msgspec.json.encode(frame).decode())
