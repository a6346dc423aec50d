"""Opening a database, and all that differs between one kind and another."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, inspect, make_url, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from sqlalchemy.pool import StaticPool

from duskmoot.store.rows import StoreError
from duskmoot.store.tables import SCHEMA

if TYPE_CHECKING:
    from alembic.config import Config

Insert = sqlite.Insert | postgresql.Insert
INSERTS: dict[str, Callable[[Table], Insert]] = {
    "sqlite": sqlite.insert,
    "postgresql": postgresql.insert,
}
_DRIVERS = {"postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}
# Without these, a database whose machine has vanished holds requests up for many minutes.
_NETWORK = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "5"}
_NO_PATH = re.compile(r"[\w+]{2,}[:=]|.*://")
"""A mistyped URL, or libpq's `host=…`, must not become the name of a new, empty database."""
_CACHE_KIB = 16_384
_LOG_PAGES = 8_000
_MIGRATION_LOCK = 0x6475736B


def connect(url: str) -> Engine:
    """An engine on the database at this URL, with its tables brought up to date."""
    try:
        engine = engine_at(url)
        with engine.connect() as connection:
            current = schema_of(connection) == SCHEMA
        if not current:
            with for_writing(engine).begin() as connection:
                migrate(connection)
    except SQLAlchemyError as error:
        raise StoreError(f"cannot open the database: {reason(error)}") from error
    return engine


def engine_at(url: str) -> Engine:
    """An engine that has not touched its database yet."""
    try:
        address = _address(url)
        address = address.set(drivername=_DRIVERS.get(address.drivername))
        if address.get_backend_name() == "sqlite":
            return _sqlite(address)
        if address.drivername in _DRIVERS.values():
            return _postgresql(address)
    except ImportError as error:
        raise StoreError(f"the database's driver is missing: {_install(address)}") from error
    except (SQLAlchemyError, ValueError):
        # Its own message could quote a password.
        raise StoreError(
            "the database must be a file or a URL, such as sqlite:///games.db"
        ) from None
    raise StoreError("the database must be a file, sqlite:///FILE or postgresql://USER@HOST/NAME")


def _address(url: str) -> URL:
    if not url.strip() or _NO_PATH.match(url):
        return make_url(url)
    return URL.create("sqlite", database=str(Path(url).expanduser()))


def schema_of(connection: Connection) -> str | None:
    """The last migration that has been applied, if any has."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    applied: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return applied


def migrate(connection: Connection, revision: str = "head") -> None:
    # Alembic is slow to import, and most starts do not need it.
    from alembic import command
    from alembic.util import CommandError

    if is_postgresql(connection):
        connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
    config = alembic_config()
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise StoreError(f"the database was written by a newer Duskmoot ({error})") from error


def alembic_config() -> "Config":
    from alembic.config import Config

    config = Config()
    scripts = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


def for_writing(engine: Engine) -> Engine:
    """Its transactions may write after they have read, whoever else is writing."""
    return engine.execution_options(sqlite_begin="BEGIN IMMEDIATE")


def for_reading(engine: Engine) -> Engine:
    """Each statement stands alone, which saves PostgreSQL two round trips."""
    alone = {"isolation_level": "AUTOCOMMIT"} if is_postgresql(engine) else {"sqlite_begin": None}
    return engine.execution_options(**alone)


@contextmanager
def driver_cursor(connection: Connection) -> Iterator[DBAPICursor]:
    """For compiled statements, which cost less to run than to pass through SQLAlchemy."""
    failure = connection.dialect.loaded_dbapi.Error
    try:
        with closing(connection.connection.cursor()) as cursor:
            yield cursor
    except failure as error:
        raise DBAPIError.instance(None, None, error, failure, dialect=connection.dialect) from error


def reason(error: Exception) -> str:
    """The driver's own words, without the statement or the values that it quotes."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0]


def upsert(engine: Engine, table: Table) -> Insert:
    insert = INSERTS[engine.dialect.name](table)
    values = {c.name: insert.excluded[c.name] for c in table.columns if not c.primary_key}
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)


def is_postgresql(engine: Engine | Connection) -> bool:
    return engine.dialect.name == "postgresql"


def fold_log(engine: Engine) -> None:
    """Copy SQLite's log into its file. Left to itself, it makes a commit wait for all of that.

    Before 3.51.3, a commit that meets a checkpoint can corrupt the file. So this belongs on the
    writer's thread, and holds the write lock against other processes, such as a restore.
    """
    with for_writing(engine).connect() as lock, for_reading(engine).connect() as connection:
        lock.begin()
        connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")


def has_log_file(engine: Engine) -> bool:
    return not (is_postgresql(engine) or has_one_connection(engine))


def has_one_connection(engine: Engine) -> bool:
    return isinstance(engine.pool, StaticPool)


def _install(address: URL) -> str:
    if address.get_backend_name() == "postgresql":
        return 'install the extra, with `pip install ".[postgresql]"`'
    return address.drivername


def _postgresql(address: URL) -> Engine:
    # Parameters hold secrets, so they are kept out of error messages.
    address = address.set(query={**_NETWORK, **address.query, "client_encoding": "utf8"})
    engine = create_engine(
        address, hide_parameters=True, paramstyle="format", pool_pre_ping=True, pool_size=8
    )
    event.listen(engine, "connect", _require_unicode, insert=True)
    event.listen(engine, "connect", _limit_locks)
    return engine


def _require_unicode(connection: Any, _record: object) -> None:
    if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
        advice = "createdb --encoding=UTF8 --template=template0 NAME"
        raise StoreError(f"the database's encoding is {encoding}, and must be UTF8: `{advice}`")


def _limit_locks(connection: Any, _record: object) -> None:
    # A node that hangs, or whose machine is lost, must not keep its rooms from the others.
    connection.execute(
        "SET idle_in_transaction_session_timeout = '10s'; SET tcp_user_timeout = '10s';"
        "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 5"
    )
    connection.commit()


def _sqlite(address: URL) -> Engine:
    in_memory = address.database in (None, "", ":memory:")
    engine = create_engine(
        address,
        hide_parameters=True,
        connect_args={"check_same_thread": False, "isolation_level": None},
        # A connection loses its cache whenever another writes, so the writer should keep its own.
        **({"poolclass": StaticPool} if in_memory else {"pool_use_lifo": True}),
    )
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "begin", _begin)
    return engine


def _make_durable(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    # A statement of several rows keeps a journal of its own, which would be a new file each time.
    connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    connection.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")


def _begin(connection: Connection) -> None:
    # Left to itself, the driver opens no transaction for reads or for changes of the schema.
    if statement := connection.get_execution_options().get("sqlite_begin", "BEGIN"):
        with driver_cursor(connection) as cursor:
            cursor.execute(statement)
