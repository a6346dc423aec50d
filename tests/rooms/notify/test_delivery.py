"""What is sent to other hosts arrives once, in order, and on the terms that those hosts set."""

import json
import time
from base64 import urlsafe_b64decode
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from duskmoot.engine.base.text import Text
from duskmoot.engine.procedure.bulletins import Bulletin, Published
from duskmoot.rooms.notify import notifier, push
from tests.support.command_line import run
from tests.support.hosting import Person, Server, ServerProcess, wait_until
from tests.support.receivers import Receiver, Subscription
from tests.support.tables import CAST, DAY_START

LOCAL = ("127.0.0.1",)
PAUSED = "Host pauses the game."
LONG_DAYS = {"pace": {"day": {"type": "lasts", "seconds": 7 * 86_400}}}


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, allowed_hosts=LOCAL) as running:
        yield running


@pytest.fixture
def receiver(server):
    with Receiver(server) as running:
        yield running


def hooked(server, receiver):
    host, players = server.seat(CAST, options=DAY_START, settings=LONG_DAYS)
    host.ask("set-webhook", url=f"{receiver.url}/hook")
    assert len(receiver.posts()) == 1
    return host, players


def webhook_state(host):
    room = host.get()["room"]
    return room["webhook"], room["webhook_fault"]


@pytest.mark.parametrize("status", [401, 404])
def test_a_webhook_that_is_gone_is_called_no_more_and_its_host_is_told(server, receiver, status):
    host, players = hooked(server, receiver)
    phones = [Subscription.of(person, receiver) for person in players[:2]]
    receiver.answers = [status]
    host.ask("pause")
    host.ask("resume")
    assert receiver.posts() == [PAUSED]
    assert webhook_state(host) == (False, status)
    assert [len(phone.notifications()) for phone in phones] == [1, 0]
    host.ask("set-webhook", url=f"{receiver.url}/new")
    assert (len(receiver.posts("/new")), webhook_state(host)) == (1, (True, None))


def test_one_refused_message_is_reported_and_holds_up_no_other(server, receiver):
    host, _ = hooked(server, receiver)
    receiver.answers = [400]
    host.ask("pause")
    host.ask("resume")
    assert (len(receiver.posts()), webhook_state(host)) == (2, (True, 400))


def test_a_webhook_that_fails_for_a_day_is_switched_off(server, receiver):
    host, _ = hooked(server, receiver)
    receiver.answers = [503] * 100
    host.ask("pause")
    for _ in range(28):
        assert (receiver.posts(), webhook_state(host)) == ([PAUSED], (True, None))
        server.advance(3600)
    assert (receiver.posts(), webhook_state(host)) == ([PAUSED], (False, 503))


@pytest.mark.parametrize(
    ("answer", "then"),
    [
        ((429, {"Retry-After": "300"}), 2),
        ((429, {"Retry-After": "299.5"}), 2),
        ((503, {"Retry-After": "Mon, 01 Mar 2027 12:05:00 GMT"}), 2),
        ((204, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "300.000"}), 1),
    ],
)
def test_a_host_that_asks_for_a_pause_gets_it(server, receiver, answer, then):
    host, _ = hooked(server, receiver)
    receiver.answers = [answer]
    receiver.answering.clear()
    host.ask("pause")
    host.ask("resume")
    receiver.answering.set()
    assert receiver.posts() == [PAUSED]
    server.advance(299)
    assert receiver.posts() == []
    server.advance(1)
    *repeated, resumed = receiver.posts()
    assert (repeated, resumed.startswith("Host resumes")) == ([PAUSED] * (then - 1), True)


def test_what_is_unsent_at_a_stop_is_sent_after_it_unless_it_is_no_longer_wanted(server, receiver):
    host, players = hooked(server, receiver)
    staying, replaced = (Subscription.of(person, receiver) for person in players[1:3])
    receiver.answers = [502] * 3
    host.say("@P2 @P3")
    host.ask("pause")
    assert [len(staying.messages()), len(replaced.messages()), len(receiver.posts())] == [1] * 3
    host.ask("replace", seat=2)
    server.restart(outage=7200)
    assert (staying.notifications(), replaced.notifications()) == (["Host mentioned you."], [])
    posts = receiver.posts()
    assert (len(posts), posts[0]) == (2, PAUSED)


