"""Backups. Each is a SQLite database with Duskmoot's tables, so it is migrated like any other."""

import os
import sys
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec import Struct
from sqlalchemy import Engine, func, select
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from duskmoot.store import database, snapshots, tables, transfer
from duskmoot.store.rows import FORMAT, StoreError
from duskmoot.store.writing import Writer


class Backup(Struct, frozen=True):
    games: int
    bytes: int


def back_up(url: str, file: Path, *, overwrite: bool = False) -> Backup:
    """Write the database as it is at one moment. The file appears whole or not at all."""
    _check_place(file, overwrite)
    with snapshots.existing(url) as source, _draft_of(file) as draft:
        if _is_part_of(file, url):
            raise StoreError(f"{file} is the database itself")
        try:
            games = snapshots.take(source, draft)
        except OperationalError as error:
            raise StoreError(f"no backup was written: {database.reason(error)}") from error
        _publish(draft, file, overwrite)
    return Backup(games, file.stat().st_size)


def restore(file: Path, url: str, only: Collection[str] = ()) -> transfer.Transfer:
    """Add a backup's games, or `only` some, to a database. It keeps all that it has."""
    with _migrated_copy(file) as source:
        with source.connect() as connection:
            named = select(tables.rooms.c.code).where(tables.rooms.c.code.in_(only))
            if missing := set(only) - set(connection.scalars(named)):
                raise StoreError(f"{file} has no game {', '.join(sorted(missing))}")
        if (own := snapshots.file_of(url)) and own.parent.is_dir() and not own.exists():
            own.touch(0o600)
        target = database.connect(url)
        try:
            return transfer.add_missing(source, target, only)
        except SQLAlchemyError as error:
            advice = "Each game is there whole or not at all, so restore again to go on"
            raise StoreError(f"the restore stopped: {database.reason(error)}. {advice}.") from error
        finally:
            target.dispose()


def delete(url: str, code: str) -> bool:
    """Remove a game, and say if there was one. An earlier release's database is not migrated."""
    with snapshots.existing(url):
        engine = database.engine_at(url)
    try:
        return Writer(engine).delete(code, None)
    except SQLAlchemyError as error:
        raise StoreError(database.reason(error)) from error
    finally:
        engine.dispose()


def _is_part_of(file: Path, url: str) -> bool:
    own = snapshots.file_of(url)
    parts = (Path(f"{own.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")) if own else ()
    return file.exists() and any(part.exists() and part.samefile(file) for part in parts)


def _check_place(file: Path, overwrite: bool) -> None:
    if not file.parent.is_dir():
        raise StoreError(f"there is no folder {file.parent}")
    if file.exists() and not file.is_file():
        raise StoreError(f"{file} is not a file")
    if Path(f"{file}-wal").exists():
        raise StoreError(f"{file} is a database that is in use: {file.name}-wal lies beside it")
    if os.path.lexists(file) and not overwrite:
        raise StoreError(f"{file} exists. Choose another name, or pass --overwrite.")


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    """An empty file on the same disk, which only its owner can read."""
    try:
        handle, name = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)
    except OSError as error:
        raise StoreError(f"cannot write to {file.parent}: {error.strerror}") from error
    os.close(handle)
    try:
        yield Path(name)
    finally:
        for suffix in ("", "-journal"):
            Path(name + suffix).unlink(missing_ok=True)


def _publish(draft: Path, file: Path, overwrite: bool) -> None:
    with draft.open("r+b") as written:
        _flush(written.fileno())
    try:
        # Unlike a rename, a link fails if the name has been taken meanwhile.
        os.link(draft, file)
    except OSError:
        _check_place(file, overwrite)
        draft.replace(file)
    if os.name == "posix":
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            _flush(folder)
        finally:
            os.close(folder)


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. Network drives refuse this call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


@contextmanager
def _migrated_copy(file: Path) -> Iterator[Engine]:
    with tempfile.TemporaryDirectory(prefix="duskmoot-restore-") as folder:
        copy = Path(folder, "backup.db")
        with snapshots.existing_file(file) as backup:
            try:
                snapshots.take(backup, copy)
            except OperationalError as error:
                cause = database.reason(error)
                raise StoreError(f"cannot copy {file} to {Path(folder).parent}: {cause}") from error
        engine = snapshots.file_engine(copy)
        try:
            with engine.begin() as connection:
                database.migrate(connection)
                versioned = (table.c.format for table in tables.OF_A_ROOM if "format" in table.c)
                if any((connection.scalar(func.max(c)) or 0) > FORMAT for c in versioned):
                    raise StoreError(f"{file} was written by a newer Duskmoot")
            yield engine
        except SQLAlchemyError as error:
            raise StoreError(f"cannot read {file}: {database.reason(error)}") from error
