"""Every route and every request, from every kind of person. A new one fails until it is listed."""

from contextlib import ExitStack
from typing import get_args

import pytest

from duskmoot.protocol.frames import ClientFrame
from duskmoot.protocol.requests import Request
from duskmoot.rooms.model.quotas import Quotas
from duskmoot.store.rows import StoreError
from tests.support.company import DEAD, EXAMPLES, MAFIA, PLAYER, gather
from tests.support.hosting import Server, envelope, refusal

WHO = {"nobody": set(), "the host": {"host"}, "overseers": {"overseer"}}
WHO["hosts"] = {"host", "cohost", "overseer"}
WHO["players"] = {"host", "cohost", "player", "dead"}
WHO["players and overseers"] = WHO["players"] | WHO["overseers"]
WHO["members"] = WHO["hosts"] | WHO["players"] | {"spectator"}
WHO["onlookers"] = WHO["members"] | {"stranger"}
WHO["anybody"] = WHO["onlookers"] | {"other host", "former"}
"""With `anybody`, a token is not even read."""

ROOM = "/api/v1/rooms/{code}"
ROUTES = {
    "GET /": "anybody",
    "GET /{path}": "anybody",
    "GET /healthz": "anybody",
    "GET /setup.schema.json": "anybody",
    "GET /api/v1/schema/openapi.json": "anybody",
    "GET /api/v1/server": "anybody",
    "GET /api/v1/catalogues/{language}": "anybody",
    "GET /api/v1/rulesets": "anybody",
    "GET /api/v1/setups": "anybody",
    "GET /api/v1/setups/{ruleset}/{name}": "anybody",
    "GET /api/v1/setups/{ruleset}/{name}/text": "anybody",
    "GET /api/v1/setups/{ruleset}/{name}/deck": "anybody",
    "GET /api/v1/setups/{ruleset}/{name}/balance": "anybody",
    "GET /api/v1/results": "anybody",
    "POST /api/v1/studio/review": "anybody",
    "POST /api/v1/studio/balance": "anybody",
    "POST /api/v1/studio/game": "anybody",
    "GET /api/v1/studio/glossary/{ruleset}": "anybody",
    "POST /api/v1/rooms": "anybody",
    "POST /api/v1/replays": "anybody",
    "GET /api/v1/replays/{id}": "anybody",
    "GET /api/v1/replays/{id}/views/{viewer}": "anybody",
    "GET /api/v1/replays/{id}/file": "anybody",
    "GET /api/v1/replays/{id}/script": "anybody",
    f"POST {ROOM}/members": "anybody",
    f"POST {ROOM}/claims": "anybody",
    f"GET {ROOM}/scenario": "anybody",
    f"GET {ROOM}/modifiers": "anybody",
    f"GET {ROOM}/deck": "anybody",
    f"GET {ROOM}/setup.yaml": "anybody",
    f"GET {ROOM}/qr.svg": "anybody",
    f"GET {ROOM}/calendar.ics": "anybody",
    f"GET {ROOM}/sheet": "anybody",
    f"GET {ROOM}/sheet.csv": "anybody",
    f"GET {ROOM}/votes": "anybody",
    f"GET {ROOM}/forum-texts/{{topic}}": "anybody",
    f"GET {ROOM}/balance": "anybody",
    f"GET {ROOM}": "onlookers",
    f"GET {ROOM}/posts": "onlookers",
    f"GET {ROOM}/authors": "onlookers",
    f"SOCKET {ROOM}/socket": "onlookers",
    f"POST {ROOM}/requests": "members",
    f"GET {ROOM}/rewind-points": "hosts",
    f"GET {ROOM}/views/{{seat}}": "overseers",
    f"GET {ROOM}/seats": "overseers",
    f"GET {ROOM}/private-messages": "players and overseers",
    f"GET {ROOM}/cue": "overseers",
    f"GET {ROOM}/explanations": "overseers",
    f"DELETE {ROOM}": "the host",
}
PARAMETERS = {"path": "scenarios", "language": "en", "ruleset": "mafia", "name": "quick"}
PARAMETERS |= {"viewer": "all", "topic": "rules", "seat": MAFIA}
FORBIDDEN = {"players-only", "hosts-only", "overseers-only", "chief-host-only", "hand-over-first"}
WRONG_STAGE = {"not-started", "under-way", "game-over", "malformed", "server-failed"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), quotas=Quotas.parse(["all=off"])) as running:
        yield running


@pytest.fixture(scope="module")
def rooms(server):
    return {stage: gather(server, stage) for stage in ("lobby", "playing", "over")}


@pytest.fixture
def unsaved(server, rooms, monkeypatch):
    """What is allowed fails at the last moment, so that everybody meets the same room."""

    async def fail(*_):
        raise StoreError("nothing is saved in this test")

    monkeypatch.setattr(server.manager.store, "commit", fail)
    monkeypatch.setattr(server.manager.store, "delete", fail)


def call(person, route):
    method, path = route.split()
    address = person.site.url + path.format(code=person.code, id=person.code, **PARAMETERS)
    body = envelope("move-seat") if path.endswith("/requests") else {}
    return person.site.http.request(
        method,
        address,
        json=body if method == "POST" else None,
        params={"phase": "day 1"},
        headers={"Authorization": f"Bearer {person.token}"} if person.token else {},
    )


def test_every_route_frame_and_request_is_listed(server):
    served = {
        f"{method} {route.path_format}"
        for route in server.app.routes
        for method in (route.methods or {"SOCKET"}) - {"OPTIONS"}
    }
    assert served == set(ROUTES)
    requests, frames = (
        {kind.__struct_config__.tag for kind in get_args(union)} for union in (Request, ClientFrame)
    )
    assert requests == {example.kind for example in EXAMPLES}
    assert frames == {"hello", "request", "ping"}


