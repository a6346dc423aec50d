"""Language models in a hosted game, against a scripted endpoint."""

import json
from contextlib import ExitStack

import pytest
from sqlalchemy import select

from duskmoot.agents.models.offer import Offer, OfferedModel
from duskmoot.rooms.model.documents import ModelSeat
from duskmoot.store import tables
from tests.support.command_line import run
from tests.support.endpoints import ScriptedEndpoint, completion, instance, legal
from tests.support.hosting import Server, refusal, wait_until

CAST = "citizen citizen citizen citizen mafia"
DAY = {"pace": {"day": {"type": "lasts", "seconds": 400}}}
TURN_SECONDS = 25
KEY = "sk-not-a-real-key"


def offer_of(endpoint, per_game=10**6, per_day=10**6, service="Example AI", **model):
    small = OfferedModel(model="smol", url=endpoint.url, service=service, timeout=60, **model)
    return Offer({"small": small}, per_game, per_day, rounds=2)


@pytest.fixture
def endpoint():
    with ScriptedEndpoint() as scripted:
        yield scripted


@pytest.fixture
def serve(tmp_path, endpoint):
    with ExitStack() as servers:
        yield lambda **offer: servers.enter_context(
            Server(tmp_path, models=offer_of(endpoint, **offer))
        )


def seat_model(server, phase, seat=4, cast=CAST, **room):
    """A game that has just reached this phase, with the model in one seat among people."""
    options = {"day": "plurality", "end_night_early": False}
    host, players = server.seat(cast, options=options, settings=DAY, **room)
    host.close_until(phase)

    def hand_over(room):
        member = room.players[seat]
        member.token, member.bot = None, "reasoning"
        member.model = ModelSeat("small", "Example AI", "en", 2, TURN_SECONDS)

    server.run(server.manager.change(host.code, "test", hand_over))
    return host, players


def settle(server, seconds=0):
    server.advance(seconds)
    server.run(server.service.model_seats.finish())


def ballot(host, seat=4):
    return host.view["polls"][0]["votes"].get(str(seat))


def tokens(server):
    with server.manager.store.engine.connect() as connection:
        rows = connection.execute(select(tables.model_tokens))
        return {row.code: row.tokens for row in rows}


def test_a_host_seats_a_model_by_its_name_and_everybody_is_told(
    serve, endpoint, monkeypatch, tmp_path
):
    monkeypatch.setenv("SMALL_KEY", KEY)
    server = serve(key_env="SMALL_KEY")
    told = [{"name": "small", "service": "Example AI"}]
    host = server.open_room("aiwolf/standard")
    host.say("Before anybody was told.")
    assert refusal(host.ask, "add-bots", model=endpoint.url) == "no-such-bot"
    assert refusal(host.ask, "add-bots", model="small", url=endpoint.url) == "malformed"
    assert refusal(host.invite("Guest").ask, "add-bots", model="small") == "hosts-only"
    host.ask("add-bots", model="small", count=3, language="ru")
    room = host.passer_by().get()["room"]
    assert (server.call("/server")["models"], room["models"]) == (told, told)
    assert [(m["bot"], m["model"]) for m in room["members"][1:3]] == [
        (False, None),
        (True, "small"),
    ]

    host.ask("start")
    while "Hello." not in host.posts:
        settle(server, 10)
    assert all("Ваша карта" in request.text for request in endpoint.turns)
    assert not any("Before anybody" in request.text for request in endpoint.turns)
    assert {request.headers["authorization"] for request in endpoint.turns} == {f"Bearer {KEY}"}
    kept = b"".join(file.read_bytes() for file in tmp_path.glob("games.db*"))
    kept += json.dumps([server.call("/server"), host.get()]).encode()
    assert [word.encode() in kept for word in ("Hello.", KEY, endpoint.url)] == [True, False, False]


def test_it_talks_through_the_day_answers_people_and_then_votes(serve, endpoint):
    def noting(request):
        return completion(instance(request.schema, text="/vote P2") | {"notes": "Blame P2."})

    endpoint.usually = noting
    server = serve()
    host, _ = seat_model(server, "day 1")
    settle(server)
    assert (host.posts, ballot(host)) == (["/vote P2"], None)
    host.say("Why P2?")
    settle(server, 24)
    assert len(endpoint.turns) == 1
    settle(server, 1)
    assert '"Host": "Why P2?"' in endpoint.turns[1].text
    assert "Blame P2." in endpoint.turns[1].text
    settle(server, 99)
    assert ballot(host) is None
    settle(server, 1)
    assert (ballot(host), len(endpoint.turns)) == ([0], 3)
    settle(server, 200)
    assert len(endpoint.turns) == 3
    assert tokens(server) == {"": 330, host.code: 330}


def test_it_does_not_keep_people_waiting_who_have_voted(serve, endpoint):
    server = serve()
    host, players = seat_model(server, "day 1")
    settle(server)
    for player in players[:4]:
        player.ask("pass", ability="vote", step=host.step)
    settle(server, 3)
    settle(server, 3)
    assert ballot(host) == [0]


