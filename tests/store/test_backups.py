import asyncio
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from threading import Event

import pytest
from sqlalchemy import delete, select

from duskmoot.store import database as databases
from duskmoot.store import tables, transfer
from duskmoot.store.rows import (
    Change,
    CheckpointRow,
    EventRow,
    OutboxRow,
    PostRow,
    ResultRow,
    VoteCountRow,
)
from duskmoot.store.store import Store
from tests.support.command_line import run, run_json
from tests.support.hosting import ServerProcess, refusal


def play(store, code, revision, words="سلام"):
    """A revision with a row for every table."""
    body = f"{code} {revision} {words}".encode()
    post = PostRow(
        revision, f"p{revision}", "public", revision, 1, "A", 0, 2**59, 5, words, "", body
    )
    change = Change(code, revision, 2**41 + revision, "act", 1, f"r{revision}", body, "playing")
    change.documents["state"] = body
    change.events.append(EventRow(revision, 5, body))
    change.checkpoints.append(CheckpointRow(revision, b"day", revision, body))
    change.posts.append(post)
    change.vote_count = VoteCountRow(revision, body)
    change.result = ResultRow("mafia", None, 9, code, "", f'["{words}"]', True, False, False)
    change.outbox.append(OutboxRow(code, "to", 2**40 + revision, body))
    asyncio.run(store.commit(change))
    with store.engine.begin() as connection:
        used = {"code": code, "day": revision, "tokens": 2**40}
        connection.execute(tables.model_tokens.insert(), used)


def contents(url):
    engine = databases.engine_at(url)
    with engine.connect() as connection:
        found = {t.name: set(connection.execute(select(t))) for t in tables.metadata.sorted_tables}
    engine.dispose()
    return found


@pytest.fixture
def file(tmp_path):
    return tmp_path / "Friday’s 100% #1?.db"


@pytest.fixture
def home(tmp_path):
    """A SQLite database with two games of two revisions each."""
    url = f"sqlite:///{tmp_path}/home.db"
    with closing(Store(url)) as store:
        store.key("web-push", b"home")
        for revision in (1, 2):
            for code in ("BBB222", "CCC333"):
                play(store, code, revision)
    return url


@pytest.fixture
def backup(home, file):
    run("backup", file, "--database", home)
    return file


def test_every_row_survives_a_move_to_either_kind_and_back(home, backup, database, tmp_path):
    before = backup.read_bytes()
    assert run_json("restore", backup, "--database", database)["added"] == ["BBB222", "CCC333"]
    assert all(contents(home).values())
    assert contents(database) == contents(home)
    assert backup.read_bytes() == before

    again = tmp_path / "again.db"
    saved = run_json("backup", again, "--database", database)
    assert saved == {"file": str(again), "games": 2, "bytes": again.stat().st_size}
    assert stat.S_IMODE(again.stat().st_mode) == 0o600
    assert [path.name for path in tmp_path.glob("again*")] == ["again.db"]
    assert contents(f"sqlite:///{again}") == contents(home)


def test_a_backup_is_of_one_moment_while_games_go_on(store, database, tmp_path):
    finished = Event()

    def keep_playing():
        for revision in count(2):
            play(store, "BBB222", revision)
            if finished.is_set():
                return

    play(store, "BBB222", 1)
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(keep_playing)
        try:
            for number in range(3):
                run("backup", tmp_path / f"{number}.db", "--database", database)
        finally:
            finished.set()
        playing.result()
    for number in range(3):
        rows = contents(f"sqlite:///{tmp_path}/{number}.db")
        (room,) = rows["rooms"]
        assert {len(rows[name]) for name in ("journal", "events", "posts")} == {room.revision}


def test_a_restore_changes_no_row_and_names_what_it_leaves_alone(home, store, database, file):
    with closing(Store(home)) as original:
        for code in ("DDD444", "FFF555"):
            play(original, code, 1)
    run("backup", file, "--database", home)
    store.key("web-push", b"its own")
    for revision in (1, 2, 3):
        play(store, "BBB222", revision)
    play(store, "CCC333", 1)
    play(store, "DDD444", 1, "another game")
    before = contents(database)

    assert run_json("restore", file, "--database", database, status=1) == {
        "added": ["FFF555"],
        "present": ["BBB222"],
        "conflicting": ["CCC333", "DDD444"],
        "conflicting_keys": ["web-push"],
    }
    after = contents(database)
    assert all(before[name] <= rows for name, rows in after.items())
    assert {row.code for name in after for row in after[name] - before[name]} == {"FFF555"}

    run("delete", "ccc 333", "--database", database)
    done = run("restore", file, "--only", "ccc333", "--database", database)
    assert (done.stdout, "notifications" in done.stderr) == ("Restored 1 game.\n", True)
    assert asyncio.run(store.load("CCC333")).revision == 2


