import json

import pytest

from duskmoot.records import read_record, write_record
from duskmoot.records.files import MAX_BYTES
from duskmoot.scripts import parse_scripts, play_script
from tests.support.hosting import Server, refusal
from tests.support.records import recorded
from tests.support.replays import DOCTOR, MAFIA, SAVED, reach_the_night, vote_out_the_mafia


def upload(server, content):
    return server.http.post(f"{server.url}/api/v1/replays", content=content)


def chat_seen_by(server, code, viewer):
    steps = server.call(f"/replays/{code}/views/{viewer}")["steps"]
    return [(step["phase"], remark["text"]) for step in steps for remark in step["chat"]]


def test_an_overseer_gets_explanations_at_once_and_others_only_after_the_game(server):
    host, players = reach_the_night(server, part="overseer")
    assert host.get("/explanations") == {"phases": []}
    host.close_until("day 2")
    [night] = host.get("/explanations")["phases"]
    assert [explanation["topic"] for explanation in night["explanations"]] == ["survival"]
    for outsider in (players[DOCTOR], host.passer_by()):
        assert refusal(outsider.get, "/explanations") == "not-all-seeing"
    for part in ("", "/views/all", "/file"):
        assert refusal(server.call, f"/replays/{host.code}{part}") == "not-over"
    assert refusal(server.call, f"/replays/{host.code}/script", phase="night 1") == "not-over"
    vote_out_the_mafia(host, players)
    assert host.passer_by().get("/explanations")["phases"][0] == night
    assert server.call(f"/replays/{host.code.lower()}")["sides"] == ["citizens"]


def test_a_host_who_plays_gets_no_explanations_during_the_game(server):
    host, _ = reach_the_night(server)
    assert refusal(host.get, "/explanations") == "not-all-seeing"


def test_an_exported_game_looks_the_same_on_another_server_and_after_its_restart(server, tmp_path):
    host, players = reach_the_night(server)
    host.ask("pause")
    host.ask("resume")
    vote_out_the_mafia(host, players)
    file = server.http.get(f"{server.url}/api/v1/replays/{host.code}/file").content
    with Server(tmp_path) as elsewhere:
        name = upload(elsewhere, file).json()["id"]
        assert upload(elsewhere, file).json()["id"] == name
        elsewhere.restart()
        for viewer in ("all", "public", DOCTOR):
            there = elsewhere.call(f"/replays/{name}/views/{viewer}")
            assert there == server.call(f"/replays/{host.code}/views/{viewer}")
        assert chat_seen_by(elsewhere, name, MAFIA) == [(["night", 1], "I’ll take <b>P4</b>.")]
        assert chat_seen_by(elsewhere, name, DOCTOR) == []
        assert refusal(elsewhere.call, f"/rooms/{name}") == "no-such-room"


def test_what_was_rewound_is_not_in_the_record_and_its_script_still_plays(server):
    host, players = reach_the_night(server)
    host.close_until("day 2")
    host.ask("rewind", phase=["night", 1], learned=list(range(len(players))))
    players[MAFIA].act("kill", SAVED)
    vote_out_the_mafia(host, players)
    text = server.call(f"/replays/{host.code}/script", phase="day 2")["text"]
    playback = play_script(parse_scripts(text)[0])
    assert "save" not in text
    assert not text.startswith("#")
    assert (playback.failure, playback.report()["deaths"]) == (None, ["P4", "P2"])


def test_a_game_dealt_in_a_lobby_passes_the_check_of_its_deal(server):
    host = server.open_room("mafia/quick")
    host.ask("add-bots", count=5, bot="random")
    host.ask("start")
    published = host.view["seed_hash"]
    while host.view["step"]:
        server.advance(3600)
    check = server.call(f"/replays/{host.code}")["check"]
    assert check["published"] == published
    assert (check["hash_matches"], check["deal_matches"]) == (True, "yes")
    file = server.http.get(f"{server.url}/api/v1/replays/{host.code}/file").content
    assert read_record(file).names[0] == "Host"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file[:-100], "record-damaged"),
        (lambda file: json.dumps(json.loads(file) | {"version": 2}), "record-newer"),
        (lambda file: b"ruleset: mafia", "record-foreign"),
        (lambda file: file + b" " * MAX_BYTES, "too-large"),
    ],
)
def test_a_spoiled_file_is_refused(server, spoil, reason):
    response = upload(server, spoil(write_record(recorded(players=6))))
    assert (response.is_client_error, response.json()["reason"]) == (True, reason)


def test_what_a_replay_does_not_have_is_not_found(server):
    name = upload(server, write_record(recorded(players=6))).json()["id"]
    assert refusal(server.call, f"/replays/{name}/views/6") == "not-in-replay"
    assert refusal(server.call, f"/replays/{name}/script", phase="dusk") == "not-in-replay"
    assert refusal(server.call, "/replays/import-0") == "no-such-replay"
