from collections import Counter

import pytest

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Remove
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import bot_commands, deal_of

WEREWOLF = RULESETS["werewolf"]
CAST = ("wolf", "traitor", "seer", "villager", "villager", "villager", "villager", "lycan")


def tally(game):
    return [WEREWOLF.speaker().say(notice) for notice in game.view("public").notices]


def after(*commands, **options):
    game = Game.start(WEREWOLF.rules(options), deal_of(*CAST), 0)
    for command in commands:
        game.apply(command)
    return tally(game)


def test_it_starts_from_the_cast():
    assert after() == ["Still alive: villager × 4, seer × 1, lycan × 1, wolf × 1, and traitor × 1."]


@pytest.mark.parametrize("seat", [1, 3])
def test_a_dead_villager_may_have_been_the_traitor(seat):
    assert after(Remove(seat)) == [
        "Still alive: villager × 3–4, seer × 1, lycan × 1, wolf × 1, and traitor × 0–1."
    ]


def test_a_traitor_who_turns_settles_the_doubt():
    assert after(Remove(3), Remove(0)) == [
        "Still alive: villager × 3, seer × 1, lycan × 1, and wolf × 1."
    ]


def test_a_howl_adds_a_wolf_without_saying_whose_place_it_takes():
    assert after(Act(0, "kill", (7,)), Deadline()) == [
        "Still alive: villager × 3–4, seer × 0–1, lycan × 0–1, wolf × 1–2, doomsayer × 0–1, "
        "and traitor × 0–1."
    ]


def after_two_howls():
    cast = ("doomsayer", "seer", "lycan", "lycan", *["villager"] * 6)
    game = Game.start(WEREWOLF.rules(), deal_of(*cast), 0)
    for command in (Act(0, "kill", (2,)), Deadline(), Deadline(), Act(0, "kill", (3,)), Deadline()):
        game.apply(command)
    return game


def test_two_howls_make_no_more_doomsayers_than_there_were_seers():
    assert "doomsayer × 1–2" in tally(after_two_howls())[0]


def test_a_seer_who_dies_a_seer_has_not_become_a_doomsayer():
    game = after_two_howls()
    game.apply(Remove(1))
    assert tally(game)[0].endswith("doomsayer × 1.")


def test_a_dead_players_team_narrows_only_that_team():
    assert after(Remove(2), reveal="team") == [
        "Still alive: villager × 3–4, seer × 0–1, lycan × 0–1, wolf × 1, and traitor × 1."
    ]


def test_the_other_settings_are_exact_by_team_or_silent():
    assert after(Remove(1), tally="exact") == [
        "Still alive: villager × 4, seer × 1, lycan × 1, and wolf × 1."
    ]
    assert after(Remove(1), tally="team") == ["Still alive: the village × 6 and the wolves × 1."]
    assert after(tally="off") == []


def test_a_pair_that_was_drawn_in_secret_stays_open():
    mode = SETUPS.built_in("werewolf/mad")
    (line,) = tally(Game.start(mode.rules(), mode.deal(8, 0), 0))
    assert "gunner × 0–1, and sharpshooter × 0–1" in line


@pytest.mark.parametrize("reveal", ["on", "team", "off"])
@pytest.mark.parametrize(("name", "players"), [("default", 16), ("classic", 12), ("guardian", 15)])
def test_the_truth_is_always_within_its_ranges(name, players, reveal):
    mode, options = SETUPS.built_in(f"werewolf/{name}"), {"reveal": reveal}
    for seed in range(3):
        game = Game.start(mode.rules(options), mode.deal(players, seed, options), seed)
        step = None
        for command in bot_commands(game, seed):
            if game.step != step:
                step, (notice,) = game.step, game.view("public").notices
                truth = Counter(seat.role for seat in game.state.seats if seat.alive)
                for entry in (entry.args for entry in notice.args["entries"]):
                    count = truth.pop(entry["name"].key.removeprefix("role-"), 0)
                    assert entry["fewest"] <= count <= entry["most"], (seed, game.phase, entry)
                assert not truth
            game.apply(command)