def test_a_restore_that_fails_leaves_only_whole_games_and_can_go_on(
    home, backup, store, database, monkeypatch
):
    monkeypatch.setattr(transfer, "TURN_SECONDS", 0)
    play(store, "CCC333", 1)
    with store.engine.begin() as connection:
        for table in set(tables.OF_A_ROOM) - {tables.posts}:
            connection.execute(delete(table))
    assert "restore again" in run("restore", backup, "--database", database, status=2).stderr
    rows = contents(database)
    assert {row.code for row in (*rows["rooms"], *rows["events"])} == {"BBB222"}

    with store.engine.begin() as connection:
        connection.execute(delete(tables.posts).where(tables.posts.c.code == "CCC333"))
    run("restore", backup, "--database", database)
    assert contents(database) == contents(home)


def test_a_game_is_deleted_and_restored_under_a_running_server(database, file, monkeypatch):
    monkeypatch.setenv("DUSKMOOT_DATABASE", database)
    with ServerProcess(database) as site:
        host, other = site.open_room(), site.open_room()
        host.say("Before the backup.")
        assert run("backup", file).stdout.startswith("Saved 2 games")
        other.say("After the backup.")
        with host.connect() as tab:
            assert run_json("delete", host.code.lower()) == {"deleted": host.code}
            assert tab.until("goodbye")["reason"] == "no-such-room"
        assert refusal(host.get) == "no-such-room"
        assert "there is no game" in run("delete", host.code, status=2).stderr

        assert run("restore", file).stdout.endswith(f"left alone: {other.code}\n")
        host.say("After the restore.")
        assert host.posts == ["Before the backup.", "After the restore."]
        assert other.posts == ["After the backup."]


def test_a_file_is_replaced_only_when_asked_and_never_if_it_is_the_database(home, file, tmp_path):
    file.write_text("precious")
    assert "--overwrite" in run("backup", file, "--database", home, status=2).stderr
    assert file.read_text() == "precious"
    run("backup", file, "--database", home, "--overwrite")
    assert file.read_bytes().startswith(b"SQLite")

    own = ("backup", tmp_path / "home.db", "--database", home, "--overwrite")
    assert "the database itself" in run(*own, status=2).stderr
    with closing(Store(home)):
        log = ("backup", tmp_path / "home.db-wal", *own[2:])
        assert "the database itself" in run(*log, status=2).stderr
        assert "in use" in run(*own, status=2).stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == [file.name, "home.db"]


@pytest.mark.parametrize("command", ["backup", "delete"])
def test_a_mistyped_database_is_not_created(command, database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    message = run(command, "BBB222", "--database", database, status=2).stderr
    assert "there is no file" in message or "not a Duskmoot database" in message
    assert list(tmp_path.iterdir()) == []
    assert run(command, "BBB222", "--database", database, status=2).stderr == message


def altered(statement):
    def alter(file):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(statement)

    return alter


def cut(length):
    return lambda file: file.write_bytes(file.read_bytes()[:length])


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (cut(0), "is not a Duskmoot database"),
        (cut(-10), "is damaged or incomplete"),
        (cut(-4096), "is damaged or incomplete"),
        (lambda file: file.write_text("ruleset: mafia"), "is not a Duskmoot database"),
        (lambda file: file.unlink(), "there is no file"),
        (altered("DROP TABLE alembic_version"), "is not a Duskmoot database"),
        (altered("DROP TABLE journal"), "is not a Duskmoot database"),
        (altered("UPDATE alembic_version SET version_num = '999'"), "by a newer Duskmoot"),
        (altered("UPDATE events SET format = 999"), "by a newer Duskmoot"),
    ],
)
def test_a_bad_file_is_refused_before_the_database_is_touched(backup, tmp_path, spoil, message):
    spoil(backup)
    done = run("restore", backup, "--database", f"sqlite:///{tmp_path}/new.db", status=2)
    assert message in done.stderr
    assert not (tmp_path / "new.db").exists()


def test_a_game_that_the_backup_lacks_is_named(backup, home):
    done = run("restore", backup, "--only", "ZZZ999", "--database", home, status=2)
    assert "has no game ZZZ999" in done.stderr


NEXT_RELEASE = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{}"

def upgrade():
    op.execute("UPDATE rooms SET stage = 'migrated'")
"""


def test_a_later_release_backs_up_without_migrating_and_migrates_what_it_restores(
    store, database, file, tmp_path, monkeypatch
):
    play(store, "BBB222", 1)
    (tmp_path / "later").mkdir()
    (tmp_path / "later/next.py").write_text(NEXT_RELEASE.format(tables.SCHEMA))
    config = databases.alembic_config()
    config.set_main_option("path_separator", "newline")
    config.set_main_option("version_locations", f"%(script_location)s/versions\n{tmp_path}/later")
    monkeypatch.setattr(databases, "alembic_config", lambda: config)

    run("backup", file, "--database", database)
    written = file.read_bytes()
    run("restore", file, "--database", new := f"sqlite:///{tmp_path}/new.db")
    assert [room.stage for room in contents(database)["rooms"]] == ["playing"]
    assert [room.stage for room in contents(new)["rooms"]] == ["migrated"]
    assert file.read_bytes() == written
    assert stat.S_IMODE((tmp_path / "new.db").stat().st_mode) == 0o600
