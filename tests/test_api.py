import json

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
