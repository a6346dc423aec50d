"""Reading a database that somebody else may be using, without creating or migrating it."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, MetaData, create_engine, func, inspect, select
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import NullPool

from duskmoot.store import database, tables, transfer
from duskmoot.store.rows import StoreError

_SIGNATURE = b"SQLite format 3\0"


def existing(url: str) -> AbstractContextManager[Connection]:
    """A connection to a database that this release of Duskmoot or an earlier one has written."""
    engine = database.engine_at(url)
    if (file := file_of(url)) is not None:
        return existing_file(file)
    name = engine.url.set(query={}).render_as_string(hide_password=True)
    if database.is_postgresql(engine):
        engine = engine.execution_options(isolation_level="REPEATABLE READ")
    return _recognized(engine, name)


@contextmanager
def existing_file(file: Path) -> Iterator[Connection]:
    if not file.is_file():
        raise StoreError(f"there is no file {file}")
    with file.open("rb") as opened:
        header = opened.read(18)
    if not header.startswith(_SIGNATURE):
        raise StoreError(f"{file} is not a Duskmoot database or backup")
    # SQLite would fill up a last page that is cut short with zeros, and say nothing.
    page = int.from_bytes(header[16:])
    if file.stat().st_size % (page if page > 1 else 65536):
        raise StoreError(f"{file} is damaged or incomplete")
    with _readable(file) as place, _recognized(file_engine(place), str(file)) as connection:
        yield connection


@contextmanager
def _readable(file: Path) -> Iterator[Path]:
    """The file, or a copy if SQLite cannot make the index beside it that its log is read by.

    Without that index no server has the database open, so it holds still while it is copied.
    """
    real = file.resolve()
    if os.access(real.parent, os.W_OK) or Path(f"{real}-shm").exists():
        yield file
        return
    with tempfile.TemporaryDirectory(prefix="duskmoot-rescue-") as folder:
        for part in (real, Path(f"{real}-wal")):
            if part.exists():
                shutil.copyfile(part, Path(folder, part.name))
        yield Path(folder, real.name)


def file_of(url: str) -> Path | None:
    address = database.engine_at(url).url
    name = address.database if address.get_backend_name() == "sqlite" else None
    return Path(name) if name and name != ":memory:" else None


def file_engine(file: Path) -> Engine:
    """Unlike the server's, it does not create the file or change its kind of journal."""
    uri = f"{file.absolute().as_uri()}?mode=rw"
    return create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(uri, uri=True),
        poolclass=NullPool,
        hide_parameters=True,
    )


def take(source: Connection, file: Path) -> int:
    """Fill an empty SQLite file with the source as of one moment, and count its games.

    It is a single read, for which no writer waits. The tables are the source's, however old.
    """
    if not database.is_postgresql(source):
        source.exec_driver_sql("VACUUM INTO ?", (file.absolute().as_uri(),))
    with file_engine(file).begin() as copy:
        if database.is_postgresql(source):
            database.migrate(copy, str(database.schema_of(source)))
            found = MetaData()
            found.reflect(copy, only=lambda name, _: name != "alembic_version")
            for table in found.tables.values():
                transfer.copy_rows(source, copy, table)
        return copy.execute(select(func.count()).select_from(tables.rooms)).scalar_one()


@contextmanager
def _recognized(engine: Engine, name: str) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            _check_version(connection, name)
            yield connection
    except SQLAlchemyError as error:
        cause = getattr(error, "orig", None)
        if getattr(cause, "sqlite_errorname", None) in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
            raise StoreError(f"{name} is damaged or incomplete") from error
        raise StoreError(f"cannot read {name}: {database.reason(error)}") from error
    finally:
        engine.dispose()


def _check_version(connection: Connection, name: str) -> None:
    schema, names = database.schema_of(connection), inspect(connection).get_table_names()
    if schema is None or not {tables.rooms.name, tables.journal.name} <= set(names):
        raise StoreError(f"{name} is not a Duskmoot database or backup")
    scripts = ScriptDirectory.from_config(database.alembic_config())
    if schema not in {script.revision for script in scripts.walk_revisions()}:
        raise StoreError(f"{name} was written by a newer Duskmoot")
