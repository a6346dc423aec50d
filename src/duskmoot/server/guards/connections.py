"""Bounds on a connection that has not yet made a request. uvicorn sets none by itself."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 64 * 1024


def bounded_protocol(seconds: int) -> type[asyncio.Protocol]:
    """HTTP that hangs up on a request whose headers take too long, or never end."""

    class Bounded(HttpToolsProtocol):
        _patience: asyncio.TimerHandle | None = None
        _in_head = False
        _head_bytes = 0

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._await_head()

        def connection_lost(self, exc: Exception | None) -> None:
            self._stop_waiting()
            super().connection_lost(exc)

        def data_received(self, data: bytes) -> None:
            # Any byte, even one that begins no request, stops uvicorn's own timer.
            if self.cycle is None or self.cycle.response_complete:
                self._await_head()
            waiting = self._patience
            super().data_received(data)
            if waiting is not None and waiting is self._patience:
                self._head_bytes += len(data)
                if self._head_bytes > MAX_HEAD_BYTES and self._in_head:
                    self.send_400_response("The request's headers are too large.")

        def on_message_begin(self) -> None:
            super().on_message_begin()
            self._in_head, self._head_bytes = True, 0
            self._await_head()

        def on_headers_complete(self) -> None:
            self._in_head = False
            self._stop_waiting()
            super().on_headers_complete()

        def _await_head(self) -> None:
            self._patience = self._patience or self.loop.call_later(seconds, self.transport.close)

        def _stop_waiting(self) -> None:
            if self._patience is not None:
                self._patience.cancel()
                self._patience = None

    return Bounded
