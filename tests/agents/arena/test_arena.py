"""`duskmoot arena`, as its user runs it."""

import json
import socket
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path

import pytest

from duskmoot.agents.arena.file import read_arena
from duskmoot.agents.arena.rotation import pairing
from duskmoot.records import check_deal, load_record
from tests.support.command_line import run, run_json
from tests.support.endpoints import ScriptedEndpoint, completion, error, instance, legal
from tests.support.hosting import wait_until

HEAD = "setup: mafia/quick\nplayers: 5\nseed: 1\nrounds: 1\n"
HOUSE = "house: {bot: reasoning}"
OWN_BOTS = """
import duskmoot

class Mine(duskmoot.RandomBot):
    def move(self, viewpoint):
        print("thinking")
        return super().move(viewpoint)

class Parrot(duskmoot.RandomBot):
    def chat(self, viewpoint, channel, posts):
        return f"I have read {len(posts)}."

class Broken:
    def move(self, viewpoint):
        if viewpoint.prompts():
            raise KeyError("oops")
"""


@pytest.fixture
def arena(tmp_path, monkeypatch):
    """Writes an arena file, and gives the command's arguments."""
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr("duskmoot.agents.models.player.OUTAGE_PAUSE_SECONDS", 0)
    (tmp_path / "arenabots.py").write_text(OWN_BOTS)

    def write(*agents, games=2, head=HEAD):
        file = tmp_path / "arena.yaml"
        file.write_text(f"{head}games: {games}\nagents:\n" + "".join(f"  {a}\n" for a in agents))
        return "arena", file, "--out", tmp_path / "out"

    return write


def small(server, more=""):
    return f'small: {{model: smol, url: "{server.url}"{more}}}'


def games(command, ending="json"):
    return sorted((command[-1] / "games").glob(f"????.{ending}"))


def test_a_model_a_bot_and_a_class_play_and_all_is_kept(arena, monkeypatch):
    monkeypatch.setenv("SMALL_KEY", "sk-secret")
    with ScriptedEndpoint() as server:
        model = small(server, ", key_env: SMALL_KEY, price: {input: 2, output: 10}")
        command = arena(model, HOUSE, '"<b>mine": {python: "arenabots:Mine"}', games=3)
        report = run_json(*command)
    assert report["games"] == 3
    for agent in report["agents"].values():
        assert (agent["seats"], agent["invalid"]) == (5, 0)
        assert agent["low"] < agent["rating"] < agent["high"]
        assert sum(side["wins"] for side in agent["sides"].values()) == agent["wins"]
    calls, model = len(server.turns), report["agents"]["small"]
    assert (model["answers"], model["tokens_in"]) == (calls, 100 * calls)
    assert model["cost"] == pytest.approx(calls * (100 * 2 + 10 * 10) / 1e6)

    records = [load_record(file) for file in games(command)]
    assert all(check_deal(record).deal_matches == "yes" for record in records)
    won = Counter(r.names[seat].split()[1] for r in records for seat in r.ending.winners)
    assert won == Counter({name: agent["wins"] for name, agent in report["agents"].items()})
    assert "Hello." in {remark.text for record in records for remark in record.chat}
    logs = (file.read_text() for file in games(command, "calls.jsonl"))
    logged = [json.loads(line) for log in logs for line in log.splitlines()]
    assert sorted(repr(call["messages"]) for call in logged) == sorted(
        repr(request.body["messages"]) for request in server.turns
    )
    assert not any("house" in request.text or "small" in request.text for request in server.turns)

    out = command[-1]
    assert json.loads((out / "report.json").read_text()) == report
    page = (out / "report.html").read_text()
    assert ("<svg" in page, "&lt;b&gt;mine" in page, "<b>" in page) == (True, True, False)
    assert not any(b"sk-secret" in file.read_bytes() for file in out.rglob("*.*"))
    monkeypatch.delenv("SMALL_KEY")
    assert "small" in run(*command).stdout


def test_models_hear_the_table_their_team_and_their_own_notes_and_no_more(arena):
    def signed(request):
        name = request.text.split('You are "')[1][:2] if request.is_turn else ""
        answer = instance(request.schema)
        chats = {chat: f"{name} in {chat}" for chat in answer.get("say", ())}
        return completion(answer | {"notes": f"notes of {name}", "say": chats})

    head = "setup: aiwolf/standard\nplayers: 9\n"
    with ScriptedEndpoint(usually=signed) as server:
        # The talk of the opening night and of one round is enough, and the bot plays the rest.
        server.script = [signed] * 13
        server.usually = completion("")
        command = arena(small(server), games=1, head=head)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("duskmoot.agents.arena.match.MOST_PHASES", 2)
            run(*command)
    [record] = map(load_record, games(command))
    wolves = {f"P{n}" for n, hand in enumerate(record.deal.hands, 1) if hand.role == "werewolf"}
    for request in server.turns[-9:]:
        name = request.text.split('You are "')[1][:2]
        assert " in public" in request.text.split("# So far")[1].split("# Now")[0]
        assert (" in wolves" in request.text) == (name in wolves)
        assert request.text.count("notes of ") == request.text.count(f"notes of {name}")
    assert any("notes of " in request.text for request in server.turns)


