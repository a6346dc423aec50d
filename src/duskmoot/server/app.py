"""The web application, and the uvicorn server that runs it."""

import uvicorn
from litestar import Litestar, Response, Router
from litestar.config.compression import CompressionConfig
from litestar.datastructures import MutableScopeHeaders, State
from litestar.exceptions import HTTPException
from litestar.types import Message, Scope

from duskmoot.engine.errors import MalformedCommandError, RefusedError
from duskmoot.server import lifespan, pages, refusals
from duskmoot.server.alarm import Alarm
from duskmoot.server.config import Config
from duskmoot.server.hub import Hub
from duskmoot.server.outbound.notifier import Notifier
from duskmoot.server.protocol import PREFIX
from duskmoot.server.protocol.frames import Refusal
from duskmoot.server.routes import ROUTES
from duskmoot.server.routes.context import Http
from duskmoot.server.studio import Studio
from duskmoot.store.store import Store

SHUTDOWN_SECONDS = 3
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_STATUSES = {
    MalformedCommandError: 400,
    refusals.StrangerError: 401,
    refusals.ForbiddenError: 403,
    refusals.UnknownError: 404,
    refusals.BrokenError: 500,
    refusals.UnavailableError: 503,
    RefusedError: 409,
}


def create_app(config: Config) -> Litestar:
    """Raises `StoreError` if the database cannot be opened."""
    hub = Hub(Store(config.database), config)
    return Litestar(
        [Router(PREFIX, route_handlers=ROUTES), *pages.ROUTES],
        state=State(
            {
                "hub": hub,
                "alarm": Alarm(hub),
                "notifier": Notifier(hub),
                "studio": Studio(config.clock),
            }
        ),
        lifespan=[lifespan.running, lambda app: app.state.studio.running()],
        exception_handlers={Exception: _refuse, 404: _refuse},
        before_send=[_add_headers],
        request_max_body_size=config.quotas.request_bytes,
        compression_config=CompressionConfig(
            "gzip", minimum_size=1024, gzip_compress_level=5, exclude_opt_key="precompressed"
        ),
        openapi_config=None,
        logging_config=None,
    )


def create_server(app: Litestar) -> uvicorn.Server:
    """Compression would double a socket's memory, and let a frame's size hint at its secrets."""
    return uvicorn.Server(
        uvicorn.Config(
            app,
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            ws_max_size=app.state.hub.config.quotas.frame_bytes,
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
    )


def _refuse(request: Http, error: Exception) -> Response[Refusal]:
    if isinstance(error, HTTPException) and error.status_code < 500:
        reason = {404: "not-found", 413: "too-large"}.get(error.status_code, "malformed")
        faults = error.extra if isinstance(error.extra, list) else []
        details = [f"{fault.get('key')}: {fault.get('message')}" for fault in faults]
        bad = refusals.BadInputError(reason, details or [error.detail])
        return Response(refusals.refusal(bad), status_code=error.status_code, headers=error.headers)
    if isinstance(error, RecursionError):
        error = refusals.BadInputError("malformed", ["it is nested too deeply"])
    refused = refusals.refusal_for(error)
    status = next(status for kind, status in _STATUSES.items() if isinstance(refused, kind))
    return Response(refusals.refusal(refused), status_code=status)


async def _add_headers(message: Message, scope: Scope) -> None:
    if message["type"] == "http.response.start":
        headers = MutableScopeHeaders.from_message(message)
        for name, value in _HEADERS.items():
            headers.setdefault(name, value)
