import pytest

from tests.support.command_line import run, run_json

FEW_GAMES = ("simulate", "mafia/quick", "--jobs", 1, "--games", 5)


def test_impact_is_shown_for_each_size_of_a_range():
    printed = run(*FEW_GAMES, "--players", "5-6", "--impact").stdout
    assert printed.count("Its holder wins") == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--csv", "no/such/folder.csv"), "cannot write to"),
        (("--html", "."), "cannot write to"),
        (("--export-game", -1, "game.json"), "from 0"),
    ],
)
def test_a_bad_output_is_refused_before_any_game(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = run(*FEW_GAMES, "--players", 5, *arguments, status=2)
    assert (message in done.stderr, done.stdout) == (True, "")


def test_an_exported_game_is_named_in_json_and_passes_its_check(tmp_path):
    file = tmp_path / "game.json"
    named = run_json(*FEW_GAMES, "--players", 5, "--export-game", 3, file)
    assert named == {"file": str(file), "game": 3}
    assert run_json("replay", "check", file)["deal_matches"] == "yes"
