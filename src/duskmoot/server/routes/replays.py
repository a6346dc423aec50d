"""Explanations, replays, export and import."""

from litestar import Response, get, post
from litestar.params import FromPath, FromQuery

from duskmoot.protocol.bodies import PlainText
from duskmoot.protocol.replays import Explained, Imported, ReplayInfo
from duskmoot.records import Replay
from duskmoot.records.files import MAX_BYTES
from duskmoot.server.routes.context import Http, room_for, service_of


@get("/rooms/{code:str}/explanations", token="optional", refuses=(403, 409))
async def get_explanations(request: Http, code: FromPath[str]) -> Explained:
    """Why each outcome came about.

    For an overseer, and for everybody once the game is over.
    """
    return await room_for(request, code).explanations()


@post("/replays", request_max_body_size=MAX_BYTES, takes=bytes, password=True, refuses=(409,))
async def import_replay(request: Http) -> Imported:
    """Keep a game that was exported from any server.

    The same game always gets the same id.
    """
    return Imported(await service_of(request).replays.add(await request.body()))


@get("/replays/{id:str}", refuses=(409,))
async def get_replay(request: Http, id: FromPath[str]) -> ReplayInfo:
    """Who played a finished game, who won, and whether the deal was fair."""
    return await service_of(request).replays.info(id)


@get("/replays/{id:str}/views/{viewer:str}", refuses=(409,))
async def get_replay_view(request: Http, id: FromPath[str], viewer: FromPath[str]) -> Replay:
    """A finished game step by step, as one viewer saw it."""
    return await service_of(request).replays.view(id, viewer)


@get("/replays/{id:str}/file", media_type="application/json", refuses=(409,))
async def export_replay(
    request: Http, id: FromPath[str], chat: FromQuery[bool] = True
) -> Response[bytes]:
    """A finished game as one file.

    One that no server would import is refused. With `chat=false`, the posts are left out.
    """
    file = await service_of(request).replays.file(id, chat)
    label = "".join(char for char in id if char.isascii() and char.isalnum())
    attachment = {"Content-Disposition": f'attachment; filename="duskmoot-{label}.json"'}
    return Response(file, headers=attachment)


@get("/replays/{id:str}/script", refuses=(409,))
async def get_replay_script(request: Http, id: FromPath[str], phase: FromQuery[str]) -> PlainText:
    """A script that plays a finished game through one phase."""
    return PlainText(await service_of(request).replays.script(id, phase))


ROUTES = [
    get_explanations,
    import_replay,
    get_replay,
    get_replay_view,
    export_replay,
    get_replay_script,
]
