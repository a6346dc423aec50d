"""The queries."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct
from sqlalchemy import (
    BindParameter,
    ColumnElement,
    CompoundSelect,
    Connection,
    Integer,
    Select,
    Table,
    Text,
    bindparam,
    func,
    literal_column,
    null,
    select,
    union_all,
)

from duskmoot.store import tables
from duskmoot.store.rows import (
    FORMAT,
    CheckpointRow,
    EventRow,
    PostQuery,
    PostRow,
    PostScope,
    SavedRoom,
    StoreError,
)


def _select(
    table: Table, row: type[Struct], code: str | BindParameter[str]
) -> Select[*tuple[Any, ...]]:
    """One room's rows, with the columns that the struct has."""
    columns = [table.c[name] for name in row.__struct_fields__]
    return select(*columns).where(table.c.code == code)


def _room_query() -> CompoundSelect[*tuple[Any, ...]]:
    """One statement, so that all its parts are of one moment."""
    code, since = bindparam("code", type_=Text), bindparam("since", type_=Integer)
    room, document, event = tables.rooms.c, tables.documents.c, tables.events.c
    entry = tables.journal.c
    nothing, zero = null(), literal_column("0", Integer)
    return union_all(
        select(document.name, zero, zero, document.format, document.body).where(
            document.code == code, document.revision > since
        ),
        select(nothing, event.position, event.at, event.format, event.body).where(
            event.code == code, event.revision > since, ~event.void
        ),
        select(literal_column("'now'"), room.revision, room.at, zero, nothing).where(
            room.code == code
        ),
        select(literal_column("'then'"), entry.revision, entry.at, zero, nothing).where(
            entry.code == code, entry.revision == since
        ),
    )


# The busiest queries are built once.
_ROOM = _room_query()
_HEADS = select(tables.rooms.c.code, tables.rooms.c.revision, tables.rooms.c.at).where(
    tables.rooms.c.code.in_(bindparam("codes", expanding=True))
)
_WAKE_TIMES = (
    select(tables.rooms.c.code, tables.rooms.c.wake_at)
    .where(tables.rooms.c.wake_at.is_not(None))
    .order_by(tables.rooms.c.wake_at)
    .limit(bindparam("limit"))
)
_POSTS_AFTER = (
    _select(tables.posts, PostRow, bindparam("code"))
    .where(tables.posts.c.serial > bindparam("serial"), tables.posts.c.serial <= bindparam("last"))
    .order_by(tables.posts.c.serial)
)
_WAKING_LOCKS = 0x77616B65


def room(connection: Connection, code: str, since: int = 0) -> SavedRoom | None:
    documents, events, heads = {}, [], {}
    rows = connection.execute(_ROOM, {"code": code, "since": since}).all()
    for name, number, at, version, body in rows:
        if version > FORMAT:
            raise StoreError("a room was saved by a newer Duskmoot")
        if body is None:
            heads[name] = number, at
        elif name is None:
            events.append(EventRow(number, at, body))
        else:
            documents[name] = body
    if "now" not in heads:
        return None
    events.sort(key=attrgetter("position"))
    (revision, at), (_, follows) = heads["now"], heads.get("then", (0, 0))
    return SavedRoom(revision, documents, events, at, follows)


