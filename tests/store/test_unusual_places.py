"""Read-only disks, other encodings and other systems."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event

from duskmoot.store import notices, store
from duskmoot.store.rows import Change, StoreError
from duskmoot.store.store import Store
from tests.support.command_line import run

# Root obeys a file's mode only without this capability.
OBEDIENT = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def add_room(opened, code):
    asyncio.run(opened.commit(Change(code, 1, 5, "open")))


@pytest.mark.parametrize("parts", [("",), ("", "-wal"), ("", "-wal", "-shm")])
def test_a_database_is_rescued_from_a_read_only_disk_with_all_that_its_log_holds(tmp_path, parts):
    live, disk, saved = tmp_path / "games.db", tmp_path / "disk", tmp_path / "saved.db"
    disk.mkdir()
    with closing(Store(str(live))) as opened:
        add_room(opened, "BBB222")
        if parts == ("",):
            opened.close()
        for part in parts:
            Path(shutil.copy(f"{live}{part}", disk)).chmod(0o400)
    disk.chmod(0o500)
    assert subprocess.run([*OBEDIENT, "touch", disk / "x"], capture_output=True).returncode
    command = Path(sys.executable).with_name("duskmoot")
    subprocess.run(
        [*OBEDIENT, command, "backup", saved, "--database", disk / live.name], check=True
    )
    disk.chmod(0o700)
    with closing(sqlite3.connect(saved)) as backup:
        assert backup.execute("SELECT code FROM rooms").fetchall() == [("BBB222",)]


def test_no_commit_can_meet_a_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "CHANGES_PER_FOLD", 1)
    file, seen = tmp_path / "games.db", []
    with closing(Store(str(file))) as opened:

        @event.listens_for(opened.engine, "before_cursor_execute")
        def try_to_write(_connection, _cursor, statement, *_):
            if "wal_checkpoint" in statement:
                with closing(sqlite3.connect(file, timeout=0)) as other:
                    try:
                        other.execute("BEGIN IMMEDIATE")
                    except sqlite3.OperationalError as error:
                        seen.append((threading.current_thread().name, error.sqlite_errorname))

        add_room(opened, "BBB222")
        add_room(opened, "CCC333")
        assert seen[0] == ("store-writer_0", "SQLITE_BUSY")
        assert b"BBB222" in file.read_bytes()


def test_sqlite_is_asked_to_flush_the_drives_cache(tmp_path):
    with closing(Store(f"{tmp_path}/games.db")) as opened, opened.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgresql_in_another_encoding_is_refused_at_the_start(postgres, encoding):
    name = encoding.lower()
    postgres.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    with pytest.raises(StoreError, match=f"encoding is {encoding}, and must be UTF8"):
        Store(postgres.url(name))
    ended = run("serve", "--port", 0, "--database", postgres.url(name), status=2)
    assert "must be UTF8" in ended.stderr


def test_the_clients_own_encoding_does_not_matter(postgres, monkeypatch):
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    with closing(Store(postgres.new_database())) as opened:
        add_room(opened, "ماه")
        assert asyncio.run(opened.revisions(["ماه"])) == {"ماه": 1}


class WindowsLoop(asyncio.SelectorEventLoop):
    """Like the proactor, which uvicorn chooses there, it cannot watch a socket for a library."""

    add_reader = asyncio.AbstractEventLoop.add_reader
    add_writer = asyncio.AbstractEventLoop.add_writer


def test_notices_are_heard_on_the_event_loop_of_windows(postgres):
    async def echo(engine):
        async with notices.connect(engine) as line:
            await line.send(["hello"])
            return await anext(line.hear(60))

    with (
        closing(Store(postgres.new_database())) as opened,
        asyncio.Runner(loop_factory=WindowsLoop) as runner,
    ):
        assert runner.run(echo(opened.engine)) == "hello"