def test_a_debate_has_its_rounds_before_anybody_is_asked_to_vote(arena):
    with ScriptedEndpoint() as server:
        run(*arena(small(server), games=1, head=HEAD.replace("rounds: 1", "rounds: 2")))
    day = [r.schema["properties"] for r in server.turns if "# Now: Day 1" in r.text]
    talkers = sum("answers" not in asked for asked in day) // 2
    assert talkers >= 4
    assert ["answers" in asked for asked in day] == [False] * 2 * talkers + [True] * talkers


def test_the_reasoning_bot_moves_for_a_model_that_writes_nonsense(arena):
    with ScriptedEndpoint(usually=completion("Woof.")) as server:
        command = arena(small(server), games=1)
        model = run_json(*command)["agents"]["small"]
    assert model["invalid"] == model["answers"] == len(server.turns)
    assert (model["invalid_share"], model["faults"].keys()) == (1, {"malformed"})
    assert model["fallbacks"] > 0
    [record] = map(load_record, games(command))
    assert {"vote", "kill"} <= {getattr(move.command, "ability", "") for move in record.moves}


def test_a_class_can_chat_and_its_faults_are_counted(arena):
    command = arena('a: {python: "arenabots:Parrot"}', 'b: {python: "arenabots:Broken"}')
    agents = run_json(*command)["agents"]
    assert (agents["a"]["invalid"], agents["b"]["invalid_share"]) == (0, 1)
    chat = [remark.text for remark in load_record(games(command)[0]).chat]
    assert {"I have read 0.", "I have read 1."} <= set(chat)
    assert "KeyError: 'oops'" in games(command, "calls.jsonl")[0].read_text()
    for shown in (run(*command).stdout, (command[-1] / "report.html").read_text()):
        shown = " ".join(shown.split())
        assert "b: 100% of its answers were invalid" in shown
        assert "first in game 1: arenabots:Broken.move failed: KeyError: 'oops'" in shown
        assert ("a: 0%" in shown, "same cards" in shown) == (False, False)


def test_only_what_is_missing_is_played_again(arena):
    with ScriptedEndpoint() as server:
        command = arena(small(server), HOUSE, games=3)
        run(*command)
        files = {file: file.read_bytes() for file in games(command)}
        first, second, third = files
        kept, server.requests = first.stat().st_mtime_ns, []
        before = run_json(*command)
        assert server.requests == []
        second.unlink()
        third.with_suffix(".result.json").write_text('{"number": 3, "se')
        after = run_json(*command)
    assert first.stat().st_mtime_ns == kept
    assert {file: file.read_bytes() for file in games(command)} == files
    assert after["agents"]["house"] == before["agents"]["house"]


def test_more_games_go_on_from_the_last_and_other_conditions_are_refused(arena):
    agents = HOUSE, "dice: {bot: random}"
    assert "the same cards" in run(*arena(*agents, games=1)).stdout
    assert run_json(*arena(*agents[::-1], games=2))["agents"]["dice"]["seats"] == 5
    other = arena(*agents, head=HEAD.replace("seed: 1", "seed: 2"))
    assert "played with another `seed` (1)" in run(*other, status=2).stderr
    for changed, words in (
        ([HOUSE], "with the agent 'dice'"),
        ([*agents, "new: {bot: expert}"], "without the agent 'new'"),
        ([HOUSE, "dice: {bot: expert}"], "by 'dice' with another `bot` (random)"),
    ):
        assert words in run(*arena(*changed), status=2).stderr


def test_a_run_that_is_killed_goes_on_where_it_stopped(arena):
    with ScriptedEndpoint() as server:
        command = arena(small(server), HOUSE, head=f"{HEAD}parallel: 1\n")
        server.usually = lambda r: (server.held if games(command, "result.json") else legal)(r)
        program = Path(sys.executable).with_name("duskmoot")
        with subprocess.Popen([program, *map(str, command)]) as process:
            wait_until(lambda: games(command, "result.json"))
            process.kill()
        [first] = games(command)
        kept, server.usually = first.stat().st_mtime_ns, legal
        assert run_json(*command)["games"] == 2
    assert first.stat().st_mtime_ns == kept


def test_games_run_side_by_side_up_to_the_limit(arena):
    both, lock, counts = threading.Barrier(2), threading.Lock(), [0]

    def counted(request):
        with lock:
            counts.append(counts[-1] + 1)
            is_early = len(counts) <= 3
        if is_early:
            both.wait(30)
        with lock:
            counts.append(counts[-1] - 1)
        return legal(request)

    with ScriptedEndpoint(legal, usually=counted) as server:
        run(*arena(small(server), HOUSE, games=3, head=f"{HEAD}parallel: 2\n"))
    assert max(counts) == 2


