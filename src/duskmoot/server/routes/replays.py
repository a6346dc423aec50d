"""Explanations, replays, export and import. `protocol.replays` lists the routes."""

import asyncio

from litestar import Response, get, post
from litestar.params import FromPath, FromQuery

from duskmoot import records
from duskmoot.engine.errors import DuskmootError
from duskmoot.engine.history import Viewer
from duskmoot.engine.rules import Rules
from duskmoot.records import Record, RecordError, Replay
from duskmoot.records.files import MAX_BYTES, UnreadableRecordError
from duskmoot.records.scripting import phase_named
from duskmoot.rulesets import RULESETS
from duskmoot.server import channels, scenarios
from duskmoot.server.archive import IMPORTED, Archive
from duskmoot.server.protocol.bodies import Copy
from duskmoot.server.protocol.replays import Explained, Imported, ReplayInfo
from duskmoot.server.refusals import BadInputError, ForbiddenError, UnknownError
from duskmoot.server.routes.context import Http, asker, hub_of, visit


def _archive(request: Http) -> Archive:
    archive: Archive = request.app.state.setdefault("archive", Archive(hub_of(request)))
    return archive


@get("/rooms/{code:str}/explanations")
async def explanations(request: Http, code: FromPath[str]) -> Explained:
    async with visit(request, code) as room:
        if channels.viewer_of(asker(request, room)) != "all" and room.stage != "over":
            raise ForbiddenError("not-all-seeing")
        events, charter = list(room.game.events), room.game.rules.charter
    return Explained(tuple(await asyncio.to_thread(records.explain, events, charter)))


@post("/replays", request_max_body_size=MAX_BYTES)
async def import_game(request: Http) -> Imported:
    record = await asyncio.to_thread(_admitted, await request.body())
    return Imported(await _archive(request).add(record))


def _admitted(file: bytes) -> Record:
    try:
        record = records.read_record(file)
        # Its roles must make cards too, or it would be kept and never open.
        _describe(record, imported=True)
    except UnreadableRecordError as error:
        raise BadInputError(error.reason, error.details) from None
    except (DuskmootError, LookupError) as error:
        raise BadInputError("record-damaged", [error]) from None
    return record


@get("/replays/{name:str}")
async def replay_info(request: Http, name: FromPath[str]) -> ReplayInfo:
    record = await _archive(request).record(name)
    return await asyncio.to_thread(_describe, record, name.startswith(IMPORTED))


def _describe(record: Record, imported: bool) -> ReplayInfo:
    charter, ending = record.charter, record.ending
    scenario = scenarios.of_rules(Rules(RULESETS[charter.ruleset].flow, charter))
    sides, winners = (ending.sides, ending.winners) if ending else ((), ())
    check = records.check_deal(record)
    return ReplayInfo(record.title, record.names, scenario, sides, winners, check, imported)


@get("/replays/{name:str}/views/{viewer:str}")
async def replay_view(request: Http, name: FromPath[str], viewer: FromPath[str]) -> Replay:
    record = await _archive(request).record(name)
    viewers: list[Viewer] = ["all", "public", *range(len(record.names))]
    for known in viewers:
        if str(known) == viewer:
            return await asyncio.to_thread(records.replay, record, known)
    raise UnknownError("not-in-replay")


@get("/replays/{name:str}/file")
async def replay_file(request: Http, name: FromPath[str]) -> Response[bytes]:
    record = await _archive(request).record(name)
    file = await asyncio.to_thread(records.write_record, record)
    label = "".join(char for char in name if char.isascii() and char.isalnum())
    attachment = {"Content-Disposition": f'attachment; filename="duskmoot-{label}.json"'}
    return Response(file, media_type="application/json", headers=attachment)


@get("/replays/{name:str}/script")
async def replay_script(request: Http, name: FromPath[str], phase: FromQuery[str]) -> Copy:
    record = await _archive(request).record(name)
    try:
        wanted = phase_named(record, phase)
    except RecordError:
        raise UnknownError("not-in-replay") from None
    return Copy(await asyncio.to_thread(records.phase_script, record, wanted))


ROUTES = [explanations, import_game, replay_info, replay_view, replay_file, replay_script]
