"""Opening a lobby, coming and going, and the start."""

import asyncio
import dataclasses
import secrets
from collections.abc import Awaitable, Callable
from urllib.parse import quote

from msgspec.structs import replace

from duskmoot.agents.client.reading import read
from duskmoot.bridges.chat import Address, Message, UndeliverableError
from duskmoot.bridges.commands import information, playing, setups
from duskmoot.bridges.commands.call import Call, ComplaintError, command
from duskmoot.bridges.state import TableRecord
from duskmoot.bridges.tables import boards
from duskmoot.bridges.tables.cursors import unread_lines
from duskmoot.bridges.tables.table import Table
from duskmoot.bridges.text import plain, verbatim
from duskmoot.bridges.words import spoken
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.protocol import PASSWORD_HEADER
from duskmoot.protocol.bodies import Credentials, Join, NewRoom
from duskmoot.protocol.frames import MemberInfo, Snapshot
from duskmoot.protocol.requests import AddBots, Leave, Say
from duskmoot.protocol.settings import MAX_SEATS, Settings, Waiting

LOBBY_SECONDS = 3600
"""A lobby that nobody starts must not keep its group from playing for ever."""
LONGEST_NAME = 24
_CONFIRMATIONS = ("yes", "-force", "force")
_BAD_NAMES = ("name-taken", "name-reserved", "name-needed")


@command("new", "play")
async def new(call: Call) -> None:
    async with call.group_lock:
        if table := call.tables.of_group(call.group):
            raise ComplaintError("game-is-on" if (await table.public()).view else "lobby-is-open")
        await _open(call)


async def _open(call: Call) -> None:
    context, group = call.context, call.group
    record = context.groups[group]
    earlier = record.setup or context.config.setup
    name, choice = await setups.find(call, call.rest or earlier, (earlier or "").partition("/")[0])
    _require_free(call)
    record.language = record.language or (
        None if context.config.language else spoken(call.incoming.language)
    )
    await _welcome(call, group)
    password = context.config.password
    headers = {PASSWORD_HEADER: quote(password, safe="")} if password else {}
    settings = Settings(waiting=Waiting(start_votes=True, expires_after=LOBBY_SECONDS))

    async def enter(host: str) -> bytes:
        request = NewRoom(host, choice, settings=settings)
        # A lobby whose answer was lost stays empty and expires, so a second try does no harm.
        return await context.api.call_async("POST", "/rooms", request, headers, repeatable=True)

    place = await _under_a_free_name(call, enter)
    record.setup = name
    table = call.tables.add(TableRecord(place.code, context.api.origin, group))
    table.seat(call.incoming.user, place.member, place.token)


@command("join", "j", "in")
async def join(call: Call) -> None:
    """With no game on, it opens one."""
    async with call.group_lock:
        invited = None if call.incoming.group else call.tables.by_code.get(call.rest.upper())
        table = invited or call.named_table or call.tables.of_group(call.incoming.group)
        if table is None and call.incoming.group:
            await _open(call)
            return
    if table is None or table.feed.is_over:
        raise ComplaintError("old-button" if call.rest else "in-a-group")
    call.named_table = table
    if call.found_seat:
        call.tell((await call.words()).line("joined-already"))
        return
    _require_free(call)
    with table.arrival():
        if (await table.public()).room.stage != "lobby":
            raise call.seatless("too-late")
        await _welcome(call, table.group, table)
        path, secret = f"/rooms/{table.code}/members", secrets.token_urlsafe(24)

        async def enter(name: str) -> bytes:
            request = Join(name, secret=secret)
            return await call.context.api.call_async("POST", path, request, repeatable=True)

        place = await _under_a_free_name(call, enter)
        table.seat(call.incoming.user, place.member, place.token)


def _require_free(call: Call) -> None:
    if call.tables.of_user(call.incoming.user):
        raise ComplaintError("playing-elsewhere")


async def _welcome(call: Call, group: str, table: Table | None = None) -> None:
    """The first private message, which also shows that the next ones will arrive."""
    platform, user = call.context.platform, call.incoming.user
    words = await call.context.words(group)
    lines = [words.line("welcome")]
    if key := platform.key_of(user):
        lines.append(words.line("key", key=key))
    try:
        await platform.send(Address(user, True), Message(lines))
    except UndeliverableError:
        link = table and platform.invitation(table.code)
        why = words.line("cannot-write", name=plain(call.incoming.name), chat=platform.name)
        raise ComplaintError("line", line=f"{why} {verbatim(link or platform.link)}") from None


async def _under_a_free_name(call: Call, enter: Callable[[str], Awaitable[bytes]]) -> Credentials:
    """People in a chat may share a name, or have one that no player can."""
    name = wanted = plain(call.incoming.name)[:LONGEST_NAME]
    for number in range(2, MAX_SEATS):
        try:
            return read(await enter(name), Credentials)
        except RefusedError as error:
            if error.reason not in _BAD_NAMES:
                raise
            if error.reason != "name-taken":
                wanted = (await call.bare_words()).line("nameless")
            name = f"{wanted[: LONGEST_NAME - 3]} {number}"
    return read(await enter(name), Credentials)


