"""The Python client and the example agent, against a real server."""

import json
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.sync.server import serve

from duskmoot import DuskmootError, RefusedError, StaleCommandError
from duskmoot.agents import client
from duskmoot.agents.client import requests, retries
from duskmoot.rooms.model.quotas import Quotas
from tests.support.agents import relay
from tests.support.hosting import PATIENCE, Server, wait_until
from tests.support.tables import CAST, DAY_START, ballots

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("agents")) as running:
        yield running


def enter(person, address=None, **options):
    link = f"{address or person.site.url}/g/{person.code}#token={person.token}"
    return client.join(link, **options)


def prompt(room, ability="vote"):
    return next(prompt for prompt in room.prompts if prompt.ability == ability)


def test_an_agent_whispers_and_leaves_a_will(server):
    host, players = server.seat(CAST, options={**DAY_START, "whispers": "silent", "wills": True})
    with enter(host) as room:
        room.whisper(2, "Psst")
        room.write_will("Avenge me.")
        assert (room.snapshot.posts[-1].to, room.snapshot.me.will) == (2, "Avenge me.")
    assert players[2].posts == ["Psst"]


def test_the_example_agent_joins_by_code_and_plays_a_whole_game(server):
    host = server.open_room("mafia/nightless", part="overseer")
    command = [EXAMPLES / "agent.py", host.code.lower(), "--server", server.url, "--name", "Ada"]

    def idle():
        return all(p["answered"] or not p["awaited"] for p in host.get("/views/0")["prompts"])

    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as agent:
        try:
            wait_until(lambda: host.posts)
            host.ask("add-bots", count=4, bot="random")
            host.ask("start")
            while host.view["step"]:
                wait_until(idle)
                server.advance(600)
            printed = agent.communicate(timeout=PATIENCE)[0]
        finally:
            agent.kill()
    assert agent.returncode == 0
    assert "Ada votes against" in printed
    assert printed.splitlines()[-1].startswith("The game is over.")


def test_a_room_is_entered_by_link_code_personal_link_and_invitation(server):
    with client.open_room(server.url, "Host", EXAMPLES / "setups/friday-night.yaml") as host:
        assert host.snapshot.room.setup.name == "Friday night"
        client.join(host.link, "Ann").close()
        with client.join(f" {host.code.lower()}", "Bo", server=server.url, part="spectator") as bo:
            invitation = bo.ask(requests.MoveSeat()).invitation
        with client.join(f"{host.link}#claim={invitation}") as moved:
            assert moved.snapshot.me == bo.snapshot.me
        with client.join(moved.personal_link) as back, client.join(host.link) as watcher:
            assert (back.snapshot.me, watcher.snapshot.me) == (bo.snapshot.me, None)
        members = next(host.follow()).room.members
    assert [(m.name, m.seat) for m in members] == [("Host", 0), ("Ann", 1), ("Bo", None)]
    with pytest.raises(RefusedError, match="unknown token"):
        client.join(bo.personal_link)


@pytest.mark.parametrize("room", ["BCDFGH", "games.example/g/BCDFGH", "http://127.0.0.1/g/", ""])
def test_what_names_no_room_on_a_server_is_refused(room):
    with pytest.raises(DuskmootError, match=r"https://games\.example"):
        client.join(room, "Ann")


def test_a_refusal_has_its_reason_its_words_and_its_details(server):
    with pytest.raises(RefusedError, match="bad setup") as refused:
        client.open_room(server.url, "Host", client.settings.Uploaded("ruleset: chess"))
    assert "chess" in refused.value.__notes__[0]
    host, _ = server.seat(CAST, options=DAY_START)
    with enter(host) as room:
        with pytest.raises(RefusedError) as refused:
            room.act(prompt(room), 0)
        assert refused.value.reason == "seat-not-offered"
        assert room.describe(refused.value.text) == "You cannot choose Host for that."
        assert "Host" in room.describe(refused.value.text, "ru")
        assert not room.describe(refused.value.text, "ru").isascii()


def test_answers_count_and_a_slow_one_never_lands_in_a_later_step(server):
    host, _ = server.seat(CAST, options=DAY_START)
    with enter(host) as room:
        first = prompt(room)
        room.act(first, 2)
        assert (ballots(host), prompt(room).chosen) == ({0: [2]}, (2,))
        room.decline(first)
        assert ballots(host) == {0: []}
        room.withdraw(first)
        assert ballots(host) == {}
        host.close_until("day 2")
        assert str(next(room.follow()).view.phase) == "day 2"
        with pytest.raises(StaleCommandError):
            room.act(first, 2)


