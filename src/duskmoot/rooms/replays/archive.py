"""The records of finished games: those played here, and those imported."""

import asyncio
from bisect import bisect_right
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256

from msgspec.structs import replace

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.tagged import decode
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.judging import Awarded
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.engine.messages.commands import Command
from duskmoot.engine.messages.events import Event
from duskmoot.engine.model.state import State
from duskmoot.records import Record, read_record
from duskmoot.records.record import HostLine, Move, Remark
from duskmoot.records.recording import record_saved_game
from duskmoot.rooms.chat.channels import details_of
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.interventions import Aside
from duskmoot.rooms.model.refusals import UnknownError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.narrator import withholding
from duskmoot.store import reading
from duskmoot.store.rows import Change, ConflictError, PostRow

IMPORTED = "import-"
"""No room's code can begin like this, so imports are stored beside the rooms."""
KEPT_IN_MEMORY = 8


def owner_of(name: str) -> tuple[str, str]:
    """Whose work a replay is. It is not its room's, in which people may still be talking."""
    return "replay", tokens.read_code(name)


class Archive:
    def __init__(self, manager: RoomManager) -> None:
        self._manager = manager
        self._recent: dict[tuple[str, int, int], asyncio.Task[Record]] = {}
        self._adding = asyncio.Lock()

    async def record(self, name: str) -> Record:
        """By a room's code or an import's id. A table that asks all at once shares the work."""
        if name.startswith(IMPORTED):
            if not (name.isprintable() and await self._manager.store.revisions([name])):
                raise UnknownError("no-such-replay")
            return await self._shared((name, 0, 0), self._imported)
        async with self._manager.visit(tokens.read_code(name)) as live:
            # A finished game can be rewound, and may then end differently. A judge adds points.
            room = _finished(live.room)
            awards = sum(isinstance(event.fact, Awarded) for event in room.game.events)
            edition = (room.code, room.meta.rewinds, awards)
        return await self._shared(edition, self._played)

    async def _shared(
        self, edition: tuple[str, int, int], make: Callable[[str], Coroutine[None, None, Record]]
    ) -> Record:
        making = self._recent.pop(edition, None)
        if making is None or (making.done() and making.exception()):
            making = asyncio.create_task(make(edition[0]))
        self._recent[edition] = making
        if len(self._recent) > KEPT_IN_MEMORY:
            del self._recent[next(iter(self._recent))]
        return await asyncio.shield(making)

    async def add(self, file: bytes) -> str:
        """Keep a game that was played elsewhere. The same game always gets the same id."""
        name = IMPORTED + sha256(file).hexdigest()[:24]
        change = Change(name, 1, self._manager.now(), "import", stage="imported")
        change.documents["record"] = file
        store, quota = self._manager.store, self._manager.config.quotas.imported_mebibytes
        async with self._adding:
            if not await store.revisions([name]):
                if await store.scan(reading.stored_bytes, change.stage) + len(file) > quota << 20:
                    raise RefusedError("imports-full", mebibytes=quota)
                with suppress(ConflictError):
                    await store.commit(change)
        return name

    async def _imported(self, name: str) -> Record:
        saved = await self._manager.store.load(name)
        if saved is None:
            raise UnknownError("no-such-replay")
        return await offload(owner_of(name), read_record, saved.documents["record"])

    async def _played(self, code: str) -> Record:
        store = self._manager.store
        async with self._manager.visit(code) as live:
            room = _finished(live.room)
            game = Game(room.game.rules, room.game.state, map(_portable, room.game.events))
            dealing, names = room.as_dealt, [player.name for player in room.players]
            title = room.meta.settings.title
            journal = await store.scan(reading.journal, code)
            posts = await store.scan(reading.posts_after, code)
            saved = await store.checkpoints(code)

        def assemble() -> Record:
            timed = _moves_that_stand(journal)
            moves = [move for _, move in timed]
            checkpoints = [(decode(row.state, State), row.events) for row in saved]
            record = record_saved_game(
                game, dealing.deal, moves, checkpoints, names, dealing.setup_file
            )
            chat = _chat(posts, [at for at, _ in timed], len(names))
            return replace(record, title=title, chat=tuple(chat))

        return await offload(owner_of(code), assemble)


def _finished(room: Room) -> Room:
    if withholding.for_onlookers(room).stage != "over":
        raise RefusedError("not-over")
    return room


def _portable(event: Event) -> Event:
    """A record must open without the server, so the server's own facts go in as their words."""
    if isinstance(event.fact, Aside):
        return replace(event, fact=HostLine(event.fact.text()))
    return event


def _moves_that_stand(journal: Iterable[tuple[int, bytes]]) -> list[tuple[int, Move]]:
    """Each with its time. An entry with no command is a rewind to the start of its phase."""
    moves: list[tuple[int, Move]] = []
    for at, entries in journal:
        for tick, command in decode(entries, list[tuple[int, Command | None]]):
            if command is None:
                moves = [(when, move) for when, move in moves if move.tick < tick]
            else:
                moves.append((at, Move(tick, command)))
    return moves


def _chat(posts: Iterable[PostRow], times: list[int], seats: int) -> Iterator[Remark]:
    """What was said during the game. Once it is over, every channel is open to everybody."""
    for post in posts:
        details = details_of(post)
        if times and post.at <= times[-1] and details.phase is not None:
            readers = tuple(seat for seat in range(seats) if post.readers >> seat & 1)
            public = post.channel == PUBLIC
            moves = bisect_right(times, post.at)
            among = None if public else readers
            yield Remark(
                moves, post.channel, post.name, post.text, among, details.markdown, details.to
            )
