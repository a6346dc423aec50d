"""Explanations, replays, export and import."""

from litestar import Response, get, post
from litestar.params import FromPath, FromQuery
from msgspec.structs import replace

from duskmoot import records
from duskmoot.engine.base.errors import DuskmootError, RefusedError
from duskmoot.engine.messages.history import Viewer
from duskmoot.engine.model.rules import Rules
from duskmoot.protocol.bodies import PlainText
from duskmoot.protocol.replays import Explained, Imported, ReplayInfo
from duskmoot.records import Record, RecordError, Replay
from duskmoot.records.files import MAX_BYTES, MAX_VALUES, UnreadableRecordError, is_too_large
from duskmoot.records.scripting import phase_named
from duskmoot.rooms.archive import IMPORTED, Archive, owner_of
from duskmoot.rooms.chat import channels
from duskmoot.rooms.lobby import scenarios
from duskmoot.rooms.model.refusals import BadInputError, ForbiddenError, UnknownError
from duskmoot.rooms.model.workload import offload
from duskmoot.rulesets import RULESETS
from duskmoot.server.routes.context import Http, asker, manager_of, visit

_FILE_LIMITS = {"mebibytes": MAX_BYTES >> 20, "values": MAX_VALUES}


def _file_of(record: Record, if_too_large: RefusedError) -> bytes:
    file = records.write_record(record)
    if is_too_large(file):
        raise if_too_large
    return file


def _archive(request: Http) -> Archive:
    archive: Archive = request.app.state.setdefault("archive", Archive(manager_of(request)))
    return archive


@get("/rooms/{code:str}/explanations", token="optional", refuses=(403, 409))
async def get_explanations(request: Http, code: FromPath[str]) -> Explained:
    """Why each outcome came about.

    For an overseer, and for everybody once the game is over.
    """
    async with visit(request, code) as room:
        if channels.viewer_of(asker(request, room)) != "all" and room.stage != "over":
            raise ForbiddenError("not-all-seeing")
        events, charter = list(room.game.events), room.game.rules.charter
        holders = room.holders
    return Explained(
        tuple(holders.explained(await offload(room.code, records.explain, events, charter)))
    )


@post("/replays", request_max_body_size=MAX_BYTES, takes=bytes, password=True, refuses=(409,))
async def import_replay(request: Http) -> Imported:
    """Keep a game that was exported from any server.

    The same game always gets the same id.
    """
    file = await request.body()
    admitted = await offload(IMPORTED, _admitted, file, size=len(file))
    return Imported(await _archive(request).add(admitted))


def _admitted(file: bytes) -> bytes:
    """The file as this server would write it."""
    try:
        record = records.read_record(file)
        # Its roles must make cards too, or it would be kept and never open.
        _describe(record, imported=True)
        return _file_of(record, BadInputError("record-too-large", (), **_FILE_LIMITS))
    except RefusedError:
        raise
    except UnreadableRecordError as error:
        raise BadInputError(error.reason, error.details, **_FILE_LIMITS) from None
    except (DuskmootError, LookupError) as error:
        raise BadInputError("record-damaged", [error]) from None


@get("/replays/{id:str}", refuses=(409,))
async def get_replay(request: Http, id: FromPath[str]) -> ReplayInfo:
    """Who played a finished game, who won, and whether the deal was fair."""
    record = await _archive(request).record(id)
    info = await offload(owner_of(id), _describe, record, id.startswith(IMPORTED))
    if info.imported:
        return info
    async with visit(request, id) as room:
        return replace(info, room=room.code, sequel=room.meta.sequel)


def _describe(record: Record, imported: bool) -> ReplayInfo:
    charter, ending = record.charter, record.ending
    scenario = scenarios.of_rules(Rules(RULESETS[charter.ruleset].flow, charter))
    sides, winners = (ending.sides, ending.winners) if ending else ((), ())
    check = records.check_deal(record)
    return ReplayInfo(record.title, record.names, scenario, sides, winners, check, imported)


@get("/replays/{id:str}/views/{viewer:str}", refuses=(409,))
async def get_replay_view(request: Http, id: FromPath[str], viewer: FromPath[str]) -> Replay:
    """A finished game step by step, as one viewer saw it."""
    record = await _archive(request).record(id)
    viewers: list[Viewer] = ["all", "public", *range(len(record.names))]
    for known in viewers:
        if str(known) == viewer:
            return await offload(owner_of(id), records.replay, record, known)
    raise UnknownError("not-in-replay")


@get("/replays/{id:str}/file", media_type="application/json", refuses=(409,))
async def export_replay(
    request: Http, id: FromPath[str], chat: FromQuery[bool] = True
) -> Response[bytes]:
    """A finished game as one file.

    One that no server would import is refused. With `chat=false`, the posts are left out.
    """
    record = await _archive(request).record(id)
    refusal = RefusedError("too-large-to-export", **_FILE_LIMITS)
    file = await offload(
        owner_of(id), _file_of, record if chat else replace(record, chat=()), refusal
    )
    label = "".join(char for char in id if char.isascii() and char.isalnum())
    attachment = {"Content-Disposition": f'attachment; filename="duskmoot-{label}.json"'}
    return Response(file, headers=attachment)


@get("/replays/{id:str}/script", refuses=(409,))
async def get_replay_script(request: Http, id: FromPath[str], phase: FromQuery[str]) -> PlainText:
    """A script that plays a finished game through one phase."""
    record = await _archive(request).record(id)
    try:
        wanted = phase_named(record, phase)
    except RecordError:
        raise UnknownError("not-in-replay") from None
    return PlainText(await offload(owner_of(id), records.phase_script, record, wanted))


ROUTES = [
    get_explanations,
    import_replay,
    get_replay,
    get_replay_view,
    export_replay,
    get_replay_script,
]
