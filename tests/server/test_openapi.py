"""The API's description is true, and no input is a server error.

`DUSKMOOT_API_EXAMPLES=300 pytest tests/server/test_openapi.py` makes a long run, on both databases.
No server here may call any host, so the addresses that it invents lead nowhere.
"""

import json
import os
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from duskmoot.rooms.model.quotas import Quotas
from tests.support.company import EXAMPLES, gather
from tests.support.hosting import Server, envelope, refusal

RUNS = int(os.environ.get("DUSKMOOT_API_EXAMPLES", 0))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
REAL = {"ruleset": "mafia", "name": "quick", "language": "fa", "viewer": "2", "seat": 1}
REAL |= {"topic": "announcement"}
UPHEAVALS = {"leave", "dismiss", "replace", "appoint", "take-part", "start", "close-step", "pause"}
STAGES = ("lobby", "playing", "over")
AWKWARD_TEXTS = ["a\0b", "\ud800", *(["\0", "²", "9" * 5000, "\uffff", ""] if RUNS else [])]
AWKWARD_NUMBERS = [-1, 2**63, *([2**31, -(2**63) - 1, 10**30] if RUNS else [])]


def serve(place):
    server = Server(place, quotas=Quotas.parse(["all=off"]))
    assert server.config.allowed_hosts == ()
    return server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module")
def description(server):
    return server.call("/schema/openapi.json")


def operations(description):
    return [
        (method.upper(), path, operation)
        for path, item in description["paths"].items()
        for method, operation in item.items()
    ]


def test_the_description_is_valid_and_says_what_everything_is_for(description):
    schemathesis.openapi.from_dict(description).validate()
    described = [operation for *_, operation in operations(description)]
    assert len({operation["operationId"] for operation in described}) == len(described)
    assert {o["tags"][0] for o in described} == {tag["name"] for tag in description["tags"]}
    for operation in described:
        assert operation["summary"]
        assert all(parameter["description"] for parameter in operation.get("parameters", ()))
    schemas = description["components"]["schemas"]
    assert "`View.step.number`" in schemas["ActRequest"]["properties"]["step"]["description"]
    for union in ("ClientFrame", "ServerFrame", "Request"):
        for member in schemas[union]["anyOf"]:
            assert schemas[member["$ref"].rpartition("/")[2]]["description"]


def test_a_socket_s_frames_are_as_described(server, description):
    def validator(name):
        return Draft202012Validator(description | {"$ref": f"#/components/schemas/{name}"})

    host = server.open_room("mafia/quick")
    with host.connect() as tab:
        for kind, fields in [("add-bots", {"count": 4}), ("say", {"text": "Hi"}), ("start", {})]:
            tab.ask(kind, **fields)
        tab.ask("start")
        server.advance(600)
        tab.send({"type": "ping"})
        pong = tab.until("pong")
        tab.ask("leave")
        tab.until("goodbye")
    assert len({frame["type"] for frame in (*tab.frames, pong)}) == 6
    for frame in (*tab.frames, pong):
        validator("ServerFrame").validate(frame)
    for example in EXAMPLES:
        validator("ClientFrame").validate(envelope(example.kind, **example.fields))


def test_what_the_description_forbids_is_refused(server):
    host = server.open_room("mafia/quick")
    assert refusal(host.ask, "configure", settings={"forum": 1}) == "malformed"
    assert refusal(host.ask, "add-bots", count="1") == "malformed"
    assert refusal(host.get, "/posts", author="null") == "malformed"
    allowed = server.http.options(f"{server.url}/api/v1/rooms/{host.code}").headers["allow"]
    assert allowed == "DELETE, GET, OPTIONS"


class Target:
    """Points generated requests at real rooms, with real tokens, so that they get past 404."""

    def __init__(self, server):
        self.server = server
        self.rooms = {stage: gather(server, stage) for stage in STAGES}
        self.file = server.call(f"/replays/{self.rooms['over']['host'].code}/file")

    def aim(self, case, stage, who):
        person = self.rooms[stage][who]
        real = REAL | {"code": person.code, "id": person.code}
        case.path_parameters = {name: real[name] for name in case.path_parameters or ()}
        case.headers.pop("Authorization", None)
        if person.token:
            case.headers["Authorization"] = f"Bearer {person.token}"

    def send(self, case, stage, who):
        """A room that has lost its people or its stage is made anew."""
        self.aim(case, stage, who)
        request = case.body.get("request") if isinstance(case.body, dict) else None
        if isinstance(request, dict) and stage == "playing" and "step" in request:
            request["step"] = self.rooms[stage]["stranger"].step
        status = case.call_and_validate(checks=CHECKS).status_code
        if status == 204 or (status == 200 and request and request["type"] in UPHEAVALS):
            self.rooms[stage] = gather(self.server, stage)

    def plain(self, operation, stage):
        """The simplest request that should work."""
        host = self.rooms[stage]["host"]
        text = (
            "ruleset: mafia\ndefault: citizen\nmin_players: 5\nmax_players: 5\nroles: {5: [mafia]}"
        )
        bodies = {
            "open_room": lambda: {"name": "Ann", "setup": {"type": "uploaded", "text": text}},
            "join_room": lambda: {"name": "Jo", "part": "spectator"},
            "claim_invitation": lambda: {
                "invitation": host.invite("Moe", "spectator").ask("move-seat")["invitation"]
            },
            "send_request": lambda: envelope("move-seat"),
            "import_replay": lambda: self.file,
            "review_setup": lambda: {"text": text},
            "estimate_setup_balance": lambda: {"text": text},
            "play_setup_game": lambda: {"text": text, "players": 5},
        }
        name = operation.definition.raw["operationId"]
        body = {"body": bodies[name](), "media_type": "application/json"} if name in bodies else {}
        names = {parameter.name: "" for parameter in operation.path_parameters}
        query = {"phase": "day 1"} if name == "get_replay_script" else {}
        case = operation.Case(path_parameters=names, query=query, **body)
        self.aim(case, stage, "host" if name == "delete_room" else "overseer")
        return case


