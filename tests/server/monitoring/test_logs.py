import asyncio
import json
import logging
import os
import subprocess
import sys
from contextlib import closing

import pytest

from duskmoot.rooms.model.room import Room
from duskmoot.server.monitoring import logs
from duskmoot.server.monitoring.redaction import Redactor, room_label
from duskmoot.server.monitoring.repeats import Repeats
from duskmoot.store.rows import StoreError
from duskmoot.store.store import Store
from tests.support import command_line
from tests.support.addresses import NEW_ROOM, Client
from tests.support.hosting import SEED, Person, Site, database_at, refusal

PASSWORD, CHAT, HOOK = "open sesame", "I am the detective", "hooks/T0K3N"
SERVE_WITH_A_FAULT = f"""
from duskmoot.cli import main
from duskmoot.rooms.play import playing

def blurt_out(room, *command, honest=playing.apply, **options):
    honest(room, *command, **options)
    if room.game.phase.number < 2:
        return
    try:
        raise KeyError({CHAT!r})
    except KeyError as error:
        raise ValueError(repr(room.game.state)) from error

playing.apply = blurt_out
main()
"""
KEY = b"key"


def play_until_the_rules_fail(site, webhook):
    headers = {"Duskmoot-Password": PASSWORD}
    opened = site.http.post(f"{site.url}/api/v1/rooms", json=NEW_ROOM, headers=headers)
    host = Person(site, **opened.json())
    players = [host, *(host.invite(f"Player {letter}") for letter in "ABCDEFGHI")]
    host.ask("set-webhook", url=webhook)
    with host.connect() as tab:
        assert tab.ask("say", text=CHAT)["type"] == "done"
        tab.send(f'{{"type": "{CHAT}", "token": "{host.token}"}}')
        assert tab.until("refusal")["reason"] == "malformed"
    site.http.get(f"{site.url}/g/{host.code}/{host.token}?token={host.token}")
    host.ask("start")
    assert refusal(host.close_until, "day 3") == "rules-failed"
    return players


def test_a_game_with_a_failing_rule_leaves_no_secret_in_the_debug_log(tmp_path):
    settings = {
        "DUSKMOOT_PORT": "0",
        "DUSKMOOT_SEED": SEED,
        "DUSKMOOT_DATABASE": database_at(tmp_path),
        "DUSKMOOT_LOG_LEVEL": "debug",
        "DUSKMOOT_LOG_FORMAT": "json",
        "DUSKMOOT_CREATION_PASSWORD": PASSWORD,
        "DUSKMOOT_ALLOW_HOST": "127.0.0.1",
        "DUSKMOOT_LIMIT": "wrong-codes-per-hour=1 sockets=off",
        "DUSKMOOT_TRUSTED_PROXY": "10.0.0.0/8 127.0.0.1",
        "DUSKMOOT_METRICS_PORT": "0",
    }
    command, site = [sys.executable, "-c", SERVE_WITH_A_FAULT, "serve"], Site()
    with (
        (tmp_path / "log").open("w") as file,
        subprocess.Popen(
            command, env=os.environ | settings, stdout=subprocess.PIPE, stderr=file, text=True
        ) as server,
    ):
        try:
            site.port = int(server.stdout.readline().rpartition(":")[2])
            metrics = server.stdout.readline().split()[-1]
            # The server is its own webhook, and refuses what it is sent.
            players = play_until_the_rules_fail(site, f"{site.url}/{HOOK}")
            tried = [Client(site, "192.0.2.1").get("/rooms/BBBBBB").status_code for _ in range(3)]
            assert tried == [404, 429, 429]
            assert "duskmoot_commits_total" in site.http.get(metrics).text
        finally:
            site.hang_up()
            server.terminate()

    log, code = (tmp_path / "log").read_text(), players[0].code
    with closing(Store(database_at(tmp_path))) as store:
        room = Room(code, asyncio.run(store.load(code)))
    roles = {hand.role for hand in room.as_dealt.deal.hands}
    secrets = [code, PASSWORD, CHAT, HOOK, room.game.state.seed, *roles]
    secrets += [player.token for player in players] + [member.token for member in room.members]
    assert len(roles) > 3
    assert [secret for secret in secrets if secret.lower() in log.lower()] == []

    lines = [json.loads(line) for line in log.splitlines()]
    label = command_line.run(
        "label", code.lower(), "--database", database_at(tmp_path)
    ).stdout.strip()
    [failure] = [line for line in lines if line["level"] == "error"]
    assert label in json.dumps(failure)
    assert all(part in failure["exception"] for part in ("blurt_out", "KeyError", "ValueError"))
    joins = [line for line in lines if line.get("route") == "POST /api/v1/rooms/{code}/members"]
    assert [(line["room"], line["status"]) for line in joins] == [(label, 201)] * 9
    [hit] = [line for line in lines if "limit" in line]
    assert (hit["limit"], hit["client"]) == ("wrong-codes-per-hour", "192.0.2.1")


