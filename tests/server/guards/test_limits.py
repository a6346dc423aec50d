import asyncio
import json
import re
import socket
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import replace
from threading import Event

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from duskmoot.rulesets import RULESETS
from duskmoot.server.guards import buckets, guard
from tests.support.addresses import Client, receive, verdict
from tests.support.hosting import PATIENCE, Server, wait_until

TOO_MANY_GUESSES = (429, "too-many-guesses")


def close_code(opened):
    with pytest.raises(ConnectionClosed) as closed:
        opened.recv(PATIENCE)
    return closed.value.rcvd.code


@pytest.fixture(autouse=True)
def _sockets_are_given_back(strict):
    yield
    wait_until(lambda: strict.app.state.guard.sockets == 0)
    assert not strict.app.state.guard._held


def test_requests_past_the_rate_are_told_when_to_come_back(strict, newcomer, room):
    client = newcomer()
    assert {client.get("/server").status_code for _ in range(120)} == {200}
    refused = client.get("/server")
    assert (verdict(refused), refused.headers["retry-after"]) == ((429, "too-many-requests"), "1")
    with pytest.raises(InvalidStatus) as handshake:
        client.first_frame(*room)
    response = handshake.value.response
    assert (response.status_code, response.headers["retry-after"]) == (429, "1")
    assert newcomer().get("/server").status_code == 200
    strict.advance(1)
    assert [client.get("/server").status_code for _ in range(3)] == [200, 200, 429]


def test_lobbies_come_back_evenly_over_the_hour(strict, newcomer):
    client = newcomer()
    assert [client.open_room().status_code for _ in range(2)] == [201, 201]
    refused = client.open_room()
    assert (verdict(refused), refused.headers["retry-after"]) == ((429, "too-many-lobbies"), "1800")
    assert refused.json()["text"]["args"] == {"seconds": 1800}
    strict.advance(1799)
    assert client.open_room().status_code == 429
    strict.advance(1)
    assert client.open_room().status_code == 201


def test_an_import_counts_once_for_each_mebibyte(newcomer):
    small, large, unmeasured = newcomer(), newcomer(), newcomer()

    def upload(client, content=b"{}"):
        return client.request("POST", "/replays", content=content).status_code

    assert [upload(small) for _ in range(4)] == [400, 400, 400, 429]
    assert [upload(large, b" " * 2_200_000), upload(large)] == [400, 429]
    assert [upload(unmeasured, iter([b"{}"])), upload(unmeasured)] == [400, 429]


def routes_that_take_a_code(app):
    for route in app.routes:
        path = route.path_format.removeprefix("/api/v1")
        if path.startswith(("/rooms/{", "/replays/{")):
            path = re.sub(r"\{\w+\}", "{code}", path, count=1).replace("{topic}", "rules")
            for method in route.methods - {"OPTIONS"}:
                yield method, re.sub(r"\{(?!code)\w+\}", "0", path) + "?phase=day+1"


def test_every_route_that_takes_a_code_counts_a_wrong_one_and_then_gives_no_hint(
    strict, newcomer, room
):
    bodies = {
        "members": {"name": "Ann"},
        "claims": {"invitation": "guess"},
        "requests": {"type": "request", "id": "1", "request": {"type": "pause"}},
    }
    routes = list(routes_that_take_a_code(strict.app))
    assert len(routes) >= 20
    for method, path in routes:
        client, body = newcomer(), bodies.get(re.split("[/?]", path)[-2])
        wrong, right = path.format(code="BBBBBB"), path.format(code=room[0])
        tried = [client.request(method, wrong, json=body).status_code for _ in range(3)]
        assert tried == [404] * 3, path
        for target, token in [(wrong, None), (right, None), (right, "guess"), (wrong, room[1])]:
            assert verdict(client.request(method, target, token, json=body)) == TOO_MANY_GUESSES


