"""The outermost layer, which every request and handshake passes. Frames go round it."""

import logging
import time
from typing import Any

import msgspec
from litestar import Litestar
from litestar.enums import ScopeType
from litestar.types import Message, Receive, Scope, Send

from duskmoot.engine.base.errors import RefusedError
from duskmoot.rooms.model import refusals
from duskmoot.server import statuses
from duskmoot.server.guards.addresses import client_of
from duskmoot.server.guards.guard import Guard
from duskmoot.server.guards.headers import protective_headers
from duskmoot.server.guards.origins import is_foreign
from duskmoot.server.guards.route_checks import code_in
from duskmoot.server.monitoring.monitor import Monitor

_READING = ("GET", "HEAD", "OPTIONS")
logger = logging.getLogger(__name__)


class Gate:
    def __init__(self, app: Litestar) -> None:
        self._app = app
        self._guard: Guard = app.state.guard
        self._monitor: Monitor = app.state.monitor
        self._origin: str | None = app.state.service.config.origin
        self._expects_proxy = bool(app.state.service.config.trusted_proxies)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "http":
            await self._answer(scope, receive, send)
        elif scope["type"] == "lifespan":
            try:
                await self._app(scope, receive, send)
            except Exception:
                # uvicorn is told of it as text, which the log does not let in.
                logger.exception("the server failed to start or to stop")
                raise
        elif await self._admit(scope, send):
            await self._app(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), 0
        host = next((value for name, value in scope["headers"] if name == b"host"), b"")
        protective = protective_headers(scope["path"], host)

        async def send_protected(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status, own = message["status"], list(message["headers"])
                named = {name.lower() for name, _ in own}
                message["headers"] = own + [h for h in protective if h[0] not in named]
            await send(message)

        if await self._admit(scope, send_protected):
            await self._app(scope, receive, send_protected)
        # The path itself holds a room's code, and whatever else a client cares to put there.
        route = scope.get("path_template")
        name = f"{scope.get('method')} {route}" if route else "other"
        self._monitor.answered(name, code_in(scope), time.perf_counter() - began, status)

    async def _admit(self, scope: Scope, send: Send) -> bool:
        client, headers = client_of(scope), dict(scope["headers"])
        if b"x-forwarded-for" in headers and not self._expects_proxy:
            self._expects_proxy = True
            logger.warning("a proxy's clients share one set of limits without --trusted-proxy")
        try:
            self._guard.spend("requests-per-minute", client)
            changes = scope.get("method") not in _READING
            if changes and is_foreign(headers, scope["scheme"], self._origin):
                raise refusals.ForbiddenError("foreign-origin")
        except RefusedError as error:
            self._guard.refused(client, error)
            await _turn_away(scope, send, error)
            return False
        return True


async def _turn_away(scope: Scope, send: Any, error: RefusedError) -> None:
    response = "http.response" if scope["type"] == ScopeType.HTTP else "websocket.http.response"
    body = msgspec.json.encode(refusals.refusal(error))
    headers = {"Content-Type": "application/json", "Content-Length": str(len(body))}
    encoded = [(k.encode(), v.encode()) for k, v in (headers | statuses.headers_of(error)).items()]
    await send(
        {"type": f"{response}.start", "status": statuses.status_of(error), "headers": encoded}
    )
    await send({"type": f"{response}.body", "body": body})
