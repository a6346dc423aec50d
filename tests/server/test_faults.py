"""Bad requests, bad clients, bad rules and a bad database."""

import json
import re
import socket
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import replace
from sqlalchemy import text
from websockets.frames import Frame, Opcode

import duskmoot
from duskmoot.engine.base.tagged import members
from duskmoot.engine.procedure import day
from duskmoot.protocol.requests import Request
from duskmoot.rooms.live import after_change, subscriber
from duskmoot.rooms.model.interventions import Intervention
from duskmoot.rooms.play import bot_words
from duskmoot.rooms.requests import dispatch
from duskmoot.rulesets import RULESETS
from duskmoot.server import pages
from duskmoot.store.rows import StoreError
from duskmoot.wording import Speaker
from tests.support.hosting import Person, envelope, refusal, wait_until
from tests.support.tables import CAST, DAY_SECONDS, DAY_START, ballots

MALFORMED = [
    "",
    "{",
    "[]",
    "[" * 100_000,
    b"\xff\xfe",
    '{"type": "request", "id": "x", "request": {"type": "say", "text": "\\ud800"}}',
    json.dumps(envelope("fly")),
    json.dumps(envelope("act", step=1, ability="vote", choices=[True])),
    json.dumps(envelope("act", step=1, ability="vote", choices=[1.5])),
    json.dumps(envelope("act", step=1, ability="vote", choices=[1] * 1000)),
    json.dumps(envelope("act", step=1, ability="vote", choices=[1], bribe=5)),
    json.dumps(envelope("act", ability="vote", choices=[1])),
    json.dumps(envelope("pause", "x" * 65)),
]


def test_malformed_requests_are_refused_and_change_nothing(server):
    host, _ = server.seat(CAST, options=DAY_START)
    url = f"{server.url}/api/v1/rooms/{host.code}/requests"
    headers = {"Authorization": f"Bearer {host.token}", "Content-Type": "application/json"}
    with host.connect() as tab:
        before = host.get()
        for body in MALFORMED:
            tab.send(body)
            assert tab.receive()["reason"] == "malformed", body[:80]
            response = server.http.post(url, content=body, headers=headers)
            assert (response.status_code, response.json()["reason"]) == (400, "malformed"), body[
                :80
            ]
        response = server.http.post(url, content=b" " * 2_100_000, headers=headers)
        assert (response.status_code, response.json()["reason"]) == (413, "too-large")
        assert tab.ask("fly", id="mine")["id"] == "mine"
        assert host.get() == before


def test_illegal_moves_are_refused_with_their_reason(server):
    host, _ = server.seat(CAST, options=DAY_START)
    tries = [("vote", 0), ("vote", 99), ("vote", -1), ("vote", "1"), ("vote", 1, 2), ("kill", 1)]
    assert [refusal(host.act, *move) for move in tries] == [
        "seat-not-offered",
        *["choice-not-offered"] * 3,
        "too-many-choices",
        "no-such-prompt",
    ]
    assert ballots(host) == {}


def test_a_repeated_request_is_done_once(server):
    host, players = server.seat(CAST, options=DAY_START)
    for _ in range(2):
        host.ask("say", id="post", text="once")
        host.act("vote", 1, id="first vote")
        host.act("vote", 2, id="second vote")
    host.act("vote", 1, id="first vote")
    players[1].ask("say", id="post", text="an id belongs to its sender")
    assert (ballots(host), len(host.posts), host.facts.count("voted")) == ({0: [2]}, 2, 2)


def test_a_socket_with_no_right_to_the_room_is_told_so(server):
    host = server.open_room()
    with Person(server, host.code, token="guess").connect() as tab:
        assert tab.frames[0]["reason"] == "unknown-token"
    with Person(server, "AAAAAA").connect() as tab:
        assert tab.frames[0]["reason"] == "no-such-room"
    with host.passer_by().connect() as tab:
        assert tab.ask("say", text="hi")["reason"] == "unknown-token"
    with host.invite("Ann").connect() as tab:
        tab.send(envelope("leave"))
        assert tab.until("done", "goodbye")["type"] == "done"
        assert tab.receive()["type"] == "goodbye"


def test_a_client_that_stops_reading_is_dropped_and_delays_nobody(server, monkeypatch):
    monkeypatch.setattr(subscriber, "MAX_BACKLOG", 10)
    host = server.open_room(settings={"forum": True})
    ann = host.invite("Ann")
    with ann.connect(sock=_tiny_socket(server), max_queue=1, close_timeout=0):
        posts = 0
        while _online(server, ann):
            host.say("𝕏" * 20_000)
            posts += 1
            assert posts < 500
    with ann.connect() as tab:
        assert tab.projection["posts"][-1]["number"] == posts


def _tiny_socket(server):
    stalled = socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stalled.connect(("127.0.0.1", server.port))
    return stalled


def _online(server, person):
    return person.member in server.manager.live_rooms[person.code].present()


def test_a_client_that_pings_and_never_reads_is_hung_up_on(server):
    host = server.open_room()
    with host.connect(sock=_tiny_socket(server), max_queue=1, close_timeout=0) as tab:
        host.say("With two frames unread,")
        host.say("the client reads no more.")
        pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 1000
        with pytest.raises(OSError):  # noqa: PT011, PT012
            for _ in range(500):
                tab.socket.socket.sendall(pings)


def test_a_client_that_speaks_and_then_answers_no_ping_is_hung_up_on(server, monkeypatch):
    host = server.open_room()
    for setting in ("ws_ping_interval", "ws_ping_timeout"):
        monkeypatch.setattr(server._server.config, setting, 0.3)
    with host.connect(max_queue=1, close_timeout=0) as tab:
        # With these answers unread, the client reads no more.
        for _ in range(3):
            tab.send({"type": "ping"})
        wait_until(lambda: not _online(server, host))