def test_no_game_is_begun_once_an_endpoint_has_died(arena):
    with ScriptedEndpoint(legal, usually=error(500)) as server:
        ended = run(*arena(small(server), HOUSE, head=f"{HEAD}parallel: 1\n"), "--json", status=1)
    assert "status 500, No.; 1 of 2 games are saved" in ended.stderr
    assert "again, delete 0001.result.json in" in ended.stderr
    assert json.loads(ended.stdout)["agents"]["small"]["faults"].keys() == {"failed"}


def refused(command):
    ended = run(*command, status=2)
    assert (ended.stdout, command[-1].exists()) == ("", False)
    [line] = ended.stderr.splitlines()
    return line


def test_a_dead_endpoint_a_missing_key_and_a_wrong_one_each_get_a_line(arena, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}/v1"
        line = refused(arena(f'small: {{model: smol, url: "{url}"}}'))
    assert line == f"duskmoot: small: cannot use {url}: the connection failed"
    with ScriptedEndpoint(usually=error(401, "Bad key sk-wrong")) as server:
        assert "set the variable NO_KEY" in refused(arena(small(server, ", key_env: NO_KEY")))
        assert "sk-1" not in refused(arena(small(server, ", key_env: sk-1")))
        assert server.requests == []
        monkeypatch.setenv("NO_KEY", "sk-wrong")
        line = refused(arena(small(server, ", key_env: NO_KEY")))
    assert line.endswith("status 401, Bad key …; check NO_KEY")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"error": "No response_format here"}, "400, No response_format here; try `schema: false`"),
        ({"detail": "Not loaded"}, "400, Not loaded"),
        ([{"error": {"message": "Not loaded"}}], "400, Not loaded"),
        (b"<html>", "400"),
    ],
)
def test_an_endpoint_is_quoted_however_it_words_a_refusal(arena, body, words):
    with ScriptedEndpoint(usually=(400, {}, body)) as server:
        assert refused(arena(small(server))).endswith(words)


def test_an_address_without_its_path_gets_a_hint(arena):
    with ScriptedEndpoint() as server:
        assert refused(arena(small(server).replace("/v1", ""))).endswith("end in /v1")


@pytest.mark.parametrize(
    ("agent", "words"),
    [
        ("a: {modle: smol, url: 'http://127.0.0.1:1'}", "did you mean 'model'?"),
        ("a: {model: smol, url: 'http://127.0.0.1:1', top_p: 1}", "goes under `parameters`"),
        ("a: {bot: reasonning}", "line 7: unknown bot 'reasonning'; did you mean 'reasoning'?"),
        ("a: reasoning", "just one of the keys"),
        ("a: {bot: random, python: 'x:Y'}", "just one of the keys"),
        ("a: {model: smol}", "the key 'url' is missing"),
        ("a: {model: smol, url: '127.0.0.1:1'}", "`url` must be like"),
        ("a: {model: smol, url: 'http://me:pw@127.0.0.1:1'}", "cannot hold a password"),
        ("a: {model: smol, url: 'http://127.0.0.1:1', api_key: pw}", "name that with `key_env`"),
        ("a: {model: smol, url: 'http://127.0.0.1:1', timeout: 0}", "`timeout` must be from"),
        ("a: {python: 'arenabots:Yours'}", "unknown class 'Yours'"),
        ("a: {bot: random}\n  a: {bot: random}", "line 8"),
        ("", "from 1 to 100 agents"),
    ],
)
def test_a_bad_agent_gets_one_line(arena, agent, words):
    line = refused(arena(agent))
    assert (words in line, "pw" in line.partition("arena.yaml")[2]) == (True, False), line


@pytest.mark.parametrize(
    ("head", "count", "words"),
    [
        (HEAD, 0, "line 5: `games` must be from 1"),
        (HEAD, "many", "line 5: expected a whole number"),
        (HEAD.replace("5", "500"), 2, "line 2: Quick is for"),
        ("setup: mafia/quick\n", 2, "'players' is missing"),
        ("setup: mafia/quik\n", 2, "line 1"),
        (f"{HEAD}langauge: fa\n", 2, "did you mean 'language'"),
        (f"{HEAD}language: xx\n", 2, "unknown language"),
    ],
)
def test_a_bad_heading_gets_one_line(arena, head, count, words):
    assert words in refused(arena(HOUSE, games=count, head=head))


@pytest.mark.parametrize("count", [2, 3, 7])
def test_in_a_set_of_games_each_agent_holds_each_seat_of_one_deal_once(arena, count):
    read = read_arena(arena(*(f"a{n}: {{bot: random}}" for n in range(count)))[1])
    sets = [[pairing(read, first + n) for n in range(count)] for first in (1, 1 + count)]
    for pairings in sets:
        assert len({each.seed for each in pairings}) == 1
        for seat in range(5):
            assert sorted(each.agents[seat] for each in pairings) == sorted(read.agents)
    assert sets[0][0].seed != sets[1][0].seed


def test_the_commands_load_none_of_it_until_it_is_used():
    program = "import sys, duskmoot.cli; duskmoot.cli.build_app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "duskmoot.cli.arena" in loaded
    assert not [name for name in loaded if name.startswith(("openai", "numpy", "duskmoot.agents"))]
