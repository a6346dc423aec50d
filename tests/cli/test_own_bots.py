"""`simulate --bots module:Class`."""

import sys

import pytest

from tests.support.command_line import run, run_json

BOTS = """
import duskmoot

class Twin(duskmoot.ReasoningBot):
    pass

class Pacifist(duskmoot.RandomBot):
    def move(self, viewpoint):
        return None if viewpoint.phase.kind == "day" else super().move(viewpoint)

class Idle:
    def move(self, viewpoint):
        return None

class Broken(Idle):
    def move(self, viewpoint):
        return 1 / 0

class Impostor(Idle):
    def move(self, viewpoint):
        return duskmoot.Pass((viewpoint.seat + 1) % 7, "vote")

class Timekeeper(Idle):
    def move(self, viewpoint):
        return duskmoot.Deadline()

class Lawless(Idle):
    def move(self, viewpoint):
        return duskmoot.Act(viewpoint.seat, "fly")

class Restless(Idle):
    reconsiders = True

    def move(self, viewpoint):
        voting = any(prompt.ability == "vote" for prompt in viewpoint.prompts())
        return duskmoot.Pass(viewpoint.seat, "vote") if voting else None

class Stone:
    pass
"""
SIMULATE = ("simulate", "mafia/quick", "--players", 7, "--games", 6)


@pytest.fixture(autouse=True)
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "labbots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def wins(bots, jobs=1):
    return run_json(*SIMULATE, "--jobs", jobs, "--bots", bots)["wins"]


def test_a_copy_of_a_built_in_bot_gets_its_figures():
    assert wins("labbots:Twin") == wins("reasoning")


def test_a_town_that_never_votes_loses_in_other_processes_too():
    assert wins("labbots:Pacifist", jobs=2)["mafia"] == 6


def test_one_side_can_be_a_class_that_takes_no_coin():
    assert wins("citizens=labbots:Idle")["mafia"] > 0


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("nosuchbots:Mine", "cannot import nosuchbots"),
        ("labbots:Twim", "did you mean 'Twin'"),
        ("labbots:", "named like mybots:Mine"),
        ("labbots:Stone", "no method `move`"),
        ("labbots:Broken", "labbots:Broken.move failed: ZeroDivisionError"),
        ("labbots:Impostor", "no move of seat 0"),
        ("labbots:Timekeeper", "no move of seat 0"),
        ("labbots:Lawless", "no such prompt"),
        ("labbots:Restless", "never stops"),
    ],
)
def test_a_fault_gets_one_line(name, words):
    [line] = run(*SIMULATE, "--jobs", 1, "--bots", name, status=2).stderr.splitlines()
    assert words in line
