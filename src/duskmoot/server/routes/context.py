"""What every route needs: the service, the guard, and who is asking."""

from typing import Any, TypeAlias

from litestar import Request
from litestar.connection import ASGIConnection

from duskmoot.rooms.handle import RoomHandle
from duskmoot.rooms.model.refusals import StrangerError
from duskmoot.rooms.service import RoomService
from duskmoot.server.guards.guard import Guard

Http: TypeAlias = Request[Any, Any, Any]


def service_of(connection: ASGIConnection[Any, Any, Any, Any]) -> RoomService:
    service: RoomService = connection.app.state.service
    return service


def guard_of(connection: ASGIConnection[Any, Any, Any, Any]) -> Guard:
    guard: Guard = connection.app.state.guard
    return guard


def room_for(request: Http, code: str) -> RoomHandle:
    """For whoever the request's token stands for, if it has one."""
    header = request.headers.get("authorization")
    if header is None:
        return service_of(request).room(code)
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise StrangerError("unknown-token")
    return service_of(request).room(code, token.strip())