def test_what_is_on_its_way_at_a_kill_is_sent_again_with_all_behind_it(tmp_path):
    with Receiver() as receiver:
        with ServerProcess(tmp_path, "--allow-host", *LOCAL) as killed:
            host = killed.open_room()
            for number in range(4):
                host.invite(f"P{number}")
            host.ask("set-webhook", url=f"{receiver.url}/hook")
            receiver.answering.clear()
            host.ask("start")
            host.ask("pause")
            wait_until(lambda: receiver.requests)
        [first] = receiver.posts()
        receiver.answering.set()
        heir = Server(tmp_path, allowed_hosts=LOCAL)
        heir.now = int(time.time() + notifier.LEASE_SECONDS + 1) * 1000
        with heir:
            receiver.servers = [heir]
            posts = receiver.posts()
    assert (posts[0], posts[-1], posts.count(first)) == (first, PAUSED, 1)


def test_two_nodes_send_each_message_once_and_in_order(database):
    nodes = [Server(database, allowed_hosts=LOCAL) for _ in range(2)]
    with nodes[0], nodes[1], Receiver(*nodes) as receiver, ThreadPoolExecutor() as threads:
        host, _ = hooked(nodes[0], receiver)
        receiver.answers = [500]
        for minutes in range(2, 22):
            here = Person(nodes[minutes % 2], host.code, host.member, host.token)
            here.ask("extend", step=here.step, seconds=60 * minutes)
        assert len(receiver.posts()) == 1
        for node in nodes:
            node.now += 1000
        list(threads.map(lambda node: node.run(node.service.notifier.finish()), nodes))
        posts = wait_until(lambda: len(receiver.requests) >= 20 and receiver.posts())
    deadlines = [int(post.split(":")[-2]) for post in posts]
    assert [(later - sooner) // 60 for sooner, later in pairwise(deadlines)] == list(range(3, 22))


def test_a_name_that_is_an_address_is_no_link(server, receiver):
    host, _ = hooked(server, receiver)
    host.ask("rename", name="https://a.example/x")
    receiver.posts()
    host.ask("pause")
    [(_, body)] = receiver.received("/hook")
    assert json.loads(body)["content"] == r"https\://a\.example/x pauses the game."
    copy = host.get("/forum-texts/announcement", format="bbcode")["text"]
    assert "https：//a．example/x" in copy


def test_a_long_newspaper_arrives_whole_in_pieces_that_discord_takes(server, receiver):
    host, _ = hooked(server, receiver)
    words = [f"word{number}" for number in range(900)]
    story = Text("bulletin-own-words", {"words": " ".join(words)})
    issue = Published(Bulletin(1, Text("copy-on"), Text("copy-on"), story, ()))
    server.run(server.manager.change(host.code, "test", lambda room: room.announce(issue)))
    posts = receiver.posts()
    assert max(map(len, posts)) <= 2000
    for text in (" ".join(posts), host.get("/forum-texts/announcement")["text"]):
        assert [word for word in text.split() if word.startswith("word")] == words


@pytest.mark.parametrize(
    ("config", "contact"),
    [
        ({}, push.NO_CONTACT),
        ({"origin": "http://192.168.1.2:8000"}, push.NO_CONTACT),
        ({"origin": "https://localhost"}, push.NO_CONTACT),
        ({"origin": "https://attic.local"}, push.NO_CONTACT),
        ({"origin": "https://games.example"}, "https://games.example"),
        ({"push_contact": "mailto:ann@games.example"}, "mailto:ann@games.example"),
    ],
)
def test_a_push_token_is_as_apple_wants_it(tmp_path, monkeypatch, config, contact):
    with Server(tmp_path, allowed_hosts=LOCAL, **config) as server, Receiver(server) as receiver:
        host = server.open_room()
        phone, tokens = Subscription.of(host.invite("Bo"), receiver), []
        for hours in (0, 0.99, 23):
            now = 1_800_000_000 + hours * 3600
            monkeypatch.setattr(push, "time", lambda now=now: now)
            host.say("@Bo")
            [(headers, _)] = receiver.received(phone.endpoint.removeprefix(receiver.url))
            tokens.append(headers["Authorization"])
            claims = json.loads(urlsafe_b64decode(tokens[-1].split(".")[1] + "=="))
            assert now + 3600 < claims["exp"] < now + 23 * 3600
            assert (claims["sub"], "localhost" in claims["sub"]) == (contact, False)
    assert tokens[0] == tokens[1]


def test_a_contact_that_push_services_would_refuse_is_refused_at_the_start():
    assert "must be like" in run("serve", "--push-contact", "mailto:me@localhost", status=2).stderr