def test_wrong_tokens_links_and_sockets_count_as_guesses_but_keep_no_member_out(newcomer, room):
    client, (code, token) = newcomer(), room
    assert client.first_frame("BBBBBB") == "no-such-room"
    assert client.first_frame(code, "guess") == "unknown-token"
    claim = client.request("POST", f"/rooms/{code}/claims", json={"invitation": "guess"})
    assert verdict(claim) == (401, "unknown-invitation")
    assert verdict(client.get(f"/rooms/{code}")) == TOO_MANY_GUESSES
    for tried in [("BBBBBB",), (code,), (code, "guess")]:
        with client.greet(*tried) as refused:
            assert (refused.first["type"], refused.first["reason"]) == (
                "refusal",
                "too-many-guesses",
            )
            assert close_code(refused) == 1013
    assert client.get(f"/rooms/{code}", token).status_code == 200
    assert client.first_frame(code, token) == "snapshot"


@pytest.mark.parametrize(
    ("guesser", "same", "other"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "2001:db8:0:2::1"),
        ("192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"),
        ("192.0.2.3", "192.0.2.4, 192.0.2.3", "192.0.2.3, 192.0.2.4"),
        ("nonsense", "more nonsense", "192.0.2.5"),
    ],
)
def test_who_counts_as_the_same_client(strict, guesser, same, other):
    for _ in range(3):
        Client(strict, guesser).get("/rooms/BBBBBB")
    assert [Client(strict, a).get("/rooms/BBBBBB").status_code for a in (same, other)] == [429, 404]


@pytest.mark.parametrize("proxies", [(), ("192.0.2.0/24",)])
def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(tmp_path, strict, proxies):
    with Server(tmp_path, quotas=strict.config.quotas, trusted_proxies=proxies) as server:
        tried = [Client(server, f"203.0.113.{n}").get("/rooms/BBBBBB") for n in range(4)]
        assert [response.status_code for response in tried] == [404, 404, 404, 429]


def test_a_socket_that_never_says_hello_is_closed(newcomer, room):
    with newcomer().dial(room[0]) as silent, pytest.raises(ConnectionClosed):
        silent.recv(PATIENCE)


def test_silent_sockets_count_for_their_address_and_for_the_server(
    strict, newcomer, room, monkeypatch
):
    patient = replace(strict.config.quotas, greeting_seconds=PATIENCE)
    monkeypatch.setattr(strict.app.state.guard, "quotas", patient)
    first, second, third = newcomer(), newcomer(), newcomer()
    with ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(first.dial(room[0]))
        with first.dial(room[0]) as refused:
            assert (receive(refused)["reason"], close_code(refused)) == ("too-many-sockets", 1013)
        for client in [second] * 4 + [third]:
            stack.enter_context(client.dial(room[0]))
        with third.dial(room[0]) as refused:
            assert (receive(refused)["reason"], close_code(refused)) == ("too-many-visitors", 1013)
    wait_until(lambda: strict.app.state.guard.sockets == 0)
    assert first.first_frame(*room) == "snapshot"


def test_a_crowd_of_onlookers_keeps_no_member_out(newcomer, room):
    crowd, member, (code, token) = newcomer(), newcomer(), room
    with crowd.greet(code), crowd.greet(code), ExitStack() as stack:
        assert newcomer().first_frame(code) == "too-many-watchers"
        frames = [stack.enter_context(member.greet(code, token)).first for _ in range(4)]
        assert [frame["type"] for frame in frames] == ["snapshot"] * 3 + ["refusal"]


def test_frames_past_the_rate_wait_and_none_is_lost(newcomer, room):
    with newcomer().greet(*room) as hasty:
        began = time.monotonic()
        for _ in range(302):
            hasty.send(json.dumps({"type": "ping"}))
        assert [receive(hasty)["type"] for _ in range(302)] == ["pong"] * 302
        # Two frames more than the allowance, at five a second.
        assert time.monotonic() - began > 0.35


