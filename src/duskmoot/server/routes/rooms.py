"""Opening, joining, reading and asking things of a room."""

import io
import re
from functools import partial

import segno
from litestar import Response, delete, get, post, route
from litestar.params import FromPath, FromQuery

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError
from duskmoot.engine.views import View
from duskmoot.protocol import PASSWORD_HEADER
from duskmoot.protocol.bodies import Claim, Credentials, Join, NewRoom, RewindPoint, Scenario
from duskmoot.protocol.frames import Done, Envelope, Snapshot
from duskmoot.rooms.exports import calendar_feed
from duskmoot.rooms.live.updates import PendingSnapshot
from duskmoot.rooms.lobby import lobby, planning, scenarios, seating
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.refusals import ForbiddenError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.requests import perform, rewinding
from duskmoot.rooms.requests.dispatch import require
from duskmoot.server.guards.addresses import client_of
from duskmoot.server.routes.context import Http, asker, bearer, guard_of, manager_of, member, visit
from duskmoot.server.routes.library import spoken
from duskmoot.server.routes.reading import body, id_in

_ORIGIN = re.compile(r"https?://[\w.:\[\]-]{1,200}")


@post("/rooms", password=True, refuses=(404, 409), takes=NewRoom)
async def open_room(request: Http) -> Credentials:
    """Open a lobby, and become its host."""
    data = await body(request, NewRoom)
    return await manager_of(request).create(partial(lobby.set_up, request=data))


@route("/rooms/{code:str}", http_method="OPTIONS", status_code=204, include_in_schema=False)
async def room_methods() -> Response[None]:
    """Litestar's own answer names only the first handler of a path."""
    return Response(None, headers={"Allow": "DELETE, GET, OPTIONS"})


@get("/rooms/{code:str}", token="optional")
async def get_room(request: Http, code: FromPath[str]) -> Snapshot:
    """All that the asker may know of a room."""
    manager = manager_of(request)
    async with manager.visit(tokens.read_code(code)) as live:
        pending = PendingSnapshot(live.projector(), asker(request, live.room))
    return await pending.complete(manager.store)


@delete("/rooms/{code:str}", token="needed")
async def delete_room(request: Http, code: FromPath[str]) -> None:
    """Delete a room for good, with its game, its posts and its replay.

    Only the host can, and no co-host. Open sockets get the goodbye `no-such-room`.
    """

    def check(room: Room) -> None:
        require(host := member(request, room), "host")
        if host.rank != "host":
            raise ForbiddenError("chief-host-only")

    await manager_of(request).delete(tokens.read_code(code), check)


@post("/rooms/{code:str}/members", refuses=(409,), takes=Join)
async def join_room(request: Http, code: FromPath[str]) -> Credentials:
    """Join a room, to play or to watch."""
    data = await body(request, Join)

    def admit(room: Room) -> Credentials:
        token = tokens.digest(f"{room.code} {data.secret}") if data.secret else tokens.new_secret()
        stored = tokens.digest(token)
        joined = next((each for each in room.members if each.token == stored), None)
        joined = joined or seating.admit(room, data.name, data.part)
        joined.token = stored
        return Credentials(room.code, joined.id, token)

    return await manager_of(request).change(tokens.read_code(code), "join", admit)


@post("/rooms/{code:str}/claims", refuses=(401, 409), takes=Claim)
async def claim_invitation(request: Http, code: FromPath[str]) -> Credentials:
    """Use an invitation up, to move a seat here or to take over a vacant one."""
    data = await body(request, Claim)
    use_up = partial(seating.claim, request=data)
    return await manager_of(request).change(tokens.read_code(code), "claim", use_up)


@post("/rooms/{code:str}/requests", status_code=200, token="needed", refuses=(409,), takes=Envelope)
async def send_request(request: Http, code: FromPath[str]) -> Done:
    """Play, talk, or run the room.

    The answer comes once the request is committed. The socket takes the same envelopes.
    """
    request.state.request_id = id_in(await request.body())
    data = await body(request, Envelope)
    password = request.headers.get(PASSWORD_HEADER)
    guard_of(request).allow_request(client_of(request.scope), data.request, password)
    return await perform(manager_of(request), tokens.read_code(code), bearer(request) or "", data)


@get("/rooms/{code:str}/scenario")
async def get_scenario(request: Http, code: FromPath[str]) -> Scenario:
    """A room's roles, sides, options and night order, as customized or as dealt."""
    async with visit(request, code) as room:
        return await offload(room.code, scenarios.of_room, room)


@get("/rooms/{code:str}/setup.yaml", media_type="text/yaml", refuses=(409,))
async def export_setup(request: Http, code: FromPath[str]) -> Response[str]:
    """A room's setup as a file."""
    async with visit(request, code) as room:
        plan, players = room.plan, len(room.players)
        public = room.dealt and (room.preview.setup is not None or room.stage == "over")
        text = room.as_dealt.setup_file if public else None
    if text is None:
        setup = await offload(room.code, planning.setup_for, plan, players)
        if setup is None:
            raise RefusedError("setup-not-chosen")
        text = await offload(room.code, planning.export, setup, plan.options)
    attachment = {"Content-Disposition": 'attachment; filename="setup.yaml"'}
    return Response(text, headers=attachment)


@get("/rooms/{code:str}/qr.svg", media_type="image/svg+xml")
async def get_qr_code(
    request: Http, code: FromPath[str], origin: FromQuery[str | None] = None
) -> Response[bytes]:
    """The link to a room's page, as a QR code."""
    origin = manager_of(request).config.origin or origin or str(request.base_url).rstrip("/")
    if not _ORIGIN.fullmatch(origin):
        raise MalformedCommandError("bad-address")
    async with visit(request, code) as room:
        link = f"{origin}/g/{room.code}"
    return Response(await offload(room.code, _qr_code, link))


def _qr_code(link: str) -> bytes:
    image = io.BytesIO()
    segno.make(link, micro=False).save(image, "svg", light="#fff", omitsize=True)
    return image.getvalue()


@get("/rooms/{code:str}/calendar.ics", media_type="text/calendar")
async def get_calendar(
    request: Http, code: FromPath[str], language: FromQuery[str] = "en"
) -> Response[bytes]:
    """A room's deadlines, as an iCalendar feed."""
    async with visit(request, code) as room:
        feed = calendar_feed.feed(room, manager_of(request).now(), spoken(language))
    return Response(feed)


@get("/rooms/{code:str}/rewind-points", token="needed", refuses=(403,))
async def list_rewind_points(request: Http, code: FromPath[str]) -> list[RewindPoint]:
    """The phases to which the game can be rewound.

    For hosts and co-hosts.
    """
    async with visit(request, code) as room:
        require(host := member(request, room), "host")
        checkpoints = await rewinding.reachable(room, manager_of(request).store)
        return [rewinding.describe(room, host, checkpoint) for checkpoint in checkpoints]


@get("/rooms/{code:str}/views/{seat:int}", token="needed", refuses=(403, 409))
async def get_seat_view(request: Http, code: FromPath[str], seat: FromPath[int]) -> View:
    """The game as one seat sees it.

    For an overseer.
    """
    async with visit(request, code) as room:
        require(member(request, room), "overseer")
        return room.game.view(seat)


ROUTES = [
    open_room,
    room_methods,
    get_room,
    delete_room,
    join_room,
    claim_invitation,
    send_request,
    get_scenario,
    export_setup,
    get_qr_code,
    get_calendar,
    list_rewind_points,
    get_seat_view,
]