def test_a_game_with_a_full_log_stops_until_it_is_rewound(server, monkeypatch):
    host, _ = server.seat(CAST, options=DAY_START)
    host.act("vote", 1)
    monkeypatch.setattr(
        after_change, "MAX_EVENTS", len(server.manager.live_rooms[host.code].room.log.events)
    )
    assert refusal(host.act, "vote", 2) == "log-full"
    host.say("talk goes on")
    server.advance(DAY_SECONDS)
    assert (host.phase, host.get()["countdown"]["ends_at"]) == ("day 1", None)
    host.ask("rewind", phase=["day", 1], learned=host.get("/rewind-points")[0]["learned"])
    assert ballots(host) == {}


def test_a_player_whose_return_could_not_be_stored_is_not_idled_out(server, monkeypatch):
    idling = {"idling": {"offline_seconds": 60}}
    host, _ = server.seat("citizen " * 6 + "mafia", options=DAY_START, settings=idling)
    with monkeypatch.context() as patch:
        patch.setattr(server.manager.store._writer, "write", lambda changes: [StoreError("away")])
        tab = host.connect()
    with tab:
        server.advance(60)
        assert (0 in host.living, 1 in host.living) == (True, False)


def test_a_fault_in_the_rules_pauses_that_game_alone_with_its_data_whole(server, monkeypatch):
    broken, players = server.seat(CAST, options=DAY_START)
    sound, _ = server.seat(CAST, options=DAY_START)
    players[0].act("vote", 6)
    honest = day.condemn

    def crash_after_a_verdict(table, seats):
        honest(table, seats)
        assert not seats, "a defect"

    with monkeypatch.context() as patch:
        patch.setattr(day, "condemn", crash_after_a_verdict)
        server.advance(DAY_SECONDS)
        assert broken.get()["countdown"]["fault"]
        assert refusal(broken.close_step) == "rules-failed"
    assert (sound.phase, broken.phase, ballots(broken)) == ("night 1", "day 1", {0: [6]})
    assert broken.facts[-2:] == ["voted", "rules-failed"]
    broken.ask("resume")
    server.advance(0)
    assert (broken.phase, 6 in broken.living) == ("night 1", False)


def test_while_the_database_fails_nothing_is_acknowledged_or_shown(server):
    host, _ = server.seat(CAST, options=DAY_START)

    def rename(table, to):
        with server.manager.store.engine.begin() as connection:
            connection.execute(text(f"ALTER TABLE {table} RENAME TO {to}"))

    with host.connect() as tab:
        # The last that a vote writes to.
        rename("tallies", "mislaid")
        try:
            answer = tab.ask("act", id="vote", step=host.step, ability="vote", choices=[1])
        finally:
            rename("mislaid", "tallies")
        assert (answer["reason"], len(tab.frames), ballots(host)) == ("database-failed", 2, {})
        tab.ask("act", id="vote", step=host.step, ability="vote", choices=[1])
        assert tab.projection["view"]["polls"][0]["votes"] == {"0": [1]}


def test_a_room_saved_by_a_newer_version_is_left_alone(own_server):
    host = own_server.open_room()
    with own_server.manager.store.engine.begin() as connection:
        connection.execute(text("UPDATE documents SET format = format + 1"))
    own_server.restart()
    assert refusal(host.get) == "database-failed"


def test_a_game_from_before_an_option_existed_plays_on(own_server):
    host, _ = own_server.seat(CAST, options=DAY_START)

    def forget(room):
        charter = room.as_dealt.charter
        options = {name: v for name, v in charter.options.items() if name != "night_seconds"}
        room.put("dealing", replace(room.as_dealt, charter=replace(charter, options=options)))

    own_server.run(own_server.manager.change(host.code, "test", forget))
    own_server.restart(outage=DAY_SECONDS)
    assert host.phase == "night 1"


def test_the_client_is_served_for_its_own_addresses_only(server, tmp_path, monkeypatch):
    static = tmp_path / "static"
    static.mkdir()
    (static / "index.html").write_text("the app")
    (tmp_path / "secret.txt").write_text("no")
    monkeypatch.setattr(pages, "STATIC", static)
    for path in ("/", "/g/ABCDEF"):
        response = server.http.get(server.url + path)
        assert (response.text, response.headers["referrer-policy"]) == ("the app", "no-referrer")
    again = server.http.get(server.url, headers={"If-None-Match": response.headers["etag"]})
    assert again.status_code == 304
    for path in ("/%2e%2e/secret.txt", "/assets/gone.js", "/api/v1/nothing"):
        assert server.http.get(server.url + path).json()["reason"] == "not-found"
    assert "/api/v1/rooms" in server.call("/schema/openapi.json")["paths"]


def test_every_request_has_a_handler():
    assert set(get_args(Request)) <= set(dispatch._RULES)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_refusal_and_announcement_has_words(ruleset):
    packages = [Path(duskmoot.__file__).with_name(name) for name in ("server", "rooms", "protocol")]
    source = "".join(file.read_text() for package in packages for file in package.rglob("*.py"))
    keys = {f"refused-{reason}" for reason in re.findall(r'Error\(\s*"([a-z-]+)"', source)}
    keys |= set(re.findall(r'Text\(\s*"([a-z-]+)"', source))
    keys |= {fact.__struct_config__.tag for fact in members(Intervention)}
    assert len(keys) > 100
    # The server words the bots' own texts itself, from a catalogue that no browser loads.
    speakers = RULESETS[ruleset].speaker(), Speaker(bot_words._catalogue)
    assert [key for key in keys if not any(each.knows(key) for each in speakers)] == []
