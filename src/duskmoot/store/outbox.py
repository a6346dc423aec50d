"""Messages for other hosts, each stored with the change that caused it and kept until it is sent.

A room's messages to one recipient are a queue, of which only the first can be taken.
"""

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, tuple_, update

from duskmoot.store.rows import FORMAT, OutboxRow
from duskmoot.store.tables import outbox

_FIRSTS = select(outbox.c.code, outbox.c.recipient, func.min(outbox.c.serial)).group_by(
    outbox.c.code, outbox.c.recipient
)
_DUE = (
    select(*(outbox.c[name] for name in OutboxRow.__struct_fields__))
    .where(tuple_(*outbox.primary_key).in_(_FIRSTS))
    .where(outbox.c.due_at <= bindparam("now"), outbox.c.format <= FORMAT)
    .order_by(outbox.c.due_at)
    .limit(bindparam("limit"))
)


def any_due(connection: Connection, now: int) -> bool:
    return connection.execute(_DUE, {"now": now, "limit": 1}).first() is not None


def take(connection: Connection, now: int, limit: int, until: int) -> list[OutboxRow]:
    """Messages that are due. No process gets them again before `until`."""
    found = connection.execute(_DUE.with_for_update(skip_locked=True), {"now": now, "limit": limit})
    rows = [OutboxRow(*row) for row in found.all()]
    for row in rows:
        connection.execute(update(outbox).where(*_same(row)).values(due_at=until))
    return rows


def remove(connection: Connection, row: OutboxRow, next_at: int | None = None) -> None:
    connection.execute(delete(outbox).where(*_same(row)))
    if next_at is not None:
        queue = outbox.c.code == row.code, outbox.c.recipient == row.recipient
        connection.execute(update(outbox).where(*queue).values(due_at=next_at))


def postpone(connection: Connection, row: OutboxRow, until: int) -> None:
    again = update(outbox).where(*_same(row))
    connection.execute(again.values(due_at=until, attempts=row.attempts + 1))


def _same(row: OutboxRow) -> list[ColumnElement[bool]]:
    return [column == getattr(row, column.name) for column in outbox.primary_key]
