"""What every route needs: the manager, the room's code, and who is asking."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, TypeAlias

from litestar import Request
from litestar.connection import ASGIConnection

from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.documents import Member
from duskmoot.rooms.model.refusals import StrangerError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.narrator import withholding
from duskmoot.server.guards.guard import Guard

Http: TypeAlias = Request[Any, Any, Any]


def manager_of(connection: ASGIConnection[Any, Any, Any, Any]) -> RoomManager:
    manager: RoomManager = connection.app.state.manager
    return manager


def guard_of(connection: ASGIConnection[Any, Any, Any, Any]) -> Guard:
    guard: Guard = connection.app.state.guard
    return guard


def bearer(request: Http) -> str | None:
    """The digest of the request's token, if it has one."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise StrangerError("unknown-token")
    return tokens.digest(token.strip())


def asker(request: Http, room: Room) -> Member | None:
    digest = bearer(request)
    return None if digest is None else room.holder(digest)


def member(request: Http, room: Room) -> Member:
    return room.holder(bearer(request) or "")


@asynccontextmanager
async def visit(request: Http, code: str) -> AsyncIterator[Room]:
    """Hold a room still while reading it, as far as the asker may know it."""
    async with manager_of(request).visit(tokens.read_code(code)) as live:
        room = live.room
        past = withholding.for_onlookers(room)
        yield past if past is not room and withholding.is_onlooker(room, bearer(request)) else room