def test_following_yields_on_a_change_and_else_only_after_its_timeout(server):
    host = server.open_room()
    with enter(host) as room:
        changes, ticks = room.follow(), room.follow(timeout=0.01)
        assert next(changes) is next(ticks) is next(ticks)
        threading.Timer(0.05, host.say, ["Anybody?"]).start()
        assert [post.text for post in next(changes).posts] == ["Anybody?"]


def test_a_request_whose_answers_are_lost_is_sent_again_and_counts_once(server):
    host, losses = server.open_room(), [b'"type":"done"'] * 2
    with relay(server, losses) as address, enter(host, address) as room:
        room.say("Once.")
        assert [post.text for post in room.snapshot.posts] == ["Once."]
    assert (losses, host.posts) == ([], ["Once."])


def test_a_join_whose_answer_is_lost_is_not_made_twice(server):
    host = server.open_room()
    with relay(server, [b"201 Created"]) as address, pytest.raises(client.UnreachableError):
        client.join(host.code, "Ann", server=address)
    assert [member["name"] for member in host.get()["room"]["members"]] == ["Host", "Ann"]


def test_a_request_too_large_for_a_frame_still_arrives(server):
    with enter(server.open_room()) as room:
        room.ask(requests.WriteNotes("ж" * 20_000))
        assert room.snapshot.me.notes == "ж" * 20_000


def test_a_restart_is_waited_out_but_not_for_ever(tmp_path):
    with Server(tmp_path) as server:
        host = server.open_room()
        patient, hasty = enter(host), enter(host, patience=0.2)
        server.stop()
        with hasty, pytest.raises(client.UnreachableError):
            hasty.say("Too soon.")
        threading.Timer(0.1, server.start).start()
        with patient:
            patient.say("Still here.")
        assert host.posts == ["Still here."]


def test_a_newer_server_s_fields_frames_and_facts_are_tolerated(server):
    lasts = {"type": "lasts", "seconds": 90}
    host, _ = server.seat(CAST, options=DAY_START, settings={"pace": {"day": lasts}})
    snapshot = host.get()
    pace = snapshot["room"]["settings"]["pace"]
    for grown in (snapshot, snapshot["room"]["surprise"], pace, pace["day"], snapshot["view"]):
        grown["mood"] = {"of": ["tomorrow"]}
    line = snapshot["log"][-1] | {"fact": "eclipsed", "text": {"type": "text", "key": "eclipsed"}}
    update = {"type": "update", "now": 1, "log": [line], "omens": 3}

    def newer(socket):
        socket.recv()
        for frame in ({"type": "banner"}, snapshot, {"type": "weather", "log": 1}, update):
            socket.send(json.dumps(frame))
        assert list(socket) == []

    with serve(newer, "127.0.0.1", 0) as mock:
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        with enter(host, f"http://127.0.0.1:{mock.socket.getsockname()[1]}") as room:
            latest = next(seen for seen in room.follow() if seen.log[-1].fact == "eclipsed")
    assert latest.room.settings.pace.day.seconds == 90
    assert len(latest.log) == len(snapshot["log"]) + 1


def test_deleting_a_game_ends_it_for_those_who_follow(server):
    with client.open_room(server.url, "Host", "mafia/quick") as host:
        guest = client.join(host.link, "Ann")
        with pytest.raises(RefusedError, match="hosts only"):
            guest.delete()
        host.delete()
    with guest, pytest.raises(RefusedError, match="no such room"):
        list(guest.follow())


def test_a_password_is_sent_and_limits_are_waited_out(tmp_path, monkeypatch):
    quotas, password = Quotas(lobbies_per_hour=1, sockets_per_address=1), "گذر 100%"
    with Server(tmp_path, creation_password=password, quotas=quotas) as server:
        waits = []

        def sleep(seconds):
            waits.append(seconds)
            first.close()
            server.advance(seconds)

        clock = SimpleNamespace(sleep=sleep, monotonic=lambda: server.now / 1000)
        monkeypatch.setattr(retries, "time", clock)

        def open_room(**options):
            return client.open_room(server.url, "Host", "mafia/quick", **options)

        with pytest.raises(RefusedError, match="password needed"):
            open_room()
        first = open_room(password=password)
        with pytest.raises(RefusedError, match="too many lobbies"):
            open_room(password=password)
        assert waits == []
        client.join(first.link).close()
        assert waits[0] >= 1
        open_room(password=password, patience=4000).close()
        assert 3000 < max(waits) < 3601


def test_a_program_says_that_it_is_ready_and_the_night_ends(server):
    host = server.open_room("werewolf/default")
    host.ask("set-options", options={"end_night_when_ready": True})
    host.ask("add-bots", count=7)
    host.ask("start")
    server.advance(10)
    assert host.phase == "night 1"
    with enter(host) as room:
        ready = prompt(room, "ready-for-dawn")
        assert room.describe(ready) == "Ready for the morning"
        room.act(ready)
    server.advance(4)
    assert host.phase == "day 1"
