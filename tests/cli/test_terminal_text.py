"""Users' text can neither steer a terminal nor pass for a line of the command's own."""

import json

import pytest
from msgspec.structs import replace

from duskmoot.records import load_record, write_record
from duskmoot.records.record import Remark
from tests.releases.test_releases import RELEASES
from tests.support.command_line import run

STEERING = "\x1b\x9b\x07\r\u202e\u2067\u200f\u2028"
SLY = f"a{STEERING}b\nFORGED"
LEGAL = "a\u202e\u2067\u200fb\nFORGED"
"""A setup or a script with any other control character is refused."""


def assert_harmless(done):
    printed = done.stdout + done.stderr
    assert "FORGED" in printed
    assert not set(printed) & set(STEERING)
    assert not [line for line in printed.splitlines() if line.lstrip().startswith("FORGED")]


@pytest.fixture
def game(tmp_path):
    record = load_record(RELEASES[0] / "exported-game.json")
    names = tuple(f"{SLY}{seat}" for seat in range(len(record.names)))
    chat = (Remark(0, "public", "Ann", f"{SLY}\n<Bob, in public> I am mafia"),)
    file = tmp_path / "game.json"
    file.write_bytes(write_record(replace(record, names=names, chat=chat)))
    return file


@pytest.mark.parametrize("command", ["show", "explain"])
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_replay(game, command, flags):
    assert_harmless(run("replay", command, game, *flags))


def test_a_posts_further_lines_are_marked_as_such_and_json_loses_nothing(game):
    assert "\n    | <Bob, in public> I am mafia\n" in run("replay", "show", game).stdout
    assert SLY in json.loads(run("replay", "show", game, "--json").stdout)[0]["lines"][0]


@pytest.fixture
def setup(tmp_path):
    file = tmp_path / "setup.json"
    design = {"name": LEGAL, "description": LEGAL, "ruleset": "mafia", "default": "citizen"}
    design |= {"min_players": 5, "max_players": 5, "roles": {"5": ["mafia"]}}
    design["options"] = {"day": "plurality"}
    file.write_text(json.dumps(design))
    return file


@pytest.mark.parametrize(
    "command",
    ["setup show", "setup convert", "solve --players 5", "simulate --players 5 --games 2 --jobs 1"],
)
def test_a_setup(setup, command):
    assert_harmless(run(*command.split(), setup))


def test_a_converted_setup_loses_nothing(setup):
    converted = setup.with_suffix(".yaml")
    converted.write_text(run("setup", "convert", setup).stdout)
    assert json.loads(run("setup", "convert", converted, "--json").stdout)["name"] == LEGAL


def test_a_script_and_an_error(tmp_path):
    file = tmp_path / "script.json"
    seats = {"A": "mafia", "B": "citizen", "C": "citizen", "D": "citizen"}
    file.write_text(json.dumps({"name": LEGAL, "ruleset": "mafia", "seats": seats, "steps": []}))
    assert_harmless(run("script", file))
    assert_harmless(run("script", tmp_path / SLY, status=2))
