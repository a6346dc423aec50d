"""Checks and simulations, and that they keep out of a live game's way."""

import asyncio
import os
import re
import signal
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from pathlib import Path

import pytest

from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.rooms.model.quotas import Quotas
from duskmoot.server.studio.worker import OverrunError, Worker, WorkerError
from tests.support.hosting import Server, ServerProcess, refusal, wait_until

SMALL = """\
ruleset: mafia
min_players: 5
max_players: 6
default: citizen
options: {day: plurality, first_phase: night}
roles:
  5: [mafia, doctor/detective]
  6: [mafia]
"""
on_linux = pytest.mark.skipif(not Path("/proc/self/stat").exists(), reason="it reads /proc")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("studio"), quotas=Quotas.parse(["all=off"])) as server:
        studio = server.app.state.studio
        studio.allowance.games = 20
        yield server
        workers = [studio.checker.process, studio.simulations.worker.process]
    assert all(process.returncode is not None for process in workers if process)


@pytest.fixture
def allow(site, monkeypatch):
    """Changes the limits for one test, whose simulations are then left to lapse."""

    def change(**limits):
        for name, value in limits.items():
            monkeypatch.setattr(site.app.state.studio.allowance, name, value)

    yield change
    site.advance(5)


def review(site, text):
    return site.call("/studio/review", {"text": text})


def balance(site, text, **query):
    return site.call("/studio/balance", {"text": text}, **query)


def settled(ask, *arguments):
    return wait_until(lambda: (found := ask(*arguments))["stage"] != "playing" and found)


def named(name):
    return f"name: {name}\n{SMALL}"


def test_a_sound_draft_gets_its_deal_at_every_size(site):
    five, six = review(site, SMALL)["tables"]
    assert five["chances"] == {"mafia": 1, "citizen": 1, "doctor": 0.5, "detective": 0.5}
    assert {side["id"]: side["most"] for side in six["mix"]["sides"]} == {"citizens": 4, "mafia": 2}


@pytest.mark.parametrize(
    ("text", "line", "word"),
    [
        (SMALL.replace("doctor", "docter"), 7, "docter"),
        ("\ufeff" + SMALL.replace("doctor", "docter").replace("\n", "\r\n"), 7, "docter"),
        (SMALL.replace("plurality", "lottery"), 5, "lottery"),
        (SMALL.replace("6: [mafia]", "6: [mafia(9)]"), 8, "6"),
    ],
)
def test_a_fault_is_named_with_its_line(site, text, line, word):
    found = review(site, text)
    error = next(problem for problem in found["problems"] if problem["severity"] == "error")
    assert (error["line"], found["scenario"]) == (line, None)
    assert word in error["message"]


@pytest.mark.parametrize("text", ["", "roles: [", "just words", "- 1", "ruleset: chess"])
def test_what_is_no_setup_has_a_problem_and_no_games(site, text):
    assert review(site, text)["problems"]
    assert settled(balance, site, text) == {"stage": "failed", "policy": "reasoning", "tables": []}


def test_a_built_in_setup_is_a_sound_draft(site):
    text = site.call("/setups/werewolf/default/text")["text"]
    assert review(site, text)["scenario"]["ruleset"] == "werewolf"
    assert refusal(site.call, "/setups/mafia/none/text") == "no-such-setup"


def test_a_draft_past_the_limit_is_refused(site):
    assert {refusal(ask, site, "#" * 200_001) for ask in (review, balance)} == {"too-long"}


def test_the_figures_are_the_labs_own_however_the_turns_fall(site, allow):
    allow(turn_seconds=0)
    found = settled(balance, site, SMALL)
    assert found["stage"] == "done"
    assert {table["players"]: table["wins"] for table in found["tables"]} == {
        players: Experiment(SMALL, players, Policy("reasoning"), "0").play(range(20)).wins
        for players in (5, 6)
    }


def test_a_simulation_that_runs_out_of_time_keeps_what_it_played(site, allow):
    allow(turn_seconds=0, total_seconds=0)
    found = settled(balance, site, named("Hurried"))
    assert (found["stage"], [table["games"] for table in found["tables"]]) == ("out-of-time", [1])


