import json

import pytest

from duskmoot.engine.base.errors import DuskmootError
from duskmoot.scripts import parse_scripts, play_script
from tests.support.command_line import run, run_json

HEADING = """\
ruleset: mafia
start: night 1
seats: {A: godfather, B: doctor, C: citizen, D: Terrorist, E: sniper, F: detective}
extras: {citizen: 3}
steps:
"""


def played(*steps, heading=HEADING):
    (script,) = parse_scripts(heading + "".join(f"  - {step}\n" for step in steps))
    return play_script(script)


def test_the_command_reports_as_the_contract_says(tmp_path):
    file = tmp_path / "story.yaml"
    file.write_text(HEADING + "  - [A, kill, C]\n  - [F, use, D]\n  - until: day 2\n")
    report = run_json("script", file)
    assert (report["phase"], report["deaths"], report["winners"]) == ("day 2", ["C"], None)
    assert report["alive"] == list("ABDEFGHI")
    assert report["roles"]["D"] == "terrorist"
    assert "D is mafia." in report["told"]["F"]
    assert "D is mafia." not in report["told"]["E"]


@pytest.mark.parametrize(
    ("step", "status", "message"),
    [
        ("[A, kill, D]", 1, "line 6: refused"),
        ("[A, kill, C, E]", 1, "line 6: refused"),
        ("[A, kill, Z]", 2, "line 6: unknown seat 'Z'"),
    ],
)
def test_a_failed_script_and_a_senseless_one_end_differently(tmp_path, step, status, message):
    file = tmp_path / "story.yaml"
    file.write_text(f"{HEADING}  - {step}\n")
    assert message in run("script", file, status=status).stderr


def test_a_missing_file_is_bad_input(tmp_path):
    assert "absent.yaml" in run("script", tmp_path / "absent.yaml", status=2).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_in_any_encoding_plays_like_yaml(encoding):
    seats = {"Åsa": "Dr. Lecter", "no": "citizen", "3": "citizen", "سارا": "DOCTOR", "x": "citizen"}
    steps = [["Åsa", "KILL", "3"], ["سارا", "use", "no"], {"until": "Day 2"}]
    story = {"ruleset": "Mafia", "start": "night 1", "seats": seats, "steps": steps}
    text = json.dumps(story, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    (script,) = parse_scripts(text.encode(encoding))
    assert play_script(script).report()["deaths"] == ["3"]


def test_a_phase_does_not_end_because_everybody_has_acted():
    steps = ("[A, kill, C]", "[D, kill, C]", "[B, use, B]", "[E, pass]", "[F, use, A]")
    assert played(*steps).report()["phase"] == "night 1"


def test_a_command_waits_for_its_prompt_but_only_in_this_phase():
    assert played("until: day 2", "[A, vote, B]", "expect: {phase: day 2}").failure is None
    assert "gets no prompt for `vote` in night 1" in str(played("[A, vote, B]").failure)


def test_until_does_nothing_for_a_phase_that_has_come_already():
    assert played("until: day 1", "until: night 1").report()["phase"] == "night 1"


def test_execute_stops_at_the_first_prompt_that_follows_from_the_fate():
    report = played("until: day 2", "execute: D", "[D, use, B]").report()
    assert (report["deaths"], report["failure"]) == (["D", "B"], None)


def test_execute_otherwise_runs_to_the_end_of_the_day():
    assert played("until: day 2", "execute: C").report()["phase"] == "night 2"


def test_refused_leaves_the_game_where_it_was():
    playback = played("until: day 2", "refused: [A, vote, A]", "refused: [C, use, A]")
    assert playback.failure is None
    assert playback.run.game.state == played("until: day 2").run.game.state


@pytest.mark.parametrize(
    "step",
    [
        "refused: [A, kill, C]",
        "execute: C",
        "fix: [lot, A]",
        "reach: last-act",
        "expect: {phase: day 2}",
        "expect: {step: last-act}",
        "expect: {dead: [A]}",
        "expect: {alive: [A]}",
        "expect: {deaths: [A]}",
        "expect: {winners: []}",
        "expect: {roles: {A: doctor}}",
        "expect: {sides: {A: citizens}}",
        "expect: {holds: {A: dead}}",
        "expect: {told: {A: [Night 1, Godfather]}}",
        "expect: {not_told: {A: Godfather}}",
        "expect: {explained: failed}",
        "expect: {prompts: {C: [vote]}}",
        "expect: {choices: {A: {kill: [B]}}}",
        "expect: {uses: {A: {kill: 1}}}",
        "expect: {groups: {mafia: [A]}}",
        "expect: {speaks: {C: [public]}}",
    ],
)
def test_every_check_can_fail(step):
    assert played(step).failure is not None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("mafia", "mafya", "line 1: unknown ruleset 'mafya'; did you mean 'mafia'"),
        ("doctor", "docter", "line 3: unknown role 'docter'; did you mean 'doctor'"),
        ("night 1", "noon", "line 2: expected a phase"),
        ("night 1", "night 99999", "line 2: a script cannot go past"),
        ("C: citizen", "A: citizen", "repeated"),
        ("citizen: 3", "citizen: 1000000", "at most 100 seats"),
        ("extras", "extra seats", "line 4: unknown key"),
        ("start: night 1", "options: {tie: coin}", "line 2: .*must be one of lot, nobody"),
        ("start: night 1", "options: {tye: lot}", "line 2: .*did you mean 'tie'"),
    ],
)
def test_a_faulty_heading_is_refused_with_its_line(old, new, message):
    with pytest.raises(DuskmootError, match=message):
        played(heading=HEADING.replace(old, new))


def test_use_finds_the_power_that_its_words_fit():
    heading = """\
ruleset: mafia
options: {day: plurality}
start: night 1
seats: {A: mafia, B: mayor, C: gunslinger}
extras: {citizen: 3}
steps:
"""
    steps = ("[C, use, B, real]", "until: day 2", "[B, use, A]")
    assert played(*steps, heading=heading).report()["deaths"] == ["A"]


def test_a_bare_pass_leaves_a_standing_choice_alone():
    heading = """\
ruleset: witchhunt
start: night 1
seats: {A: [martyr, witch], B: judge, C: [hunter, witch], D: priest, E: oracle}
steps:
"""
    steps = ("[A, use, B]", "[A, pass]", "[A, kill, B]", "[C, kill, B]", "until: day 2")
    assert played(*steps, heading=heading).report()["deaths"] == ["A"]
