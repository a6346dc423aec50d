"""A game that release 0.1.0 saved in the middle of any step plays on here to the same end."""

import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

import duskmoot
from duskmoot.engine.messages.commands import Command
from duskmoot.upgrades import RETIRED

HERE = Path(__file__).parent
GAMES = [
    ("mafia/standard", 12, 1, {"introductions": "night-first", "chaos": True}),
    ("mafia/standard", 10, 5, {"chaos": True}),
    ("mafia/standard", 16, 0, {"day": "majority"}),
    ("mafia/mafia-nights", 12, 0, {}),
    ("mafia/zodiac", 12, 0, {}),
    ("mafia/bazpors", 10, 0, {}),
    ("mafia/quick", 7, 0, {}),
    ("masquerade/traitors", 8, 0, {}),
    ("nightmare/standard", 18, 0, {}),
    ("nightmare/standard", 16, 0, {"newspaper": "reviewed"}),
    ("werewolf/default", 16, 0, {}),
    ("witchhunt/standard", 12, 0, {}),
    # These name a delay by the tag that it had in its ruleset.
    ("setups/avengers.yaml", 9, 0, {}),
    ("setups/leeches.yaml", 9, 0, {}),
    ("setups/plotters.yaml", 11, 4, {}),
]


@pytest.fixture(scope="module")
def played(released):
    environment = os.environ | {"PYTHONPATH": str(released / "src")}
    command = [sys.executable, "midgame.py", json.dumps(GAMES)]
    printed = subprocess.check_output(command, cwd=HERE, env=environment)
    return [json.loads(line) for line in printed.splitlines()]


def told(events):
    """Without the record behind the explanations, which has grown more exact since."""
    heard = [event for event in events if event["audience"] != []]
    for event in heard:
        event["fact"].pop("partners", None)  # A hint for bots, which changes no word.
    return heard


def told_after(game, commands):
    for command in commands:
        game.apply(msgspec.convert(command, Command))
    return told(json.loads(msgspec.json.encode(game.events)))


def test_each_save_plays_on_to_the_same_end(played):
    for name, game in zip(GAMES, played, strict=True):
        for at, saved in game["saves"].items():
            # Saved again at once, as a server does at the next command.
            loaded = duskmoot.load_game(duskmoot.save_game(duskmoot.load_game(saved.encode())))
            rest = game["commands"][int(at) :]
            assert told_after(loaded, rest) == told(game["events"]), (name, at)


def test_a_seed_gives_the_same_game(played, monkeypatch):
    monkeypatch.chdir(HERE)
    for (setup, players, seed, options), game in zip(GAMES, played, strict=True):
        dealt = duskmoot.new_game(setup, players, seed=seed, options=options)
        assert told_after(dealt, game["commands"]) == told(game["events"]), setup


def test_the_saves_hold_every_retired_step_that_could_wait_in_a_queue(played):
    states = [json.loads(saved)["game"][1] for game in played for saved in game["saves"].values()]
    stored = {s["step"] for state in states for s in (*state["queue"], *state.get("triggers", ()))}
    assert stored & RETIRED.keys() == {tag for tag, (_, upgrade) in RETIRED.items() if upgrade}
