"""A room's socket, and the snapshot that its frames add up to."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import quote

import msgspec
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from duskmoot.agents.client.http_api import HttpApi
from duskmoot.agents.client.reading import read_frame
from duskmoot.agents.client.retries import (
    ANSWER_SECONDS,
    TransientError,
    error_of,
    failure_of,
    seconds_in,
)
from duskmoot.protocol import PREFIX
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


class Connection:
    """Each method opens the socket if need be, and raises `SetbackError` if it drops."""

    snapshot: Snapshot

    def __init__(self, api: HttpApi, code: str, token: str | None) -> None:
        self._api, self._token = api, token
        origin = api.origin.replace("http", "ws", 1)
        self._address = f"{origin}{PREFIX}/rooms/{quote(code, safe='')}/socket"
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
        except InvalidStatus as error:
            status, headers = error.response.status_code, error.response.headers
            body = bytes(error.response.body or b"")
            raise self._api.failure(status, headers.get("Retry-After"), body, True) from error
        except (WebSocketException, OSError) as error:
            self.close()
            raise self._api.silence(error) from error

    def _dial(self) -> ClientConnection:
        # With no limit on its queue, the socket stays alive while an agent thinks.
        opening = connect(
            self._address, proxy=self._api.proxied or None, max_size=None, max_queue=None
        )
        socket = self._closing.enter_context(opening)
        # A server that is full hangs up at once, and its refusal is still there to be read.
        with suppress(ConnectionClosed):
            _send(socket, Hello(self._token))
        while not isinstance(frame := self._receive(socket, ANSWER_SECONDS), Snapshot):
            if isinstance(frame, Refusal):
                self.close()
                raise TransientError(error_of(frame), seconds_in(frame.text.args.get("seconds")))
        self._socket = socket
        return socket

    def _receive(self, socket: ClientConnection, timeout: float | None) -> ServerFrame | None:
        match frame := read_frame(socket.recv(timeout)):
            case Snapshot():
                self.snapshot = frame
            case Update():
                self.snapshot = _updated(self.snapshot, frame)
            case Goodbye():
                self.close()
                raise failure_of(frame)
        return frame


def _send(socket: ClientConnection, frame: ClientFrame) -> None:
    socket.send(msgspec.json.encode(frame).decode())


def _updated(snapshot: Snapshot, update: Update) -> Snapshot:
    given = {name: new for name, new in msgspec.structs.asdict(update).items() if new is not None}
    given |= {"log": snapshot.log + update.log, "posts": snapshot.posts + update.posts}
    return replace(snapshot, **given)
