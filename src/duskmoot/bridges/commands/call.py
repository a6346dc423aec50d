"""One command: who gave it, at which table, and where its replies go."""

import asyncio
import re
import unicodedata
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count

from duskmoot.bridges.chat import Incoming, Message
from duskmoot.bridges.tables import boards
from duskmoot.bridges.tables.context import Context
from duskmoot.bridges.tables.seat_feed import SeatFeed
from duskmoot.bridges.tables.table import Table, Tables
from duskmoot.bridges.words import Words, own, spoken
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.base.text import Argument
from duskmoot.protocol.frames import Done, MemberInfo, Snapshot
from duskmoot.protocol.requests import Request

_COMMAND = re.compile(r"[!/！／][!/！／\s]*(?=[^\W_])")


class ComplaintError(Exception):
    """The bridge's own refusal. It is made of public knowledge, so the group may hear it."""

    def __init__(self, key: str, **args: Argument) -> None:
        self.text = own(key, **args)


def command_in(text: str) -> str | None:
    """The text after its sign, or `None` for talk."""
    start = next((at for at, c in enumerate(text) if unicodedata.category(c) != "Cf"), 0)
    sign = _COMMAND.match(text, start)
    return text[sign.end() :] if sign else None


@dataclass
class Call:
    incoming: Incoming
    tables: Tables
    group_lock: asyncio.Lock
    """Held while a lobby is opened or started, so that commands follow in their order."""
    verb: str = ""
    rest: str = ""
    named_table: Table | None = None
    """That of a pressed button."""
    replies: list[tuple[Message, bool]] = field(default_factory=list)
    """Each with whether it is for the sender alone."""
    _requests: "count[int]" = field(default_factory=count)

    @property
    def context(self) -> Context:
        return self.tables.context

    @property
    def found_table(self) -> Table | None:
        """The group's. For what nobody else sees, or else the sender's own."""
        table = self.named_table or self.tables.of_group(self.incoming.group)
        return table or (None if self.incoming.public else self.tables.of_user(self.incoming.user))

    @property
    def found_seat(self) -> SeatFeed | None:
        table = self.found_table
        return table.seats.get(self.incoming.user) if table else None

    @property
    def table(self) -> Table:
        if table := self.found_table:
            return table
        raise ComplaintError("no-game") if self.incoming.group else self.seatless("not-playing")

    @property
    def seat(self) -> SeatFeed:
        if seat := self.table.seats.get(self.incoming.user):
            return seat
        raise self.seatless("not-playing")

    @property
    def group(self) -> str:
        if self.incoming.group is None:
            raise ComplaintError("in-a-group")
        return self.incoming.group

    @property
    def is_anonymous(self) -> bool:
        table = self.found_table
        snapshot = table.feed.latest if table else None
        return snapshot is not None and boards.is_anonymous(snapshot.room)

    def seatless(self, key: str) -> ComplaintError:
        """Where seats have keys, the sender may be a player whose connection has dropped."""
        has_key = self.context.platform.key_of(self.incoming.user) is not None
        return ComplaintError(f"{key}-swap" if has_key else key)

    async def own(self) -> Snapshot:
        """What the sender's seat sees. Nothing made from it may go to `reply`."""
        return (await self.seat.room.connect()).snapshot

    async def words(self) -> Words:
        table = self.found_table
        if table is None:
            return await self.bare_words()
        room = await table.feed.room.connect()
        return await self.context.words(table.group, room.snapshot.room)

    async def bare_words(self) -> Words:
        """Without any game's messages, and so without the server."""
        group = table.group if (table := self.found_table) else self.incoming.group
        return await self.context.words(group, hint=spoken(self.incoming.language))

    async def ask(self, request: Request) -> Done:
        """As the sender. If the platform hands the command over twice, it counts once."""
        id = sha256(f"{self.incoming.id} {next(self._requests)}".encode()).hexdigest()[:32]
        return await self.seat.room.ask(request, id)

    def reply(self, *lines: str, message: Message | None = None) -> None:
        """Public knowledge, said where it was asked for."""
        self.replies.append((message or Message(lines), not self.incoming.public))

    def complain(self, *lines: str) -> None:
        """In a running game, the group must not see which of a player's commands go wrong.

        Where seats are anonymous, even having none would tell whose seat it was.
        """
        seat = self.found_seat
        playing = seat is not None and (seat.latest is None or seat.latest.view is not None)
        (self.tell if playing or self.is_anonymous else self.reply)(*lines)

    def tell(self, *lines: str, message: Message | None = None) -> None:
        """To the sender alone."""
        self.replies.append((message or Message(lines), True))

    def number(self, default: int, most: int) -> int:
        if not self.rest:
            return default
        if not (self.rest.isdecimal() and len(self.rest) < 10 and 0 < int(self.rest) <= most):
            raise ComplaintError("number-needed", most=most)
        return int(self.rest)

    async def member(self, typed: str) -> MemberInfo:
        """By a seat's number, a name, or the start of just one."""
        members, name = (await self.table.public()).room.members, fold(typed.lstrip("@#"))
        numbered = int(name) - 1 if name.isdecimal() and len(name) < 4 else -1
        meant = [m for m in members if m.seat == numbered or fold(m.name) == name]
        meant = meant or [m for m in members if name and fold(m.name).startswith(name)]
        if len(meant) != 1:
            raise ComplaintError("name-a-player")
        return meant[0]


Handler = Callable[[Call], Awaitable[None]]
COMMANDS: dict[str, Handler] = {}


def command(*names: str) -> Callable[[Handler], Handler]:
    """Register a command. The names after the first are mostly those of lykos."""

    def register(handler: Handler) -> Handler:
        COMMANDS.update(dict.fromkeys(names, handler))
        return handler

    return register
