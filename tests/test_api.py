import json
import subprocess
import sys
from pathlib import Path

import pytest

import duskmoot


def test_a_saved_game_goes_on_as_the_original_does():
    game = duskmoot.new_game("mafia/standard", 10, seed=1, options={"tie": "nobody"})
    for _ in range(15):
        game.apply(duskmoot.Deadline())
    twin = duskmoot.load_game(duskmoot.save_game(game))
    for each in (game, twin):
        duskmoot.play_out(each, [duskmoot.RandomBot("coin")] * 10)
    assert twin.events == game.events
    assert twin.rules.charter.options["tie"] == "nobody"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data[:-40], "not a saved game"),
        (lambda data: json.dumps(json.loads(data) | {"format": 99}).encode(), "newer"),
    ],
)
def test_a_damaged_or_newer_save_is_refused(damage, message):
    data = duskmoot.save_game(duskmoot.new_game("mafia/quick", 7, seed=1))
    with pytest.raises(duskmoot.DuskmootError, match=message):
        duskmoot.load_game(damage(data))


def test_a_refusal_can_be_put_into_words():
    game = duskmoot.new_game("mafia/nightless", 5, seed=1)
    with pytest.raises(duskmoot.IllegalCommandError) as refusal:
        game.apply(duskmoot.Act(0, "vote", (0,)))
    assert duskmoot.describe(game, refusal.value.text, ["Ann"]) == "You cannot choose Ann for that."


def test_each_public_name_is_what_a_type_checker_takes_it_for():
    checked = {"__name__": "duskmoot", "__package__": "duskmoot"}
    exec(Path(duskmoot.__file__).with_suffix(".pyi").read_text(), checked)
    assert sorted(checked["__all__"]) == sorted(duskmoot.__all__)
    assert [name for name in duskmoot.__all__ if getattr(duskmoot, name) is not checked[name]] == []
    assert set(duskmoot.__all__) <= set(dir(duskmoot))
    assert not hasattr(duskmoot, "Table")


def loaded_by(statement):
    program = f"import sys; {statement}; print(*sys.modules)"
    return set(subprocess.check_output([sys.executable, "-c", program], text=True).split())


def test_importing_the_package_loads_none_of_its_parts():
    assert [name for name in loaded_by("import duskmoot") if name.startswith("duskmoot.")] == []


def test_the_client_loads_no_web_framework_no_database_and_no_bot():
    loaded = loaded_by("import duskmoot.agents.client")
    assert "duskmoot.agents.client.room" in loaded
    heavy = {"litestar", "uvicorn", "sqlalchemy", "alembic", "duskmoot.store", "duskmoot.bots"}
    assert loaded & heavy == set()
