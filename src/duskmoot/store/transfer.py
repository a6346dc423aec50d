"""Copying games from one database to another, of either kind."""

import time
from collections.abc import Collection, Iterator
from itertools import chain
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Engine, Table, insert, select

from duskmoot.store import database, tables

ROWS_AT_ONCE = 200
TURN_SECONDS = 0.02
"""A transaction takes on no further game after so long, since a server may be waiting for it."""


class Transfer(Struct):
    added: list[str] = []
    present: list[str] = []
    """The target had these already, as far as the source has them or further."""
    conflicting: list[str] = []
    """Under these codes the target has an earlier state, or a game that went another way."""
    conflicting_keys: list[str] = []
    """The target has secrets of its own by these names."""


def add_missing(source: Engine, target: Engine, only: Collection[str] = ()) -> Transfer:
    """Each game is added whole or not at all, and no row that the target has is changed."""
    done = Transfer()
    with source.connect() as reading, database.for_writing(target).connect() as writing:
        with writing.begin():
            _add_keys(reading, writing, done)
        rooms = _rooms(reading, only)
        for first in rooms:
            with writing.begin():
                began = time.monotonic()
                for room in chain([first], rooms):
                    _add_room(reading, writing, room, done)
                    if time.monotonic() > began + TURN_SECONDS:
                        break
            if not database.is_postgresql(target):
                # Its writers do not queue for the lock. They try again now and then.
                time.sleep(TURN_SECONDS)
    return done


def copy_rows(
    source: Connection, target: Connection, table: Table, *conditions: ColumnElement[bool]
) -> None:
    query = select(table).where(*conditions).execution_options(yield_per=ROWS_AT_ONCE)
    for rows in source.execute(query).mappings().partitions():
        target.execute(insert(table), [dict(row) for row in rows])


def _rooms(source: Connection, only: Collection[str]) -> Iterator[dict[str, Any]]:
    query = select(tables.rooms).order_by(tables.rooms.c.code)
    if only:
        query = query.where(tables.rooms.c.code.in_(only))
    return map(dict, source.execute(query).mappings())


def _add_room(source: Connection, target: Connection, room: dict[str, Any], done: Transfer) -> None:
    code, journal = room["code"], tables.journal
    if _claim(target, tables.rooms, room):
        for table in tables.OF_A_ROOM[1:]:
            copy_rows(source, target, table, table.c.code == code)
        done.added.append(code)
        return
    latest = select(journal).where(journal.c.code == code, journal.c.revision == room["revision"])
    # An import's code is the hash of all that it holds, whenever it was imported.
    same = (
        room["stage"] == "imported" or target.execute(latest).all() == source.execute(latest).all()
    )
    (done.present if same else done.conflicting).append(code)


def _add_keys(source: Connection, target: Connection, done: Transfer) -> None:
    keys = tables.keys
    for key in source.execute(select(keys)).all():
        _claim(target, keys, key._asdict())
        if target.scalar(select(keys.c.value).where(keys.c.name == key.name)) != key.value:
            done.conflicting_keys.append(key.name)


def _claim(target: Connection, table: Table, row: dict[str, Any]) -> bool:
    """Insert a row unless its key is taken, and say whether it was free."""
    statement = database.INSERTS[target.dialect.name](table).on_conflict_do_nothing()
    return target.execute(statement.returning(*table.primary_key), row).first() is not None
