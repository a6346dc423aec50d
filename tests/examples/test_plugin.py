"""The example plug-in, built, installed and found through its entry points."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/lighthouse"
PROGRAMS = Path(sys.executable).parent

GAMES = """
import json
from duskmoot import RandomBot, load_game, new_game, play_out, save_game

games = [new_game("lighthouse/standard", 9, seed=seed) for seed in range(10)]
for game in games:
    play_out(game, [RandomBot("coin")] * 9)
print(json.dumps([load_game(save_game(game)).result.sides for game in games]))
"""
FOG = """
ruleset: lighthouse
start: night 1
seats: {A: ferryman, B: lookout, C: wrecker, D: keeper, E: keeper}
steps:
  - [A, ferry, B, C]
  - until: day 2
  - [D, vote, C]
  - expect:
      roles: {B: wrecker, C: lookout}
      sides: {B: keepers, C: wreckers}
      told: {D: D votes against C}
      not_told: {E: D votes}
"""
BORROWED = """
ruleset: mafia
define:
  roles:
    Swapper:
      side: citizens
      abilities: [{name: swap, inputs: [{seats: anyone, count: 2}], effects: [lighthouse-exchange]}]
sets:
  Awake: {provider: lighthouse-nocturnal, side: citizens}
roles: {6: [mafia, "#Awake"]}
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    uv = shutil.which("uv", path=f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}")
    if uv is None:
        pytest.skip("uv is not installed")
    target = tmp_path_factory.mktemp("site")
    offline = ["--offline", "--no-cache", "--no-deps", "--no-build-isolation"]
    install = [uv, "pip", "install", *offline, "--python", sys.executable, "--target", target]
    subprocess.run([*install, EXAMPLE], check=True)

    def run(program, *arguments):
        environment = os.environ | {"PYTHONPATH": str(target)}
        done = subprocess.run(
            [PROGRAMS / program, *arguments], env=environment, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()
        return json.loads(done.stdout)

    return run


def test_its_ruleset_is_dealt_played_saved_and_loaded(run):
    assert {side for (side,) in run("python", "-c", GAMES)} == {"keepers", "wreckers"}


def test_its_flow_and_its_part_do_what_they_say(run, tmp_path):
    (tmp_path / "fog.yaml").write_text(FOG)
    assert run("duskmoot", "script", tmp_path / "fog.yaml", "--json")["phase"] == "day 2"


def test_another_rulesets_setup_uses_its_part_and_its_provider(run, tmp_path):
    (tmp_path / "own.yaml").write_text(BORROWED)
    shown = run("duskmoot", "setup", "show", tmp_path / "own.yaml", "--players", "6", "--json")
    chances = shown["players"]["6"]["chances"]
    assert 0 < chances["Swapper"] == chances["doctor"] < 1
    assert "mayor" not in chances