def revisions(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    """Of those rooms that exist."""
    return {code: revision for code, revision, _ in connection.execute(_HEADS, {"codes": codes})}


def untouched(connection: Connection, stages: Sequence[str], since: int) -> list[str]:
    """The rooms in these stages that have not changed since then, and wait for no date."""
    rooms = tables.rooms.c
    idle = rooms.stage.in_(stages), rooms.at < since, rooms.wake_at.is_(None)
    return list(connection.scalars(select(rooms.code).where(*idle)))


def waiting(connection: Connection, changed_after: int) -> list[str]:
    """The rooms that have a time to be woken at."""
    rooms = tables.rooms.c
    query = select(rooms.code).where(rooms.wake_at.is_not(None), rooms.at > changed_after)
    return list(connection.scalars(query))


def unplayed(connection: Connection, since: int, kind: str) -> list[tuple[str, int, int | None]]:
    """The running games with no request since then.

    Each comes with the times of its last request, and of its last change of this kind.
    """
    rooms, journal = tables.rooms.c, tables.journal.c
    marked = select(func.max(journal.at)).where(journal.code == rooms.code, journal.kind == kind)
    asked_at = _last_request(rooms.code).scalar_subquery()
    query = select(rooms.code, asked_at, marked.scalar_subquery())
    found = connection.execute(query.where(rooms.stage == "playing", asked_at < since))
    return [(code, asked, marked_at) for code, asked, marked_at in found]


def last_request(connection: Connection, code: str) -> int:
    return connection.execute(_last_request(code)).scalar_one()


def _last_request(code: str | ColumnElement[str]) -> Select[int]:
    journal = tables.journal.c
    latest = func.coalesce(func.max(journal.at), 0)
    return select(latest).where(journal.code == code, journal.member.is_not(None))


def stored_bytes(connection: Connection, stage: str) -> int:
    """Of the documents of all the rooms in one stage."""
    rooms, documents = tables.rooms.c, tables.documents.c
    codes = select(rooms.code).where(rooms.stage == stage)
    query = select(func.sum(func.length(documents.body))).where(documents.code.in_(codes))
    return int(connection.scalar(query) or 0)


def committed(connection: Connection, code: str, member: int, request_id: str) -> bool:
    journal = tables.journal.c
    query = select(journal.revision).where(
        journal.code == code, journal.member == member, journal.request_id == request_id
    )
    return connection.scalar(query) is not None


def wake_times(connection: Connection, now: int, limit: int) -> tuple[list[str], int | None]:
    found = connection.execute(_WAKE_TIMES, {"limit": limit + 1}).all()
    upcoming = next((wake_at for _, wake_at in found if wake_at > now), None)
    return [code for code, wake_at in found[:limit] if wake_at <= now], upcoming


def claim(connection: Connection, codes: Sequence[str], now: int) -> list[str]:
    """Those rooms still due that no other transaction holds. PostgreSQL alone has these locks."""
    rooms = tables.rooms.c
    held = func.pg_try_advisory_xact_lock(_WAKING_LOCKS, func.hashtext(rooms.code))
    query = select(rooms.code, held).where(rooms.code.in_(codes), rooms.wake_at <= now)
    return [code for code, mine in connection.execute(query) if mine]


def journal(connection: Connection, code: str) -> list[tuple[int, bytes]]:
    """The time and the commands of every revision, in order."""
    column = tables.journal.c
    query = select(column.at, column.commands).where(column.code == code).order_by(column.revision)
    return [(at, commands) for at, commands in connection.execute(query)]


def posts_after(
    connection: Connection, code: str, serial: int = 0, last: int = 2**31 - 1
) -> list[PostRow]:
    """Of every channel, oldest first."""
    found = connection.execute(_POSTS_AFTER, {"code": code, "serial": serial, "last": last})
    return [PostRow(*row) for row in found.all()]


def checkpoints(connection: Connection, code: str) -> list[CheckpointRow]:
    query = _select(tables.checkpoints, CheckpointRow, code).order_by(tables.checkpoints.c.tick)
    return [CheckpointRow(*row) for row in connection.execute(query)]


def vote_count(connection: Connection, code: str, post: int) -> bytes | None:
    tallies = tables.tallies.c
    query = select(tallies.body).where(tallies.code == code, tallies.posts < post)
    body: bytes | None = connection.scalar(query.order_by(tallies.posts.desc()).limit(1))
    return body


def post(connection: Connection, code: str, name: str | int) -> PostRow | None:
    column = tables.posts.c.number if isinstance(name, int) else tables.posts.c.id
    row = connection.execute(_select(tables.posts, PostRow, code).where(column == name)).first()
    return PostRow(*row) if row else None


def posts(connection: Connection, scope: PostScope, wanted: PostQuery) -> list[PostRow]:
    column = tables.posts.c
    query = _select(tables.posts, PostRow, scope.code).where(*_in_scope(scope))
    if wanted.before is not None:
        query = query.where(column.serial < wanted.before)
    if wanted.after is not None:
        query = query.where(column.serial > wanted.after)
    if wanted.member is not None:
        query = query.where(column.member == wanted.member)
    for word in wanted.words:
        query = query.where(column.folded.contains(word, autoescape=True))
    forwards = wanted.after is not None
    query = query.order_by(column.serial if forwards else column.serial.desc())
    found = [PostRow(*row) for row in connection.execute(query.limit(wanted.limit))]
    return found if forwards else found[::-1]


def authors(connection: Connection, scope: PostScope) -> list[tuple[int, str]]:
    """Each member with each name that they wrote under, in the order of their last such posts."""
    column = tables.posts.c
    query = select(column.member, column.name).where(column.code == scope.code, *_in_scope(scope))
    query = query.group_by(column.member, column.name).order_by(func.max(column.serial))
    return [(member, name) for member, name in connection.execute(query)]


def unread(
    connection: Connection, scope: PostScope, member: int, after: int
) -> tuple[int, str] | None:
    column = tables.posts.c
    here = column.code == scope.code
    query = select(func.count(), func.min(column.serial)).where(
        here, *_in_scope(scope), column.serial > after, column.member != member
    )
    count, first = connection.execute(query).one()
    if not count:
        return None
    return count, connection.execute(select(column.id).where(here, column.serial == first)).one().id


def _in_scope(scope: PostScope) -> list[ColumnElement[bool]]:
    column = tables.posts.c
    conditions = [column.channel == scope.channel, column.serial <= scope.last]
    if scope.seat is not None:
        conditions.append(column.readers.bitwise_and(1 << scope.seat) != 0)
    return conditions