def loaded(server):
    server.app.state.studio.allowance.games = 2
    schema = schemathesis.openapi.from_url(f"{server.url}/api/v1/schema/openapi.json")
    found = [result.ok() for result in schema.get_all_operations()]
    # Last, since the others need the rooms.
    return sorted(found, key=lambda operation: operation.method.upper() == "DELETE")


def test_every_operation_succeeds_as_described(server):
    target = Target(server)
    narrator = server.open_room("mafia/quick", part="overseer", gathering="narrated")
    narrator.ask("seat-names", text="Ann, Bo, Cy, Di, Ed")
    narrator.ask("start")
    target.rooms["narrated"] = {"host": narrator, "overseer": narrator}
    judge = server.open_room("sport/standard", part="overseer", gathering="narrated")
    judge.ask("seat-names", text=", ".join("ABCDEFGHIJ"))
    judge.ask("start")
    target.rooms["judged"] = {"host": judge, "overseer": judge}
    moderator = server.open_room("mafia/quick", resolver=True)
    moderator.ask("seat-names", text="Ann, Bo, Cy, Di, Ed")
    moderator.ask("start")
    target.rooms["resolver"] = {"host": moderator, "overseer": moderator}
    for operation in loaded(server):
        cases = [target.plain(operation, stage) for stage in target.rooms]
        statuses = [case.call_and_validate(checks=CHECKS).status_code for case in cases]
        assert min(statuses) < 300, operation.label


def explore(server, modes, runs):
    target = Target(server)
    for operation in loaded(server):

        @settings(
            max_examples=runs * (10 if operation.path.endswith("/requests") else 1),
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(
            st.one_of([operation.as_strategy(mode) for mode in modes]),
            st.sampled_from([*STAGES, None]),
            st.sampled_from(["overseer", "host", "player", "stranger"]),
        )
        def check(case, stage, who):
            if stage:
                target.send(case, stage, who)
            else:
                case.call_and_validate(checks=CHECKS)

        check()


def test_generated_requests_get_the_described_answers(server):
    explore(server, [GenerationMode.POSITIVE], 4)


if RUNS:

    def test_a_long_run_with_broken_requests_too(database):
        with serve(database) as server:
            explore(server, list(GenerationMode), RUNS)


def spoiled(value):
    """Copies of a JSON value, each with one of its strings or numbers made awkward."""
    if isinstance(value, dict):
        for key in value.keys() - {"type"}:
            yield from (value | {key: inner} for inner in spoiled(value[key]))
    elif isinstance(value, list):
        yield from ([inner, *value[1:]] for inner in spoiled(value[0]))
    elif not isinstance(value, bool):
        yield from AWKWARD_TEXTS if isinstance(value, str) else AWKWARD_NUMBERS


# PostgreSQL takes less than SQLite does.
@pytest.mark.parametrize("database", ["postgresql", *(["sqlite"] if RUNS else [])], indirect=True)
def test_awkward_values_are_never_a_server_error(database, description):
    with serve(database) as server:
        rooms, faults = {stage: gather(server, stage) for stage in STAGES}, []

        def send(path, person, body=None):
            response = server.http.request(
                "GET" if body is None else "POST",
                f"{server.url}{path}",
                content=body and json.dumps(body),
                headers={"Authorization": f"Bearer {person.token}"},
            )
            if response.status_code >= 500:
                faults.append((path[:100], str(body)[:200]))

        texts = [quote(text, errors="surrogatepass") for text in AWKWARD_TEXTS]
        for method, path, operation in operations(description):
            person = rooms["over" if "{id}" in path else "playing"]["overseer"]
            real = REAL | {"code": person.code, "id": person.code}
            for parameter in operation.get("parameters", ()) if method == "GET" else ():
                name, query = parameter["name"], parameter["in"] == "query"
                for value in (*texts, *AWKWARD_NUMBERS):
                    address = path.format(**real if query else real | {name: value})
                    send(f"{address}?{name}={value}" if query else address, person)

        for example in EXAMPLES:
            person = rooms[example.stage]["host" if example.by != "overseers" else "overseer"]
            path = f"/api/v1/rooms/{person.code}/requests"
            for fields in spoiled(example.filled(rooms["playing"]["host"].step)):
                send(path, person, envelope(example.kind, **fields))

        host = rooms["lobby"]["host"]
        room, setup = f"/api/v1/rooms/{host.code}", {"type": "surprise", "ruleset": "mafia"}
        for path, body in [
            ("/api/v1/rooms", {"name": "Ann", "setup": setup, "settings": {"title": "Ours"}}),
            ("/api/v1/rooms", {"name": "Ann", "setup": {"type": "uploaded", "text": ""}}),
            (f"{room}/members", {"name": "Ann"}),
            (f"{room}/claims", {"invitation": "", "name": "Bo"}),
            (f"{room}/requests", envelope("move-seat")),
        ]:
            for awkward in spoiled(body):
                send(path, host, awkward)
        assert faults == []
        assert [people["host"].get()["room"]["stage"] for people in rooms.values()] == [*STAGES]
