"""The queries."""

from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Select, Table, func, select

from duskmoot.store import tables
from duskmoot.store.rows import (
    FORMAT,
    CheckpointRow,
    EventRow,
    PostQuery,
    PostRow,
    SavedRoom,
    Shelf,
    StoreError,
)


def room(connection: Connection, code: str) -> SavedRoom | None:
    rooms, documents, events = tables.rooms, tables.documents, tables.events
    revision = connection.scalar(select(rooms.c.revision).where(rooms.c.code == code))
    if revision is None:
        return None
    found = connection.execute(select(documents).where(documents.c.code == code)).all()
    if any(document.format > FORMAT for document in found):
        raise StoreError(f"room {code} was saved by a newer Duskmoot")
    log = _select(events, EventRow, code).where(~events.c.void).order_by(events.c.position)
    return SavedRoom(
        revision,
        {document.name: document.body for document in found},
        [EventRow(*row) for row in connection.execute(log)],
    )


def committed(connection: Connection, code: str, member: int, request_id: str) -> bool:
    journal = tables.journal.c
    query = select(journal.revision).where(
        journal.code == code, journal.member == member, journal.request_id == request_id
    )
    return connection.scalar(query) is not None


def alarms(connection: Connection, now: int) -> tuple[list[str], int | None]:
    rooms = tables.rooms.c
    due = connection.scalars(select(rooms.code).where(rooms.wake_at <= now).order_by(rooms.wake_at))
    return list(due), connection.scalar(select(func.min(rooms.wake_at)).where(rooms.wake_at > now))


def checkpoints(connection: Connection, code: str) -> list[CheckpointRow]:
    query = _select(tables.checkpoints, CheckpointRow, code).order_by(tables.checkpoints.c.tick)
    return [CheckpointRow(*row) for row in connection.execute(query)]


def tally(connection: Connection, code: str, post: int) -> bytes | None:
    tallies = tables.tallies.c
    query = select(tallies.body).where(tallies.code == code, tallies.posts < post)
    body: bytes | None = connection.scalar(query.order_by(tallies.posts.desc()).limit(1))
    return body


def post(connection: Connection, code: str, name: str | int) -> PostRow | None:
    column = tables.posts.c.number if isinstance(name, int) else tables.posts.c.id
    row = connection.execute(_select(tables.posts, PostRow, code).where(column == name)).first()
    return PostRow(*row) if row else None


def posts(connection: Connection, shelf: Shelf, wanted: PostQuery) -> list[PostRow]:
    column = tables.posts.c
    query = _select(tables.posts, PostRow, shelf.code).where(*_on_shelf(shelf))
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


def unread(connection: Connection, shelf: Shelf, member: int, after: int) -> tuple[int, str] | None:
    column = tables.posts.c
    here = column.code == shelf.code
    query = select(func.count(), func.min(column.serial)).where(
        here, *_on_shelf(shelf), column.serial > after, column.member != member
    )
    count, first = connection.execute(query).one()
    if not count:
        return None
    return count, connection.execute(select(column.id).where(here, column.serial == first)).one().id


def _on_shelf(shelf: Shelf) -> list[ColumnElement[bool]]:
    column = tables.posts.c
    conditions = [column.channel == shelf.channel, column.serial <= shelf.last]
    if shelf.seat is not None:
        conditions.append(column.readers.bitwise_and(1 << shelf.seat) != 0)
    return conditions


def _select(table: Table, row: type[Struct], code: str) -> Select[*tuple[Any, ...]]:
    """One room's rows, with the columns that the struct has."""
    columns = [table.c[name] for name in row.__struct_fields__]
    return select(*columns).where(table.c.code == code)
