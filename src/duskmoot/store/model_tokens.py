"""The tokens that language models have used, in each game and on each day of the whole server."""

from sqlalchemy import ColumnElement, Connection, select, update

from duskmoot.store import database
from duskmoot.store.tables import model_tokens, rooms

_SERVER = ""
"""In place of a code, so that deleting a game gives nothing back to its day."""
_ANY_DAY = 0


def reserve(
    connection: Connection, code: str, day: int, tokens: int, per_game: int, per_day: int
) -> bool:
    """Count the tokens, unless that would pass a budget."""
    held = select(rooms.c.code).where(rooms.c.code == code).with_for_update(read=True)
    if connection.scalar(held) is None:
        return False
    insert = database.INSERTS[connection.dialect.name](model_tokens).on_conflict_do_nothing()
    for row, budget in zip(_rows(code, day), (per_game, per_day), strict=True):
        connection.execute(insert, {**row, "tokens": 0})
        used = select(model_tokens.c.tokens).where(*_same(row)).with_for_update()
        if connection.execute(used).scalar_one() + tokens > budget:
            return False
    add(connection, code, day, tokens)
    return True


def add(connection: Connection, code: str, day: int, tokens: int) -> None:
    """Correct what was reserved. `tokens` may be negative."""
    for row in _rows(code, day):
        more = model_tokens.c.tokens + tokens
        connection.execute(update(model_tokens).where(*_same(row)).values(tokens=more))


def _rows(code: str, day: int) -> list[dict[str, str | int]]:
    return [{"code": code, "day": _ANY_DAY}, {"code": _SERVER, "day": day}]


def _same(row: dict[str, str | int]) -> list[ColumnElement[bool]]:
    return [model_tokens.c[name] == value for name, value in row.items()]
