"""Writing to a WebSocket without waiting, and hanging up on a peer that never reads.

ASGI offers only a coroutine, so each frame would wake a task and pass through every layer. That
costs more than all else that the server does for a command.
"""

import math
import struct
from typing import Any

from litestar.types import Scope
from uvicorn._types import ASGISendEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from duskmoot.rooms.live.subscriber import TrySend

LINGERING_SECONDS = 10
MAX_UNREAD_PONGS = 100
_TIMER_SLACK_SECONDS = 0.01
_WHOLE_TEXT = 0x81


class DirectWriteProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._writers: list[DirectWriteProtocol] = self.app_state.setdefault("writers", [])
        """Those of the server's sockets that have frames to write."""
        self.app_state = {**self.app_state, "try_send": self._try_send}
        self._unwritten: list[bytes] = []
        self._has_room = True
        self._unread_pongs = 0
        self._heard_at = -math.inf

    async def send(self, message: ASGISendEvent) -> None:
        self._write()
        await super().send(message)

    def send_receive_event_to_app(self) -> None:
        self._heard_at = self.loop.time()
        super().send_receive_event_to_app()

    def send_keepalive_ping(self) -> None:
        """A peer that has spoken lately need not be asked whether it is there."""
        left = self._heard_at + (self.ping_interval or 0) - self.loop.time()
        if left > _TIMER_SLACK_SECONDS:
            self.ping_timer = self.loop.call_later(left, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._has_room = False

    def resume_writing(self) -> None:
        super().resume_writing()
        self._has_room, self._unread_pongs = True, 0

    def handle_ping(self) -> None:
        self._unread_pongs += not self._has_room
        if self._unread_pongs > MAX_UNREAD_PONGS:
            self.transport.abort()
        elif not self.transport.is_closing():
            super().handle_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    async def run_asgi(self) -> None:
        await super().run_asgi()
        # Closing waits for as long as anything is unsent.
        if self.transport.get_write_buffer_size():
            self.loop.call_later(LINGERING_SECONDS, self.transport.abort)

    def _try_send(self, text: bytes) -> bool:
        if not self._has_room:
            return False
        # A write wakes its reader and cools the processor's caches, so all come together, last.
        if not self._writers:
            self.loop.call_soon(self._write_all)
        self._writers.append(self)
        self._unwritten.append(_framed(text))
        return True

    def _write_all(self) -> None:
        writers, self._writers[:] = self._writers[:], ()
        for writer in writers:
            writer._write()

    def _write(self) -> None:
        frames, self._unwritten = self._unwritten, []
        if frames and not (self.close_sent or self.transport.is_closing()):
            self.transport.write(b"".join(frames))


def _framed(text: bytes) -> bytes:
    """The header of a short frame is quicker to write here (RFC 6455, section 5.2)."""
    if len(text) < 126:
        return bytes([_WHOLE_TEXT, len(text)]) + text
    if len(text) < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, len(text)) + text
    return Frame(Opcode.TEXT, text).serialize(mask=False)


def try_send_of(scope: Scope) -> TrySend:
    try_send: TrySend = scope["state"]["try_send"]
    return try_send
