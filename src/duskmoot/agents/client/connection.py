"""A room's socket, and the snapshot that its frames add up to."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any
from urllib.parse import quote

import msgspec
from msgspec.structs import asdict, replace
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from duskmoot.agents.client.http_api import HttpApi
from duskmoot.agents.client.reading import read, read_frame
from duskmoot.agents.client.retries import (
    ANSWER_SECONDS,
    TransientError,
    error_of,
    failure_of,
    seconds_in,
)
from duskmoot.engine.base.errors import RefusedError
from duskmoot.protocol import PREFIX
from duskmoot.protocol.changes import apply
from duskmoot.protocol.frames import (
    ClientFrame,
    Done,
    Envelope,
    Goodbye,
    Hello,
    Ping,
    Pong,
    Refusal,
    ServerFrame,
    Snapshot,
    Update,
)


class BaseConnection:
    """What frames and failures mean, however they are waited for."""

    snapshot: Snapshot

    def __init__(self, api: HttpApi, code: str, token: str | None) -> None:
        self._api, self._hello = api, Hello(token, changes=True)
        self._parts: dict[str, Any] = {}
        """The snapshot as the server wrote it, with any fields that are unknown here."""
        origin = api.origin.replace("http", "ws", 1)
        self._address = f"{origin}{PREFIX}/rooms/{quote(code, safe='')}/socket"

    def _take(self, data: str | bytes) -> ServerFrame | None:
        match frame := read_frame(data):
            case Snapshot():
                self.snapshot = frame
                self._parts = msgspec.json.decode(data) | {"log": None, "posts": None}
            case Update():
                self.snapshot = self._updated(frame)
            case Goodbye("malformed") if self._hello.changes:
                # Release 0.1.0 cannot be asked for changes.
                self._hello = replace(self._hello, changes=False)
                raise TransientError(error_of(frame))
            case Goodbye():
                raise failure_of(frame)
        return frame

    def _updated(self, update: Update) -> Snapshot:
        before = self.snapshot
        given = {name: new for name, new in asdict(update).items() if new is not None}
        if changes := given.pop("changes"):
            apply(self._parts, changes)
            touched = {change.path[0]: self._parts[change.path[0]] for change in changes}
            whole = asdict(read(msgspec.json.encode({"now": update.now, **touched}), Update))
            given |= {name: whole[name] for name in touched if name in whole}
        given |= {"log": before.log + update.log, "posts": before.posts + update.posts}
        return replace(before, **given)

    def _is_greeting(self, frame: ServerFrame | None) -> bool:
        """Whether this is the answer to `Hello`. A refusal in its place is a limit on sockets."""
        if isinstance(frame, Refusal):
            raise TransientError(error_of(frame), seconds_in(frame.text.args.get("seconds")))
        return isinstance(frame, Snapshot)

    def _failure(self, error: WebSocketException | OSError) -> Exception:
        if not isinstance(error, InvalidStatus):
            return self._api.silence(error)
        status, headers = error.response.status_code, error.response.headers
        body = bytes(error.response.body or b"")
        return self._api.failure(status, headers.get("Retry-After"), body, True)


class Connection(BaseConnection):
    """Each method opens the socket if need be, and raises `TransientError` if it drops."""

    def __init__(self, api: HttpApi, code: str, token: str | None) -> None:
        super().__init__(api, code, token)
        self._socket: ClientConnection | None = None
        self._closing = ExitStack()

    def close(self) -> None:
        self._socket = None
        self._closing.close()

    def listen(self, timeout: float | None) -> None:
        """Take in all that has come. If nothing has, wait that long for something."""
        before = self._socket and self.snapshot
        with self._open() as socket:
            try:
                self._receive(socket, timeout if before else 0)
                while True:
                    self._receive(socket, 0)
            except TimeoutError:
                return

    def catch_up(self) -> None:
        """Take in all that the server owes."""
        with self._open() as socket:
            _send(socket, Ping())
            while not isinstance(self._receive(socket, ANSWER_SECONDS), Pong):
                pass

    def ask(self, envelope: Envelope) -> Done:
        with self._open() as socket:
            _send(socket, envelope)
            while True:
                match answer := self._receive(socket, ANSWER_SECONDS):
                    case Done(envelope.id):
                        return answer
                    case Refusal(envelope.id | None):
                        raise failure_of(answer)

    @contextmanager
    def _open(self) -> Iterator[ClientConnection]:
        try:
            yield self._socket or self._dial()
        except (WebSocketException, OSError) as error:
            self.close()
            raise self._failure(error) from error

    def _dial(self) -> ClientConnection:
        # With no limit on its queue, the socket stays alive while an agent thinks.
        opening = connect(
            self._address, proxy=self._api.proxied or None, max_size=None, max_queue=None
        )
        socket = self._closing.enter_context(opening)
        # A server that is full hangs up at once, and its refusal is still there to be read.
        with suppress(ConnectionClosed):
            _send(socket, self._hello)
        try:
            while not self._is_greeting(self._receive(socket, ANSWER_SECONDS)):
                pass
        except TransientError:
            self.close()
            raise
        self._socket = socket
        return socket

    def _receive(self, socket: ClientConnection, timeout: float | None) -> ServerFrame | None:
        try:
            return self._take(socket.recv(timeout))
        except (RefusedError, TransientError):
            self.close()
            raise


def _send(socket: ClientConnection, frame: ClientFrame) -> None:
    socket.send(msgspec.json.encode(frame).decode())
