"""The web application, and the uvicorn server that runs it."""

import uvicorn
from litestar import Litestar, Response, Router
from litestar.datastructures import State
from litestar.exceptions import HTTPException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge

from duskmoot.engine.base.errors import RefusedError
from duskmoot.protocol import PREFIX
from duskmoot.protocol.frames import Refusal
from duskmoot.rooms.model import refusals
from duskmoot.rooms.model.config import Config
from duskmoot.rooms.service import RoomService
from duskmoot.server import pages, statuses
from duskmoot.server.compression import COMPRESSION
from duskmoot.server.direct_writes import DirectWriteProtocol
from duskmoot.server.guards.addresses import client_of, proxy_networks
from duskmoot.server.guards.connections import bounded_protocol
from duskmoot.server.guards.gate import Gate
from duskmoot.server.guards.guard import Guard
from duskmoot.server.guards.route_checks import RouteChecks
from duskmoot.server.guards.studio_shares import StudioShares
from duskmoot.server.monitoring.monitor import Monitor
from duskmoot.server.routes import ROUTES
from duskmoot.server.routes.context import Http, guard_of
from duskmoot.server.studio import Studio

SHUTDOWN_SECONDS = 3


def create_app(config: Config) -> Litestar:
    """Raises `StoreError` if the database cannot be opened."""
    service = RoomService(config)
    manager = service.manager
    monitor, studio = Monitor(), Studio(config.clock)
    guard = Guard(manager, monitor)
    manager.listeners.append(monitor.committed)
    if config.metrics:
        from duskmoot.server.monitoring.metrics import Metrics

        monitor.metrics = Metrics(manager, lambda: guard.sockets)
        service.model_seats.listeners.append(monitor.metrics.count_call)
    return Litestar(
        [Router(PREFIX, route_handlers=ROUTES), *pages.ROUTES],
        state=State({"service": service, "studio": studio, "guard": guard, "monitor": monitor}),
        lifespan=[
            lambda app: service.running(),
            lambda app: studio.running(),
            lambda app: monitor.running(),
        ],
        exception_handlers={Exception: _refuse, 404: _refuse},
        middleware=[RouteChecks(guard, StudioShares(guard, studio.allowance))],
        request_max_body_size=config.quotas.request_bytes,
        compression_config=COMPRESSION,
        openapi_config=None,
        logging_config=None,
    )


def create_server(app: Litestar) -> uvicorn.Server:
    """Compression would double a socket's memory, and let a frame's size hint at its secrets."""
    config: Config = app.state.service.config
    return uvicorn.Server(
        uvicorn.Config(
            Gate(app),
            http=bounded_protocol(config.quotas.greeting_seconds),
            proxy_headers=bool(config.trusted_proxies),
            forwarded_allow_ips=proxy_networks(config.trusted_proxies),
            ws=DirectWriteProtocol,
            ws_per_message_deflate=False,
            ws_max_size=config.quotas.frame_bytes,
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
    )


def _refuse(request: Http, error: Exception) -> Response[Refusal]:
    refused: RefusedError
    if isinstance(error, RequestEntityTooLarge):
        limit = request.route_handler.resolve_request_max_body_size() or 0
        refused = refusals.BadInputError("too-large", [f"the limit is {limit} bytes"], limit=limit)
        status, headers = error.status_code, error.headers
    elif isinstance(error, HTTPException) and error.status_code < 500:
        reason = "not-found" if error.status_code == 404 else "malformed"
        faults = error.extra if isinstance(error.extra, list) else []
        details = [f"{fault.get('key')}: {fault.get('message')}" for fault in faults]
        refused = refusals.BadInputError(reason, details or [error.detail])
        status, headers = error.status_code, error.headers
    else:
        if isinstance(error, RecursionError):
            error = refusals.BadInputError("malformed", ["it is nested too deeply"])
        refused = refusals.refusal_for(error)
        status, headers = statuses.status_of(refused), statuses.headers_of(refused)
    guard_of(request).refused(client_of(request.scope), refused)
    refusal = refusals.refusal(refused, request.state.get("request_id"))
    return Response(refusal, status_code=status, headers=headers)
