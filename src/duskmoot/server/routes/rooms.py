"""Opening, joining, reading and asking things of a room."""

import re

from litestar import Response, delete, get, post, route
from litestar.params import FromPath, FromQuery

from duskmoot.engine.base.errors import MalformedCommandError
from duskmoot.engine.views import View
from duskmoot.protocol import PASSWORD_HEADER
from duskmoot.protocol.bodies import (
    Claim,
    Credentials,
    Join,
    ModifiedRole,
    NewRoom,
    RewindPoint,
    Scenario,
    SeatSheet,
)
from duskmoot.protocol.frames import Done, Envelope, Snapshot
from duskmoot.server.guards.addresses import client_of
from duskmoot.server.routes.context import Http, guard_of, room_for, service_of
from duskmoot.server.routes.library import spoken
from duskmoot.server.routes.reading import body, id_in

_ORIGIN = re.compile(r"https?://[\w.:\[\]-]{1,200}")


@post("/rooms", password=True, refuses=(404, 409), takes=NewRoom)
async def open_room(request: Http) -> Credentials:
    """Open a lobby, and become its host."""
    return await service_of(request).open(await body(request, NewRoom))


@route("/rooms/{code:str}", http_method="OPTIONS", status_code=204, include_in_schema=False)
async def room_methods() -> Response[None]:
    """Litestar's own answer names only the first handler of a path."""
    return Response(None, headers={"Allow": "DELETE, GET, OPTIONS"})


@get("/rooms/{code:str}", token="optional")
async def get_room(request: Http, code: FromPath[str]) -> Snapshot:
    """All that the asker may know of a room."""
    return await room_for(request, code).snapshot()


@delete("/rooms/{code:str}", token="needed")
async def delete_room(request: Http, code: FromPath[str]) -> None:
    """Delete a room for good, with its game, its posts and its replay.

    Only the host can, and no co-host. Open sockets get the goodbye `no-such-room`.
    """
    await room_for(request, code).delete()


@post("/rooms/{code:str}/members", refuses=(409,), takes=Join)
async def join_room(request: Http, code: FromPath[str]) -> Credentials:
    """Join a room, to play or to watch."""
    return await service_of(request).join(code, await body(request, Join))


@post("/rooms/{code:str}/claims", refuses=(401, 409), takes=Claim)
async def claim_invitation(request: Http, code: FromPath[str]) -> Credentials:
    """Use an invitation up, to move a seat here or to take over a vacant one."""
    return await service_of(request).claim(code, await body(request, Claim))


@post("/rooms/{code:str}/requests", status_code=200, token="needed", refuses=(409,), takes=Envelope)
async def send_request(request: Http, code: FromPath[str]) -> Done:
    """Play, talk, or run the room.

    The answer comes once the request is committed. The socket takes the same envelopes.
    """
    request.state.request_id = id_in(await request.body())
    data = await body(request, Envelope)
    password = request.headers.get(PASSWORD_HEADER)
    guard_of(request).allow_request(client_of(request.scope), data.request, password)
    return await room_for(request, code).perform(data)


@get("/rooms/{code:str}/scenario")
async def get_scenario(request: Http, code: FromPath[str]) -> Scenario:
    """A room's roles, sides, options and night order, as customized or as dealt."""
    return await room_for(request, code).scenario()


@get("/rooms/{code:str}/modifiers")
async def get_modifiers(
    request: Http, code: FromPath[str], role: FromQuery[str] = "", chosen: FromQuery[str] = ""
) -> ModifiedRole:
    """One of a room's roles with the `chosen` modifiers, and the others that fit it.

    Commas separate the `chosen`.
    """
    return await room_for(request, code).modified_role(role, chosen.split(","))


@get("/rooms/{code:str}/setup.yaml", media_type="text/yaml", refuses=(409,))
async def export_setup(request: Http, code: FromPath[str]) -> Response[str]:
    """A room's setup as a file."""
    attachment = {"Content-Disposition": 'attachment; filename="setup.yaml"'}
    return Response(await room_for(request, code).setup_file(), headers=attachment)


@get("/rooms/{code:str}/qr.svg", media_type="image/svg+xml")
async def get_qr_code(
    request: Http, code: FromPath[str], origin: FromQuery[str | None] = None
) -> Response[bytes]:
    """The link to a room's page, as a QR code."""
    origin = service_of(request).config.origin or origin or str(request.base_url).rstrip("/")
    if not _ORIGIN.fullmatch(origin):
        raise MalformedCommandError("bad-address")
    return Response(await room_for(request, code).qr_code(origin))


@get("/rooms/{code:str}/calendar.ics", media_type="text/calendar")
async def get_calendar(
    request: Http, code: FromPath[str], language: FromQuery[str] = "en"
) -> Response[bytes]:
    """A room's deadlines, as an iCalendar feed."""
    return Response(await room_for(request, code).calendar(spoken(language)))


@get("/rooms/{code:str}/rewind-points", token="needed", refuses=(403,))
async def list_rewind_points(request: Http, code: FromPath[str]) -> list[RewindPoint]:
    """The phases to which the game can be rewound.

    For hosts and co-hosts.
    """
    return await room_for(request, code).rewind_points()


@get("/rooms/{code:str}/views/{seat:int}", token="needed", refuses=(403, 409))
async def get_seat_view(request: Http, code: FromPath[str], seat: FromPath[int]) -> View:
    """The game as one seat sees it.

    For an overseer.
    """
    return await room_for(request, code).seat_view(seat)


@get("/rooms/{code:str}/seats", token="needed", refuses=(403, 409))
async def list_seats(request: Http, code: FromPath[str]) -> list[SeatSheet]:
    """Every seat's open prompts and last will.

    For an overseer.
    """
    return await room_for(request, code).seats()


ROUTES = [
    open_room,
    room_methods,
    get_room,
    delete_room,
    join_room,
    claim_invitation,
    send_request,
    get_scenario,
    get_modifiers,
    export_setup,
    get_qr_code,
    get_calendar,
    list_rewind_points,
    get_seat_view,
    list_seats,
]
