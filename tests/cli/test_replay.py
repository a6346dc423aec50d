import pytest

from duskmoot.records import write_record
from tests.support.command_line import run, run_json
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


def test_a_script_explains_itself_by_phase(tmp_path):
    (tmp_path / "saved.yaml").write_text(SAVED)
    report = run_json("script", tmp_path / "saved.yaml", "--explain")
    night, day = report["explanations"]
    assert (night["phase"], night["topic"]) == ("night 1", "survival")
    assert "on C failed: B protected C" in night["text"]
    assert day == {"phase": "day 2", "topic": "death", "text": "D was voted out."}
    printed = run("script", tmp_path / "saved.yaml", "--explain").stdout
    assert f"Why, in night 1:\n  {night['text']}" in printed


def test_an_exported_phase_plays_and_explains_as_the_game_did(exported, tmp_path):
    last = str(recorded().phases[-1])
    script = run("replay", "script", exported, *last.split()).stdout
    (tmp_path / "last.yaml").write_text(script, encoding="utf-8")
    played = run_json("script", tmp_path / "last.yaml", "--explain")
    told = run_json("replay", "explain", exported)
    assert played["explanations"] == told != []


def test_a_player_is_shown_only_their_own_card(exported):
    shown = run("replay", "show", exported, "--as", "ada").stdout
    assert shown.count("Your role") == 1
    assert "[to Ada] Your role" in shown


def test_the_check_fails_against_another_hash(exported):
    assert "The seed has this hash" in run("replay", "check", exported).stdout
    assert "does NOT have" in run("replay", "check", exported, "--hash", "0" * 64, status=1).stdout


def test_bad_input_gets_a_message_and_no_output(exported):
    missing = run("replay", "script", exported, "day 99", status=2)
    assert missing.stdout == ""
    assert "has no phase 'day 99'" in missing.stderr
    exported.write_bytes(exported.read_bytes()[:5000])
    damaged = run("replay", "explain", exported, status=2)
    assert damaged.stdout == ""
    assert "the record is damaged" in damaged.stderr
