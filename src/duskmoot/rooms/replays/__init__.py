"""Finished games to look at, export and import, each named by its room's code or an import's id."""

from time import thread_time

from msgspec.structs import replace

from duskmoot import records
from duskmoot.engine.base.errors import DuskmootError, RefusedError
from duskmoot.engine.messages.history import Viewer
from duskmoot.protocol.replays import ReplayInfo
from duskmoot.records import Record, RecordError, Replay
from duskmoot.records.files import MAX_BYTES, MAX_VALUES, UnreadableRecordError, is_too_large
from duskmoot.records.record import Remark
from duskmoot.records.scripting import phase_named
from duskmoot.rooms.chat import markup
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.lobby import scenarios
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.config import LIMITS
from duskmoot.rooms.model.refusals import BadInputError, UnknownError
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.replays.archive import IMPORTED, Archive, owner_of
from duskmoot.rulesets import RULESETS

_FILE_LIMITS = {"mebibytes": MAX_BYTES >> 20, "values": MAX_VALUES}
_MARKUP_SECONDS = 5
"""A file may hold any number of slow posts. Those that this leaves no time for stay plain."""


class Replays:
    def __init__(self, manager: RoomManager) -> None:
        self._manager, self._archive = manager, Archive(manager)

    async def add(self, file: bytes) -> str:
        return await self._archive.add(await offload(IMPORTED, _admitted, file, size=len(file)))

    async def info(self, name: str) -> ReplayInfo:
        record = await self._archive.record(name)
        info = await offload(owner_of(name), _describe, record, name.startswith(IMPORTED))
        if info.imported:
            return info
        async with self._manager.visit(tokens.read_code(name)) as live:
            return replace(info, room=live.code, sequel=live.room.meta.sequel)

    async def view(self, name: str, viewer: str) -> Replay:
        record = await self._archive.record(name)
        viewers: list[Viewer] = ["all", "public", *range(len(record.names))]
        for known in viewers:
            if str(known) == viewer:
                return await offload(owner_of(name), _replay, record, known)
        raise UnknownError("not-in-replay")

    async def file(self, name: str, chat: bool = True) -> bytes:
        record = await self._archive.record(name)
        record = record if chat else replace(record, chat=())
        refusal = RefusedError("too-large-to-export", **_FILE_LIMITS)
        return await offload(owner_of(name), _file_of, record, refusal)

    async def script(self, name: str, phase: str) -> str:
        record = await self._archive.record(name)
        try:
            wanted = phase_named(record, phase)
        except RecordError:
            raise UnknownError("not-in-replay") from None
        return await offload(owner_of(name), records.phase_script, record, wanted)


def _replay(record: Record, viewer: Viewer) -> Replay:
    replay = records.replay(record, viewer)
    until = thread_time() + _MARKUP_SECONDS

    def html(remark: Remark) -> str | None:
        if not remark.markdown or len(remark.text) > LIMITS.post or thread_time() > until:
            return None
        # A replay numbers no posts, so `#12` leads nowhere.
        return markup.html(remark.text).replace('<a href="#post-', '<a data-post="')

    steps = (replace(step, chat_html=tuple(map(html, step.chat))) for step in replay.steps)
    return replace(replay, steps=tuple(steps))


def _file_of(record: Record, if_too_large: RefusedError) -> bytes:
    file = records.write_record(record)
    if is_too_large(file):
        raise if_too_large
    return file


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


def _describe(record: Record, imported: bool) -> ReplayInfo:
    charter, ending = record.charter, record.ending
    scenario = scenarios.of_rules(RULESETS[charter.ruleset].restore(charter))
    sides, winners = (ending.sides, ending.winners) if ending else ((), ())
    check = records.check_deal(record)
    return ReplayInfo(record.title, record.names, scenario, sides, winners, check, imported)