def test_the_first_answer_has_games_at_the_size_that_is_looked_at(site, allow):
    allow(turn_seconds=0, total_seconds=0, first_seconds=60)
    found = balance(site, named("Watched"), players=6)
    assert [(table["players"], table["games"]) for table in found["tables"]] == [(6, 1)]


def test_an_editor_holds_one_place_however_often_its_draft_changes(site, allow):
    allow(games=10**9, total_seconds=3600, queue=1)
    for number in range(3):
        assert balance(site, named(f"Typed {number}"), editor="mine")["stage"] == "playing"
    assert refusal(lambda: balance(site, named("Theirs"), editor="theirs")) == "studio-busy"


def test_a_lobby_has_an_estimate_for_its_own_cast_until_the_deal(site):
    host = site.open_room("mafia/quick")
    host.ask("add-bots", count=5, bot="random")
    host.ask("customize", roles={"mafia": 1, "sniper": 1})
    (table,) = settled(host.passer_by().get, "/balance")["tables"]
    assert (table["players"], set(table["roles"])) == (6, {"mafia", "sniper", "citizen"})
    host.ask("start")
    surprise = site.open_room({"type": "surprise", "ruleset": "mafia", "secret": True})
    assert {refusal(room.get, "/balance") for room in (host, surprise)} == {"no-estimate"}


def test_a_live_game_is_served_while_the_queue_is_full(site, allow):
    allow(games=10**9, total_seconds=3600)
    host, players = site.seat("mafia doctor citizen citizen citizen", options={"day": "plurality"})
    drafts = [named(f"Draft {number}") for number in range(8)]
    for text in drafts:
        balance(site, text)
    wait_until(lambda: balance(site, drafts[0])["tables"])
    assert refusal(balance, site, named("Ninth")) == "studio-busy"

    host.close_until("night 1")
    with players[0].connect() as tab:
        assert tab.ask("act", step=host.step, ability="kill", choices=[4])["type"] == "done"
    host.close_until("day 2")
    assert 4 not in host.living
    assert review(site, SMALL)["scenario"]
    assert refusal(balance, site, named("Ninth")) == "studio-busy"

    site.advance(5)
    assert balance(site, named("Ninth"))["stage"] == "playing"


def test_checks_beyond_the_queue_are_refused(site, allow):
    allow(queue=1)
    checker = site.app.state.studio.checker
    review(site, SMALL)
    checker.process.send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor() as threads:
        asked = [threads.submit(review, site, SMALL) for _ in range(2)]
        (refused,), (waiting,) = wait(asked, return_when=FIRST_COMPLETED)
        checker.process.send_signal(signal.SIGCONT)
        assert refusal(refused.result) == "studio-busy"
        assert waiting.result()["scenario"]


def test_a_worker_yields_the_processor_and_is_replaced_after_an_overrun_or_a_crash():
    async def story():
        worker = Worker(niceness=3)
        assert await worker.call(60, os.nice, 0) == min(19, os.nice(0) + 3)
        first = worker.process
        with pytest.raises(OverrunError):
            await worker.call(0.05, time.sleep, 3600)
        assert first.returncode is not None
        with pytest.raises(WorkerError):
            await worker.call(60, int, "no number")
        assert await worker.call(60, print, "noise") is None
        await worker.stop()

    asyncio.run(story())


def _runs(pid):
    try:
        return not re.search(r"\) Z ", Path(f"/proc/{pid}/stat").read_text())
    except OSError:
        return False


@on_linux
def test_a_busy_worker_ends_when_its_server_is_killed(tmp_path):
    with ServerProcess(tmp_path) as server:
        text = server.call("/setups/mafia/quick/text")["text"]
        wait_until(lambda: balance(server, text)["tables"])
        lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        (worker,) = [pid for file in lists for pid in file.read_text().split()]
        assert _runs(worker)
        server.process.kill()
        wait_until(lambda: not _runs(worker))