@pytest.mark.parametrize("route", [route for route, who in ROUTES.items() if who == "anybody"])
def test_a_token_changes_nothing_on_an_open_route(rooms, route):
    people = rooms["playing"]
    sharpens = route.endswith("{name}/balance")  # An estimate differs from moment to moment.
    responses = (call(person, route) for person in people.values())
    answers = {(r.status_code, r.json()["policy"] if sharpens else r.content) for r in responses}
    assert len(answers) == 1
    assert answers.pop()[0] not in (401, 403, 404, 500)


@pytest.mark.parametrize(
    "route", [r for r, who in ROUTES.items() if who != "anybody" and "SOCKET" not in r]
)
def test_a_guarded_route_lets_in_only_whom_it_should(rooms, unsaved, route):
    statuses = {who: call(person, route).status_code for who, person in rooms["playing"].items()}
    allowed = WHO[ROUTES[route]]
    assert {who for who, status in statuses.items() if status in (200, 409, 503)} == allowed
    assert {statuses[who] for who in WHO["members"] - allowed} <= {403}
    assert statuses["stranger"] in (401, 403) or "stranger" in allowed
    assert statuses["other host"] == statuses["former"] == 401


def test_the_description_says_which_routes_read_a_token(server):
    for path, operations in server.call("/schema/openapi.json")["paths"].items():
        for method, operation in operations.items():
            who = ROUTES[f"{method.upper()} {path}"]
            assert ({"token": []} in operation.get("security", [])) == (who != "anybody"), path


@pytest.fixture(scope="module")
def tabs(rooms):
    with ExitStack() as stack:
        yield {
            (stage, who): stack.enter_context(person.connect())
            for stage, people in rooms.items()
            for who, person in people.items()
        }


def test_a_socket_opens_for_onlookers_and_shows_what_http_does(rooms, tabs):
    for (stage, who), tab in tabs.items():
        if who in WHO["onlookers"]:
            tab.sync()
            assert tab.projection | {"now": 0} == rooms[stage][who].get() | {"now": 0}
        else:
            assert [(f["type"], f["reason"]) for f in tab.frames] == [("goodbye", "unknown-token")]


def test_a_second_hello_gives_a_socket_no_other_standing(rooms, tabs):
    for who in ("stranger", "spectator"):
        tab = tabs["playing", who]
        tab.send({"type": "hello", "token": rooms["playing"]["overseer"].token})
        assert tab.until("refusal", "snapshot")["reason"] == "hello-first"
        assert tab.ask("pause")["reason"] in ("unknown-token", "hosts-only")


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda e: f"{e.kind} by {e.by}")
def test_a_request_is_taken_only_from_whom_it_should_be(rooms, tabs, unsaved, example):
    people, kind = rooms[example.stage], example.kind
    fields = example.filled(rooms["playing"]["host"].step)
    reasons = {w: tabs[example.stage, w].ask(kind, **fields)["reason"] for w in WHO["onlookers"]}
    barred = WHO["members"] - WHO[example.by]
    assert {who for who, reason in reasons.items() if reason == "unknown-token"} == {"stranger"}
    assert {who for who, reason in reasons.items() if reason in FORBIDDEN} == barred
    assert not WRONG_STAGE & set(reasons.values())
    for who in ("other host", "player"):
        assert refusal(people[who].ask, kind, **fields) == reasons.get(who, "unknown-token")


def test_secrets_reach_the_overseer_alone_while_the_game_runs(rooms):
    people = rooms["playing"]
    secret = people["overseer"].get("/posts", channel="mafia")["posts"][0]
    assert people["overseer"].view["seats"][MAFIA]["identity"]["role"] == "mafia"
    for who in WHO["onlookers"] - {"overseer"}:
        person = people[who]
        assert not person.view["seats"][MAFIA]["identity"].get("role")
        assert secret["text"] not in person.posts
        assert refusal(person.get, "/posts", channel="mafia") == "no-such-channel"
        assert refusal(person.get, "/posts", around=secret["id"]) == "no-such-post"
        assert refusal(person.get, "/votes", post=secret["id"]) == "no-such-post"
    for route in ROUTES:
        if "{id}" in route:
            assert call(people["overseer"], route).json()["reason"] == "not-over"
            assert call(rooms["over"]["stranger"], route).status_code == 200


def test_the_dead_and_the_unseated_cannot_vote_or_speak_in_the_game(rooms, unsaved):
    people = rooms["playing"]
    assert DEAD not in people["host"].living
    assert refusal(people["player"].act, "vote", MAFIA) == "database-failed"
    assert refusal(people["dead"].act, "vote", PLAYER) == "no-such-prompt"
    assert refusal(people["dead"].ask, "declare", statement="accuse", target=0) == "not-your-say"
    for channel, speakers in (("public", WHO["hosts"] | {"player"}), ("mafia", {"overseer"})):
        reasons = {who: refusal(people[who].say, "Psst.", channel) for who in WHO["members"]}
        assert {who for who, reason in reasons.items() if reason != "cannot-speak"} == speakers


def test_a_deleted_room_is_gone_for_everybody(server):
    people = gather(server, "over")
    host = people["host"]
    assert call(host, "GET /api/v1/replays/{id}/file").status_code == 200
    with people["player"].connect() as tab:
        assert call(host, f"DELETE {ROOM}").status_code == 204
        assert tab.until("goodbye")["reason"] == "no-such-room"
    for route in ROUTES:
        if route.startswith(("GET", "DELETE")) and ("{code}" in route or "{id}" in route):
            assert call(host, route).json()["reason"] == "no-such-room", route
