"""Several servers on one database, with each player on whichever they happen to reach."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from duskmoot.rooms import service
from duskmoot.rooms.live import cluster
from tests.support.command_line import run
from tests.support.hosting import Person, Server, refusal, wait_until
from tests.support.postgres import Postgres
from tests.support.tables import CAST, DAY_SECONDS, DAY_START, ballots

NEVER = 3600


@contextmanager
def two_nodes(database):
    with Server(database) as one, Server(database) as other:
        yield one, other


@pytest.fixture
def nodes(database):
    with two_nodes(database) as both:
        yield both


@pytest.fixture
def listening(postgres, monkeypatch):
    """Nodes that learn of changes by notices alone."""
    monkeypatch.setattr(service, "CHECK_SECONDS", NEVER)
    monkeypatch.setattr(cluster, "HEARTBEAT_SECONDS", 0.2)
    monkeypatch.setattr(cluster, "LAPSE_SECONDS", NEVER)
    with two_nodes(postgres.new_database()) as both:
        yield both


def via(node, person):
    return Person(node, person.code, person.member, person.token)


def read_until(tab, condition):
    while not condition(tab.projection):
        tab.receive()


def advance(nodes, seconds):
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda node: node.advance(seconds), nodes))


def test_what_one_node_has_acknowledged_the_other_knows_at_once(nodes):
    one, other = nodes
    host = one.open_room()
    via(other, host).get()
    ann = via(other, host.invite("Ann"))
    assert ann.get()["me"]["member"] == ann.member
    via(other, host.invite("Bob")).say("my token is new here")
    assert host.posts == ["my token is new here"]


def test_commands_that_race_on_two_nodes_all_count_once(nodes):
    host, players = nodes[0].seat(CAST, options=DAY_START)
    step = host.step

    def play(seat):
        for number in range(5):
            for node in nodes if seat % 2 else nodes[::-1]:
                via(node, players[seat]).ask("say", id=f"post {number}", text=f"{seat} {number}")
        via(nodes[seat % 2], players[seat]).act("vote", 6, step=step)

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(play, range(6)))
    assert sorted(host.posts) == [f"{seat} {n}" for seat in range(6) for n in range(5)]
    assert ballots(via(nodes[1], host)) == {seat: [6] for seat in range(6)}


def test_a_deadline_that_falls_on_both_nodes_closes_its_step_once(nodes):
    games = [nodes[0].seat(CAST, options=DAY_START)[0] for _ in range(4)]
    for host in games:
        via(nodes[1], host).act("vote", 6)
    advance(nodes, DAY_SECONDS)
    for host in games:
        wait_until(lambda host=host: host.phase == "night 1")
        assert host.facts.count("died") == 1


def test_a_page_follows_a_game_that_is_played_on_another_node(listening):
    one, other = listening
    host, players = one.seat(CAST, options=DAY_START)
    with via(other, players[1]).connect() as tab:
        host.say("hello")
        host.act("vote", 6)
        host.close_until("night 1")
        read_until(tab, lambda projection: projection["view"]["phase"] == ["night", 1])
        assert [frame["type"] for frame in tab.frames].count("snapshot") == 1
        learned = host.get("/rewind-points")[0]["learned"]
        host.ask("rewind", phase=["day", 1], learned=learned)
        read_until(tab, lambda projection: projection["view"]["phase"] == ["day", 1])
        truth = players[1].get()
        for part in ("view", "log", "posts", "countdown", "channels"):
            assert tab.projection[part] == truth[part]


def test_a_spectator_who_is_alone_on_a_node_hears_of_every_change(listening, monkeypatch):
    one, other = listening
    monkeypatch.setattr(cluster, "HEARTBEAT_SECONDS", NEVER)
    host = one.open_room()
    with via(other, host.passer_by()).connect() as tab:
        for text in ("first", "second"):
            host.say(text)
            read_until(tab, lambda seen, text=text: text in [p["text"] for p in seen["posts"]])


def test_a_room_that_one_node_has_alone_costs_no_notice_for_a_move(listening, monkeypatch):
    one, _ = listening
    host, _ = one.seat(CAST, options=DAY_START)
    told = []
    monkeypatch.setattr(cluster.Cluster, "tell", lambda self, code: told.append(code))
    host.act("vote", 6)
    host.say("hello")
    assert told == []
    host.invite("Ann", "spectator")
    assert told == [host.code]


def test_the_node_that_watches_a_room_has_a_head_start_on_its_deadline(listening):
    one, other = listening
    host, _ = one.seat(CAST, options=DAY_START)
    with host.connect():
        wait_until(lambda: other.manager.watched_elsewhere(host.code))
        other.advance(DAY_SECONDS)
        assert (host.phase, host.code in other.manager.live_rooms) == ("day 1", False)
        # The first node's clock stands still, as if it had hung.
        other.advance(0.5)
        assert host.phase == "night 1"


def test_a_secret_post_on_another_node_sends_outsiders_no_frame(listening):
    one, other = listening
    host, players = one.seat("mafia mafia citizen citizen citizen citizen citizen")
    host.close_until("night 1")
    channel = host.get()["channels"][1]["name"]
    with via(other, players[2]).connect() as citizen, via(other, players[1]).connect() as ally:
        citizen.sync()
        host.say("the doctor", channel)
        read_until(ally, lambda projection: projection["posts"])
        assert citizen.sync() == []


def test_a_change_of_which_no_notice_came_is_found(database, monkeypatch):
    monkeypatch.setattr(service, "CHECK_SECONDS", 0.1)
    monkeypatch.setattr(cluster.Cluster, "tell", lambda self, code: None)
    with two_nodes(database) as (one, other):
        host = one.open_room()
        with via(other, host).connect() as tab:
            host.say("unannounced")
            read_until(tab, lambda projection: projection["posts"])
            one.run(one.manager.store.delete(host.code))
            assert tab.until("goodbye")["reason"] == "no-such-room"


def test_a_copy_from_before_a_restore_is_not_spliced_onto_the_restored_game(listening, tmp_path):
    one, other = listening
    host, database = one.open_room(), ("--database", one.config.database)
    run("backup", tmp_path / "backup.db", *database)
    via(other, host.invite("Lost")).get()
    run("delete", host.code, *database)
    run("restore", tmp_path / "backup.db", *database)
    one.now += 1
    for text in ("first", "second"):
        host.say(text)
    there = via(other, host)
    there.say("third")
    assert [member["name"] for member in there.get()["room"]["members"]] == ["Host"]
    assert there.posts == ["first", "second", "third"]


def test_a_player_on_another_node_is_online_and_is_not_idled_out(listening):
    one, other = listening
    idling = {"idling": {"offline_seconds": 60}}
    host, players = one.seat("mafia" + " citizen" * 6, options=DAY_START, settings=idling)
    with host.connect() as here, via(other, players[1]).connect():
        read_until(here, lambda projection: players[1].member in projection["online"])
        host.say("this commit sets the meters")
        one.advance(60)
        assert {0, 1} <= set(host.living) < set(range(7))


def test_the_players_of_a_node_that_falls_silent_go_offline(listening, monkeypatch):
    one, other = listening
    host = one.open_room()
    ann = host.invite("Ann")
    with host.connect() as here, via(other, ann).connect():
        read_until(here, lambda projection: ann.member in projection["online"])
        monkeypatch.setattr(other.manager, "subscribed", list)
        monkeypatch.setattr(cluster, "LAPSE_SECONDS", 1)
        read_until(here, lambda projection: ann.member not in projection["online"])


@pytest.mark.usefixtures("postgres")
def test_while_the_database_is_away_commands_are_refused_and_then_all_goes_on(monkeypatch):
    monkeypatch.setattr(service, "CHECK_SECONDS", NEVER)
    with Postgres() as postgres, two_nodes(postgres.new_database()) as (one, other):
        host, players = one.seat(CAST, options=DAY_START)
        with via(other, players[1]).connect() as tab:
            postgres.stop()
            assert refusal(host.ask, "say", id="mine", text="hello") == "database-failed"
            assert one.http.get(f"{one.url}/healthz").status_code == 503
            assert host.phase == "day 1"
            postgres.start()
            host.ask("say", id="mine", text="hello")
            read_until(tab, lambda projection: projection["posts"])
            assert [post["text"] for post in tab.projection["posts"]] == ["hello"]


def test_a_notice_of_many_full_rooms_is_split_to_fit():
    news = [
        cluster.RoomNews(f"ROOM{n}", 10**9, tuple(range(10**5, 10**5 + 200))) for n in range(50)
    ]
    batches = list(cluster._batches(news))
    assert [room for batch in batches for room in batch] == news
    sizes = [
        len(cluster.msgspec.json.encode(cluster.NodeMessage("n" * 16, batch))) for batch in batches
    ]
    assert max(sizes) < 8000
