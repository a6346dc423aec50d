"""The API, one module for each topic. `server.openapi` says how a route describes itself."""

from litestar.types import ControllerRouterHandler

from duskmoot.server.routes import (
    library,
    narration,
    replays,
    rooms,
    sheets,
    sockets,
    studio,
    thread,
)

ROUTES: list[ControllerRouterHandler] = [
    *library.ROUTES,
    *narration.ROUTES,
    *replays.ROUTES,
    *rooms.ROUTES,
    *sheets.ROUTES,
    *sockets.ROUTES,
    *studio.ROUTES,
    *thread.ROUTES,
]
