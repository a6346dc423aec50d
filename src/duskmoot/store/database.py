"""Opening a database, and all that differs between one kind and another."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import StaticPool

from duskmoot.store.rows import StoreError

Insert = sqlite.Insert | postgresql.Insert
INSERTS: dict[str, Callable[[Table], Insert]] = {
    "sqlite": sqlite.insert,
    "postgresql": postgresql.insert,
}


def connect(url: str) -> Engine:
    """An engine on the database at this URL, with its tables brought up to date."""
    try:
        address = make_url(url)
        if address.get_backend_name() not in INSERTS:
            raise StoreError("the database must be SQLite or PostgreSQL")
        engine = _engine(address)
        with engine.begin() as connection:
            _migrate(connection)
    except CommandError as error:
        raise StoreError(f"the database was written by a newer Duskmoot ({error})") from error
    except (SQLAlchemyError, ImportError, ValueError) as error:
        raise StoreError(f"cannot open the database: {reason(error)}") from error
    return engine


def reason(error: Exception) -> str:
    """The driver's own words, without the statement."""
    return str(getattr(error, "orig", None) or error)


def upsert(engine: Engine, table: Table) -> Insert:
    insert = INSERTS[engine.dialect.name](table)
    values = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)


def has_one_connection(engine: Engine) -> bool:
    return isinstance(engine.pool, StaticPool)


def _engine(address: URL) -> Engine:
    # Parameters hold secrets, so they are kept out of error messages.
    if address.get_backend_name() != "sqlite":
        return create_engine(address, hide_parameters=True, pool_pre_ping=True)
    in_memory = address.database in (None, "", ":memory:")
    engine = create_engine(
        address,
        hide_parameters=True,
        poolclass=StaticPool if in_memory else None,
        connect_args={"check_same_thread": False, "isolation_level": None},
    )
    event.listen(engine, "connect", _make_durable)
    # Left to itself, the driver opens no transaction for reads or for changes of the schema.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _make_durable(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    scripts = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    command.upgrade(config, "head")
