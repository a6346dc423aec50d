"""Writing to a WebSocket without waiting, and hanging up on a peer that never reads.

ASGI offers only a coroutine, so each frame would wake a task and pass through every layer. That
costs more than all else that the server does for a command.
"""

import struct
from typing import Any

from litestar.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN

from duskmoot.rooms.live.subscriber import TrySend

LINGERING_SECONDS = 10
MAX_UNREAD_PONGS = 100
_WHOLE_TEXT = 0x81


class DirectWriteProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.app_state = {**self.app_state, "try_send": self._send_now}
        self._has_room = True
        self._unread_pongs = 0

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

    def _send_now(self, text: bytes) -> bool:
        if not self._has_room or self.conn.state is not OPEN or self.transport.is_closing():
            return False
        self.transport.write(_framed(text))
        return True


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