def test_it_reads_its_own_teams_chat_and_no_other(serve, endpoint):
    server = serve()
    for seat in (5, 1):
        endpoint.requests.clear()
        host, players = seat_model(server, "night 1", seat, f"{CAST} mafia citizen")
        settle(server)
        players[4].say("Take the host.", "mafia")
        settle(server, 3)
        host.close_until("day 2")
        settle(server, 10)
        assert ("Take the host." in endpoint.turns[-1].text) == (seat == 5)
        assert (
            "Hello." in [p["text"] for p in players[4].get()["posts"] if p["channel"] == "mafia"]
        ) == (seat == 5)
        host.ask("pause")


def test_the_room_goes_on_while_it_thinks_and_the_bot_moves_at_the_deadline(serve, endpoint):
    endpoint.usually = endpoint.held
    server = serve()
    host, _ = seat_model(server, "night 1")
    wait_until(lambda: endpoint.turns)
    host.ask("write-notes", text="The room is not locked.")
    server.advance(3_600)
    assert (host.phase, len(host.living)) == ("day 2", 4)
    endpoint.released.set()
    settle(server)
    assert len(host.living) == 4


def test_the_bot_moves_after_two_bad_answers(serve, endpoint):
    endpoint.usually = completion("Woof.")
    server = serve()
    host, _ = seat_model(server, "night 1", part="overseer")
    settle(server)
    assert len(endpoint.turns) == 2
    assert len(ballot(host)) == 1


def test_a_pause_holds_its_answer_back(serve, endpoint):
    endpoint.script = [endpoint.held]
    server = serve()
    host, _ = seat_model(server, "day 1")
    wait_until(lambda: endpoint.turns)
    host.ask("pause")
    endpoint.released.set()
    settle(server, 500)
    assert (host.posts, len(endpoint.turns)) == ([], 1)
    host.ask("resume")
    settle(server)
    assert host.posts == ["Hello."]


def test_a_turn_that_a_restart_cuts_off_is_taken_again(serve, endpoint):
    endpoint.script = [endpoint.held]
    server = serve()
    host, _ = seat_model(server, "day 1")
    wait_until(lambda: endpoint.turns)
    server.restart(outage=TURN_SECONDS)
    settle(server)
    assert (host.posts, len(endpoint.turns)) == (["Hello."], 2)


def test_two_nodes_ask_once_and_a_lapsed_answer_is_dropped(serve, endpoint):
    endpoint.script = [
        endpoint.held,
        lambda request: completion(instance(request.schema, text="2")),
    ]
    one, other = serve(), serve()
    host, players = seat_model(one, "day 1")
    wait_until(lambda: endpoint.turns)
    players[1].site = other
    players[1].ask("write-notes", text="A change on the other node.")
    settle(other)
    assert len(endpoint.turns) == 1
    settle(other, TURN_SECONDS)
    one.now = other.now
    endpoint.released.set()
    settle(one)
    assert (host.posts, len(endpoint.turns)) == (["2"], 2)


def dear(request):
    status, headers, body = legal(request)
    return status, headers, body | {"usage": {"prompt_tokens": 9_000, "completion_tokens": 1}}


@pytest.mark.parametrize(("budget", "calls"), [("per_game", 2), ("per_day", 1)])
def test_a_spent_budget_leaves_the_seat_to_the_bot(serve, endpoint, budget, calls):
    endpoint.usually = dear
    server = serve(**{budget: 10_000})
    for _ in range(2):
        host, _ = seat_model(server, "day 1")
        settle(server)
        settle(server, 100)
        host.close_until("night 1")
        settle(server)
        living = len(host.living)
        host.close_until("day 2")
        assert len(host.living) == living - 1
        server.http.delete(
            f"{server.url}/api/v1/rooms/{host.code}",
            headers={"Authorization": f"Bearer {host.token}"},
        ).raise_for_status()
        settle(server)
    assert len(endpoint.turns) == calls
    assert tokens(server) == {"": 9_001 * calls}
    settle(server, 86_400)
    seat_model(server, "day 1")
    settle(server)
    assert len(endpoint.turns) == calls + 1


def test_no_post_goes_to_a_service_that_the_players_were_not_told_of(serve, endpoint):
    server = serve(service="Another")
    host, _ = seat_model(server, "night 1", part="overseer")
    settle(server)
    assert (endpoint.requests, len(ballot(host))) == ([], 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("models: {}\ntokens_per_game: 1", "'tokens_per_day' is missing"),
        ("models: {a: {model: m, url: 'http://127.0.0.1:1', key_env: NO_KEY}}", "variable NO_KEY"),
        ("models: {a: {model: m, url: 'http://127.0.0.1:1', key: k}}", "name that with `key_env`"),
    ],
)
def test_a_bad_list_of_models_keeps_the_server_from_starting(tmp_path, text, words):
    budgets = "" if "tokens" in text else "\ntokens_per_game: 1\ntokens_per_day: 1"
    (file := tmp_path / "models.yaml").write_text(text + budgets)
    flags = "--port", 0, "--database", f"sqlite:///{tmp_path}/games.db", "--models", file
    [line] = run("serve", *flags, status=2).stderr.splitlines()
    assert words in line
