import json

import pytest

from duskmoot.records import write_record
from tests.support.records import recorded

SAVED = """
ruleset: mafia
start: night 1
seats: {A: mafia, B: doctor, C: citizen, D: citizen, E: citizen}
steps: [[A, kill, C], [B, use, C], until: day 2, execute: D]
"""


@pytest.fixture
def exported(tmp_path):
    (tmp_path / "game.json").write_bytes(write_record(recorded()))
    return tmp_path / "game.json"


def test_a_script_explains_itself_by_phase(duskmoot, tmp_path):
    (tmp_path / "saved.yaml").write_text(SAVED)
    report = json.loads(duskmoot("script", tmp_path / "saved.yaml", "--explain", "--json").stdout)
    night, day = report["explanations"]
    assert (night["phase"], night["topic"]) == ("night 1", "survival")
    assert "on C failed: B protected C" in night["text"]
    assert day == {"phase": "day 2", "topic": "death", "text": "D was voted out."}
    printed = duskmoot("script", tmp_path / "saved.yaml", "--explain").stdout
    assert f"Why, in night 1:\n  {night['text']}" in printed


def test_an_exported_phase_plays_and_explains_as_the_game_did(duskmoot, exported, tmp_path):
    last = str(recorded().phases[-1])
    script = duskmoot("replay", "script", exported, *last.split()).stdout
    (tmp_path / "last.yaml").write_text(script, encoding="utf-8")
    played = duskmoot("script", tmp_path / "last.yaml", "--explain", "--json")
    assert played.returncode == 0
    told = json.loads(duskmoot("replay", "explain", exported, "--json").stdout)
    assert json.loads(played.stdout)["explanations"] == told != []


def test_a_player_is_shown_only_their_own_card(duskmoot, exported):
    shown = duskmoot("replay", "show", exported, "--as", "ada").stdout
    assert shown.count("Your role") == 1
    assert "[to Ada] Your role" in shown


def test_the_check_fails_against_another_hash(duskmoot, exported):
    assert duskmoot("replay", "check", exported).returncode == 0
    assert duskmoot("replay", "check", exported, "--hash", "0" * 64).returncode == 1


def test_bad_input_gets_a_message_and_no_output(duskmoot, exported):
    missing = duskmoot("replay", "script", exported, "day 99")
    assert (missing.returncode, missing.stdout) == (2, "")
    assert "has no phase 'day 99'" in missing.stderr
    exported.write_bytes(exported.read_bytes()[:5000])
    damaged = duskmoot("replay", "explain", exported)
    assert (damaged.returncode, damaged.stdout) == (2, "")
    assert "the record is damaged" in damaged.stderr
