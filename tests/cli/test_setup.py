from functools import partial
from pathlib import Path

import pytest

from duskmoot import new_game
from duskmoot.definitions.parts_manual import parts_reference
from tests.support import command_line

ROOT = Path(__file__).parents[2]
FRIDAY = ROOT / "examples/setups/friday-night.yaml"

run = partial(command_line.run, "setup")
ask = partial(command_line.run_json, "setup")


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "own.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "own.yaml"

    return write


def test_tally_sorts_alternatives_and_counts_the_default_seats():
    found = ask("tally", FRIDAY, "--players", 10)
    assert found["default_seats"] == 5
    assert found["tally"] == dict.fromkeys(
        ["#Power", "bomber/charlatan", "detective", "godfather", "mafia"], 1
    )


def test_the_first_deal_is_that_of_a_game_with_the_seed_and_the_others_differ():
    deals = ask("deal", FRIDAY, "--players", 9, "--seed", 5, "--count", 4)
    assert deals[0] == [seat.role for seat in new_game(FRIDAY, 9, seed=5).state.seats]
    assert len(set(map(tuple, deals))) == 4


def test_late_joiners_follow_the_dealt_seats():
    (plain,) = ask("deal", FRIDAY, "--players", 8, "--seed", 1)
    (late,) = ask("deal", FRIDAY, "--players", 8, "--seed", 1, "--late", 2)
    assert late == [*plain, "citizen", "citizen"]


def test_show_gives_chances_and_sides():
    table = ask("show", FRIDAY)["players"]["9"]
    assert table["chances"]["doctor"] == pytest.approx(2 / 3)
    assert table["sides"] == {"citizens": [6, 6], "mafia": [3, 3]}


def test_a_warning_fails_the_check_only_when_strict(file):
    path = file("ruleset: mafia\nroles:\n  6: [mafia]\n  7: [-mafio]")
    (warning,) = ask("check", path)["warnings"]
    strict = ask("check", path, "--strict", status=1)
    assert warning["line"] == 4
    assert strict == {"errors": [warning], "warnings": []}


@pytest.mark.parametrize(("text", "status"), [("ruleset: mafia\nroles: {6: [x]}", 1), ("a: [", 2)])
def test_a_faulty_file_fails_the_check_and_is_bad_input_to_other_commands(file, text, status):
    assert ask("check", file(text), status=status)["errors"]
    refused = run("tally", file(text), "--players", 6, "--json", status=2)
    assert (refused.stdout, "own.yaml, line" in refused.stderr) == ("", True)


@pytest.mark.parametrize("players", [-1, 5, 13, 10**30])
def test_a_table_outside_the_range_is_bad_input(players):
    assert "6 to 12 players" in run("deal", FRIDAY, "--players", players, status=2).stderr


def test_convert_writes_a_file_that_tallies_the_same_and_overwrites_nothing(shared, tmp_path):
    source = [shared / "data/masquerades/old", "--id", "RedCarpet"]
    run("convert", *source, "-o", tmp_path / "new.yaml")
    run("convert", FRIDAY, "-o", tmp_path / "new.yaml", status=2)
    native = ask("tally", tmp_path / "new.yaml", "--players", 21)
    assert native == ask("tally", *source, "--players", 21)


def test_list_names_a_rulesets_setups_or_a_folders(shared):
    assert ask("list", "Masquerade")[0]["id"] == "masquerade/traitors"
    listed = ask("list", shared / "data/masquerades/new")
    assert "RandomParasites" in [setup["id"] for setup in listed]


def test_the_page_of_parts_is_current():
    page = (ROOT / "docs/designers/parts.md").read_text(encoding="utf-8")
    assert page == parts_reference(), "run `duskmoot setup parts > docs/designers/parts.md`"
