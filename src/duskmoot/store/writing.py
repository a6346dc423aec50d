"""Turning changes into statements."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, compress
from operator import itemgetter
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import (
    Connection,
    Engine,
    Table,
    Text,
    bindparam,
    delete,
    insert,
    inspect,
    select,
    update,
)
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DataError, IntegrityError, SQLAlchemyError

from duskmoot.engine.base.errors import DuskmootError
from duskmoot.store import reading, tables
from duskmoot.store.database import driver_cursor, for_writing, reason, upsert
from duskmoot.store.rows import (
    FORMAT,
    Change,
    CheckpointRow,
    ConflictError,
    RepeatedError,
    StoreError,
)

Heads = dict[str, tuple[int, int]]
"""By room, its revision and the time of that."""

ROWS_AT_ONCE = 12
_APPENDED = (tables.journal, tables.events, tables.posts, tables.outbox)
_REPLACED = (tables.rooms, tables.documents, tables.checkpoints, tables.tallies, tables.results)
_IN_ORDER = {table: itemgetter(*table.columns.keys()) for table in _APPENDED + _REPLACED}
"""Values go by position, since SQLite's driver gives up the interpreter for each named one."""


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = for_writing(engine)
        self._statement = cache(self._compile)
        self._lock_statement = cache(self._compile_lock)

    def write(self, changes: Sequence[Change]) -> list[DuskmootError | None]:
        """Commit changes together, and say for each what kept it out."""
        try:
            with self._engine.begin() as connection, driver_cursor(connection) as cursor:
                in_turn = _in_turn(self._lock(cursor, changes), changes)
                self._execute(connection, cursor, list(compress(changes, in_turn)))
        except SQLAlchemyError as error:
            if len(changes) > 1 and isinstance(error, IntegrityError | DataError):
                # One room's trouble must not refuse the others.
                return [self.write([change])[0] for change in changes]
            return [self._explain(change, error) for change in changes]
        return [None if ok else ConflictError() for ok in in_turn]

    def delete(self, code: str, revision: int | None) -> bool:
        with self._engine.begin() as connection:
            held = select(tables.rooms.c.revision).where(tables.rooms.c.code == code)
            stored = connection.scalar(held.with_for_update())
            if revision not in (None, stored):
                raise ConflictError
            # A database that an earlier release is still serving has fewer tables.
            present = inspect(connection).get_table_names()
            for table in tables.OF_A_ROOM:
                if table.name in present:
                    connection.execute(delete(table).where(table.c.code == code))
        return stored is not None

    def _lock(self, cursor: DBAPICursor, changes: Sequence[Change]) -> Heads:
        """The changes' rooms, but not those that another transaction holds.

        To wait for one of them would hold up every other room of this process.
        """
        heads: Heads = {}
        for first in range(0, len(changes), ROWS_AT_ONCE):
            some = changes[first : first + ROWS_AT_ONCE]
            codes = tuple([change.code for change in some])
            cursor.execute(self._lock_statement(len(some)), codes)
            heads |= {code: (revision, at) for code, revision, at in cursor.fetchall()}
        return heads

    def _compile_lock(self, count: int) -> str:
        rooms = tables.rooms.c
        named = rooms.code.in_([bindparam(f"code{n}", type_=Text) for n in range(count)])
        query = select(rooms.code, rooms.revision, rooms.at).where(named)
        return str(query.with_for_update(skip_locked=True).compile(self._engine))

    def _execute(
        self, connection: Connection, cursor: DBAPICursor, changes: Sequence[Change]
    ) -> None:
        rows: dict[Table, list[dict[str, Any]]] = {table: [] for table in _APPENDED + _REPLACED}
        for change in changes:
            if change.rewound_to is not None:
                _rewind(connection, change.code, change.rewound_to)
            _add_rows(rows, change)
        for table, waiting in rows.items():
            for first in range(0, len(waiting), ROWS_AT_ONCE):
                some = waiting[first : first + ROWS_AT_ONCE]
                values = tuple(chain.from_iterable(map(_IN_ORDER[table], some)))
                cursor.execute(self._statement(table, len(some)), values)

    def _compile(self, table: Table, count: int) -> str:
        """One statement for several rows.

        The driver would send many statements as a pipeline, and PostgreSQL never times out a
        client that hangs in the middle of one.
        """
        statement = insert(table) if table in _APPENDED else upsert(self._engine, table)
        rows = [
            {c.name: bindparam(f"{c.name}{n}", type_=c.type) for c in table.columns}
            for n in range(count)
        ]
        return str(statement.values(rows).compile(self._engine))

    def _explain(self, change: Change, error: SQLAlchemyError) -> DuskmootError:
        if not isinstance(error, IntegrityError):
            return StoreError(reason(error))
        if change.member is None or change.request_id is None:
            return ConflictError()
        with self._engine.connect() as connection:
            repeated = reading.committed(connection, change.code, change.member, change.request_id)
        return RepeatedError() if repeated else ConflictError()


def _in_turn(heads: Heads, changes: Sequence[Change]) -> list[bool]:
    """Which of the changes follow on from what is stored."""
    verdicts = []
    for change in changes:
        revision, at = heads.get(change.code, (0, 0))
        verdicts.append(revision == change.revision - 1 and change.follows in (None, at))
        # A room gets one change in a transaction.
        heads[change.code] = (-1, 0)
    return verdicts


def _add_rows(rows: dict[Table, list[dict[str, Any]]], change: Change) -> None:
    head = {"code": change.code, "revision": change.revision, "at": change.at}
    own = {"code": change.code, "format": FORMAT}
    origin = {"kind": change.kind, "member": change.member, "request_id": change.request_id}
    rows[tables.rooms].append(head | {"stage": change.stage, "wake_at": change.wake_at})
    rows[tables.journal].append(head | own | origin | {"commands": change.commands})
    for name, body in change.documents.items():
        rows[tables.documents].append(
            own | {"revision": change.revision, "name": name, "body": body}
        )
    rows[tables.events] += [head | own | asdict(row) | {"void": False} for row in change.events]
    rows[tables.checkpoints] += [own | asdict(row) for row in change.checkpoints]
    rows[tables.posts] += [own | asdict(row) for row in change.posts]
    rows[tables.outbox] += [own | asdict(row) for row in change.outbox]
    if change.vote_count is not None:
        rows[tables.tallies].append(own | asdict(change.vote_count))
    if change.result is not None:
        rows[tables.results].append({"code": change.code} | asdict(change.result))


def _rewind(connection: Connection, code: str, target: CheckpointRow) -> None:
    events, checkpoints = tables.events, tables.checkpoints
    later_events = update(events).where(events.c.code == code, events.c.position >= target.events)
    connection.execute(later_events.values(void=True))
    connection.execute(
        delete(checkpoints).where(checkpoints.c.code == code, checkpoints.c.tick > target.tick)
    )
    connection.execute(delete(tables.results).where(tables.results.c.code == code))