def test_the_sockets_of_one_address_share_a_rate_of_frames(strict):
    delay = strict.app.state.guard.frame_delay
    delays = [delay("192.0.2.9", buckets.Bucket()) for _ in range(20_000)]
    assert (max(delays[:12_000]), delays[-1] > 0) == (0, True)
    assert delay("192.0.2.10", buckets.Bucket()) == 0


def test_a_frame_that_is_too_large_closes_its_socket(newcomer, room):
    with newcomer().greet(*room) as opened:
        opened.send(" " * 1001)
        assert close_code(opened) == 1009


def test_a_connection_that_never_finishes_its_headers_is_closed(strict):
    whole = b"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n"
    with ExitStack() as stack:
        silent, slow, later, endless = (
            stack.enter_context(socket.create_connection(("127.0.0.1", strict.port), PATIENCE))
            for _ in range(4)
        )
        slow.sendall(whole[:-2])
        later.sendall(whole + whole[:-2])
        endless.sendall(whole[:-2] + b"Padding: " + b"x" * 66_000)
        heard = [each.makefile("rb").read() for each in (silent, slow, later, endless)]
    assert [answer[9:12] for answer in heard] == [b"", b"", b"200", b"400"]


def test_one_address_gets_only_its_share_of_the_simulations(strict, newcomer, monkeypatch):
    # With no places in the queue, whatever gets past the guard is answered 503.
    monkeypatch.setattr(strict.app.state.studio.allowance, "queue", 0)

    def ask(client, text):
        return client.request("POST", "/studio/balance", json={"text": text}).status_code

    client, code = newcomer(), newcomer().open_room().json()["code"]
    assert [ask(client, text) for text in "abacb"] == [503, 503, 503, 429, 503]
    assert verdict(client.get(f"/rooms/{code}/balance")) == (429, "studio-busy")
    assert ask(newcomer(), "c") == 503
    strict.advance(5)
    assert ask(client, "c") == 503


def test_an_editor_counts_as_one_simulation(strict, newcomer, monkeypatch):
    monkeypatch.setattr(strict.app.state.studio.allowance, "queue", 0)
    client = newcomer()

    def ask(editor, text):
        path = f"/studio/balance?editor={editor}"
        return client.request("POST", path, json={"text": text}).status_code

    assert [ask(*each) for each in ("xa", "xb", "xc", "yd", "ze")] == [503, 503, 503, 503, 429]


def test_one_address_gets_only_its_share_of_the_checks(strict, newcomer, monkeypatch):
    finish = Event()

    async def slow_review(text, client):
        await asyncio.to_thread(finish.wait, PATIENCE)
        return {}

    monkeypatch.setattr(strict.app.state.studio, "review", slow_review)

    def ask(client):
        return client.request("POST", "/studio/review", json={"text": ""}).status_code

    client = newcomer()
    with ThreadPoolExecutor() as threads:
        asked = [threads.submit(ask, each) for each in (client, client, client, newcomer())]
        wait(asked, return_when=FIRST_COMPLETED)
        finish.set()
        assert (sorted(a.result() for a in asked[:3]), asked[3].result()) == ([200, 200, 429], 200)
    assert ask(client) == 200


def test_only_so_many_clients_are_remembered_and_the_quietest_goes_first(monkeypatch):
    monkeypatch.setattr(buckets, "MAX_CLIENTS", 3)
    rate = buckets.Rate(1, 60)
    for client in "abcad":
        rate.spend(rate.bucket(client), 0)
    assert (len(rate), [rate.wait(client, 0) for client in "abcd"]) == (3, [120, 0, 60, 60])


def test_a_clock_that_is_set_back_lengthens_no_wait():
    rate = buckets.Rate(1, 60)
    rate.spend(rate.bucket("a"), 5000)
    assert [rate.wait("a", now) for now in (1000, 1060)] == [60, 0]


def test_every_limit_is_worded():
    speaker = RULESETS["mafia"].speaker()
    assert [r for r in guard._REASONS.values() if not speaker.knows(f"refused-{r}")] == []
