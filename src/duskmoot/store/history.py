"""The queries that read a room's whole past."""

from sqlalchemy import Connection, select

from duskmoot.store import tables
from duskmoot.store.rows import PostRow


def journal(connection: Connection, code: str) -> list[tuple[int, bytes]]:
    """The time and the commands of every revision, in order."""
    column = tables.journal.c
    query = select(column.at, column.commands).where(column.code == code).order_by(column.revision)
    return [(at, commands) for at, commands in connection.execute(query)]


def all_posts(connection: Connection, code: str) -> list[PostRow]:
    """Of every channel, oldest first."""
    column = tables.posts.c
    query = select(*(column[name] for name in PostRow.__struct_fields__)).where(column.code == code)
    return [PostRow(*row) for row in connection.execute(query.order_by(column.serial))]
