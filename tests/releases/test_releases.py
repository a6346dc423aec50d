"""What any release has written, every later one opens. Mend a failure here with a migration."""

import json
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

import duskmoot
from tests.releases.players import over, play_until, replay_of, rewind, seen_by
from tests.support.command_line import run, run_json
from tests.support.hosting import Person, Server

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/games.db"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def seen(release):
    return json.loads((release / "seen.json").read_text("utf-8"))


@pytest.fixture
def server(release, seen, database, tmp_path):
    """On SQLite it opens the old file itself. PostgreSQL gets it by a restore."""
    copy = shutil.copyfile(release / "games.db", tmp_path / "games.db")
    if database != f"sqlite:///{copy}":
        run("restore", copy, "--database", database)
    server = Server(database)
    server.now = seen["now"]
    with server:
        yield server


def come_back(server, game):
    people = [Person(server, game["code"], token=known["token"]) for known in game["people"]]
    assert [seen_by(person) for person in people] == [known["sees"] for known in game["people"]]
    return people


def test_this_release_has_its_files():
    assert version("duskmoot") in [folder.name for folder in RELEASES], "see tests/releases/make.py"


def test_every_game_opens_as_it_was_left_and_plays_on(server, seen):
    running = [come_back(server, game) for game in seen["running"].values()]
    for game in seen["finished"].values():
        come_back(server, game)
    assert {name: replay_of(server, name) for name in seen["replays"]} == seen["replays"]

    (narrator,) = come_back(server, seen["narrated"])
    narrator.ask("undo", cue=narrator.get("/cue")["number"])
    assert narrator.get("/cue")["kind"] == "floor"
    host, *_ = come_back(server, seen["lobby"])
    host.ask("start")
    assert host.get()["room"]["stage"] == "playing"

    for paused in (host, *(people[0] for people in running)):
        paused.ask("pause")
    for people in running:
        host, earlier = people[0], people[0].posts
        host.ask("resume")
        play_until(lambda view: view["phase"] != ["night", 1] or over(view), server, host, people)
        if not over(host.view):
            rewind(host, ["night", 1])
        play_until(over, server, host, [host])
        assert set(earlier) <= set(host.posts)
        replay = replay_of(server, host.code)
        assert (replay["hash_matches"], replay["winners"]) == (True, host.view["result"]["winners"])


def test_an_exported_game_opens(release, seen):
    file, replay = (
        release / "exported-game.json",
        seen["replays"][seen["finished"]["mafia"]["code"]],
    )
    assert run_json("replay", "check", file)["hash_matches"]
    shown = run("replay", "show", file).stdout
    assert all(words in shown for words in (*replay["names"], *replay["chat"]))
    assert run_json("replay", "explain", file)


def test_an_exported_setup_deals_what_its_rows_say(release):
    assert run_json("setup", "check", release / "setup.yaml")["errors"] == []
    found = run_json("setup", "tally", release / "setup.yaml", "--players", 9)
    dealt = ["godfather", "#Power", "dr-lecter", "bomber/charlatan", "detective"]
    assert (found["tally"], found["default_seats"]) == (dict.fromkeys(dealt, 1), 4)


def test_a_game_saved_from_python_plays_on(release):
    game = duskmoot.load_game((release / "saved-game.json").read_bytes())
    assert (str(game.phase), len(game.living)) == ("night 1", 8)
    duskmoot.play_out(game, [duskmoot.RandomBot("coin")] * 8)
    assert game.result is not None


def test_a_game_is_deleted_from_a_database_that_its_old_server_may_still_need(
    release, seen, tmp_path
):
    copy, code = shutil.copyfile(release / "games.db", tmp_path / "games.db"), seen["lobby"]["code"]
    tables = "SELECT sql FROM sqlite_master"
    with closing(sqlite3.connect(copy)) as old:
        before = old.execute(tables).fetchall()
        assert run_json("delete", code, "--database", f"sqlite:///{copy}") == {"deleted": code}
        assert old.execute(tables).fetchall() == before
        assert old.execute("SELECT * FROM documents WHERE code = ?", [code]).fetchall() == []