@command("leave", "quit", "q", "out")
async def leave(call: Call) -> None:
    table, seat, snapshot = call.table, call.seat, await call.own()
    words = await call.words()
    if call.incoming.public and call.is_anonymous:
        call.tell(words.line("only-in-private"))
        return
    view = snapshot.view
    alive = view is not None and any(s.alive for s in view.seats if s.id == view.seat)
    if alive and call.rest.lower() not in _CONFIRMATIONS:
        call.tell(words.line("leave-for-good"))
        return
    if view is None and sum(not member.bot for member in snapshot.room.members) == 1:
        await seat.room.delete()
        await call.tables.drop(table, "gone")
        return
    # The server may hang up on the seat before it has answered.
    try:
        await call.ask(Leave())
    except RefusedError as error:
        if error.reason != "unknown-token":
            raise
    if call.incoming.user in table.seats:
        table.unseat(call.incoming.user)
        call.tell(words.line("unseated"))


@command("bots", "bot", "addbot", "addbots")
async def bots(call: Call) -> None:
    """So many, or as many as the game lacks. A word names one of the server's kinds of bot."""
    fewest, seated = await _lobby_once_settled(call)
    words = call.rest.split()
    kind = words.pop() if words and words[-1][0].isalpha() else None
    call.rest = " ".join(words)
    count = call.number(max(1, fewest - seated), MAX_SEATS)
    await call.ask(AddBots(count, kind, language=call.context.language(call.table.group)))


@command("fill")
async def fill(call: Call) -> None:
    """With bots, up to so many players."""
    fewest, seated = await _lobby_once_settled(call)
    if (missing := call.number(fewest, MAX_SEATS) - seated) > 0:
        await call.ask(AddBots(missing, language=call.context.language(call.table.group)))


async def _lobby_once_settled(call: Call) -> tuple[int, int]:
    """The fewest players that the game takes, and how many it has."""
    async with call.group_lock:
        await call.table.all_arrived()
    snapshot = await call.table.public()
    seated = sum(member.seat is not None for member in snapshot.room.members)
    return snapshot.lobby.min_players if snapshot.lobby else 0, seated


@command("start", "fstart", "go")
async def start(call: Call) -> None:
    """A host starts the game, and anybody else votes to."""
    async with call.group_lock:
        table = call.table
        await table.all_arrived()
        if (snapshot := await call.own()).lobby is None:
            raise RefusedError("under-way")
        votes, needed = len(snapshot.lobby.start_votes), snapshot.lobby.start_votes_needed or 0
        decides = _me(snapshot).rank != "guest" or votes + 1 >= needed
        if decides and not snapshot.lobby.obstacles:
            await _require_reachable(call, table)
        await call.ask(Say("!start"))


def _me(snapshot: Snapshot) -> MemberInfo:
    return next(m for m in snapshot.room.members if snapshot.me and m.id == snapshot.me.member)


async def _require_reachable(call: Call, table: Table) -> None:
    message = Message([(await call.words()).line("about-to-deal")])

    async def unreachable(user: str) -> str | None:
        me = _me((await table.seats[user].room.connect()).snapshot)
        try:
            if me.seat is not None:
                await call.context.platform.check(user, message)
        except UndeliverableError:
            return me.name
        return None

    if missing := list(filter(None, await asyncio.gather(*map(unreachable, list(table.seats))))):
        raise ComplaintError("unreachable", players=boards.listed(missing))


@command("attach")
async def attach(call: Call) -> None:
    """Follow a room that was opened in a browser. A stranger could guess at codes with it."""
    async with call.group_lock:
        if not await call.incoming.moderates():
            raise ComplaintError("moderators-only")
        code = call.rest.partition("#")[0].rstrip("/").rpartition("/")[2]
        if not (code.isascii() and code.isalnum()):
            raise RefusedError("no-such-room")
        async with await call.context.room(code).connect() as room:
            snapshot = room.snapshot
        if call.tables.of_group(call.group) or room.code in call.tables.by_code:
            raise ComplaintError("game-is-on")
        record = TableRecord(room.code, call.context.api.origin, call.group)
        news = unread_lines([entry for entry in snapshot.log if not entry.private], record.news)[1]
        posts = [post.id for post in snapshot.posts if post.channel == PUBLIC] or [""]
        call.tables.add(replace(record, news=news, last_post=posts[-1]))


@command("swap")
async def swap(call: Call) -> None:
    """Take one's seat back after a lost connection, with the key that came with it."""
    platform, user = call.context.platform, call.incoming.user
    if call.found_seat:
        await playing.move(call)
        return
    _require_free(call)
    former = platform.reclaim(user, call.rest)
    if former is None:
        raise ComplaintError("wrong-key")
    call.incoming = dataclasses.replace(call.incoming, user=former, group=None, public=False)
    words = await call.words()
    call.tell(words.line("swapped"), words.line("key", key=platform.key_of(former) or ""))
    if seat := call.found_seat:
        seat.wake()
        await seat.rename(call.incoming.name)
        await information.me(call)