def written(name, message, *args, error=None, **extra):
    failure = error and (type(error), error, None)
    record = logging.getLogger(name).makeRecord(
        name, logging.ERROR, "", 0, message, args, failure, extra=extra
    )
    return logs.Formatter(Redactor(KEY, ["hunter2", None]), as_json=False).format(record)


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("database or disk is full", "database or disk is full"),
        ("room BCDFGH is too new", f"room {room_label(KEY, 'BCDFGH')} is too new"),
        ("no way in with hunter2", "no way in with …"),
        ("cannot parse postgresql://ann:p%40ss@db/games", "cannot parse …"),
        ('invalid input for type integer: "I am the seer"', "invalid input for type integer: …"),
        ("null value in column\nDETAIL: Failing row contains (seer)", "null value in column"),
        ("can't bind " + "a1" * 16, "can't bind …"),
    ],
)
def test_the_databases_words_are_kept_without_its_values(said, kept):
    line = written("duskmoot.store", "it failed: %s", StoreError(said))
    assert f"it failed: StoreError: {kept} [duskmoot.store]" in line


def test_what_libraries_and_errors_say_of_their_values_is_left_out():
    group = ExceptionGroup("seer", [LookupError("seer"), OSError(28, "No space left", "seer")])
    lines = [
        written("asyncio", "Exception in callback deal(seer)\nhandle: <seer>"),
        written("asyncio", "Task <Task result=seer> took long"),
        written("httpx", "%d answers from %s", 3, "seer", role="seer"),
        written("duskmoot.server", "dealt %s", ["seer"], hand={"role": "seer"}),
        written("duskmoot.server", "too few: %d", "seer", "seer"),
        written("duskmoot.server", "it failed", error=group, room="BCDFGH"),
    ]
    assert [line for line in lines if "seer" in line] == []
    assert "3 answers from …" in lines[2]
    assert "OSError: No space left" in lines[-1]
    assert f"room={room_label(KEY, 'BCDFGH')}" in lines[-1]


def test_a_label_cannot_be_worked_out_without_the_database(tmp_path):
    labels = set()
    for name in ("one", "one", "other"):
        Store(url := f"sqlite:///{tmp_path}/{name}.db").close()
        done = command_line.run("label", "BCDFGH", "--database", url)
        assert "no room BCDFGH" in done.stderr
        labels.add(done.stdout)
    assert len(labels) == 2


def test_a_repeated_complaint_is_logged_once_a_minute_with_its_count():
    repeats = Repeats()

    def logged(second, level=logging.ERROR, **fields):
        record = logging.makeLogRecord(
            {"msg": "it failed", "levelno": level, "created": second, **fields}
        )
        return repeats.filter(record) and getattr(record, "repeats", "first")

    assert [logged(second) for second in (0, 1, 59, 60, 61)] == ["first", False, False, 2, False]
    assert [logged(61, room=code) for code in ("BCDFGH", "BCDFGJ")] == ["first"] * 2
    assert [logged(61, logging.INFO) for _ in range(2)] == ["first"] * 2
