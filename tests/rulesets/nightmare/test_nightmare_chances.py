from collections import Counter
from math import sqrt

import pytest

from duskmoot.engine.messages.facts import Redirected
from tests.rulesets.nightmare.games import STANDARD, clues, first_night, play_step, traits_of

GAMES = 400
GHOUL_MANIAC = ("maniac", "ghoul")


def assert_frequency(happenings, chance):
    """Within three and a half standard deviations, which tells 25%, 33%, 50% and 75% apart."""
    happenings = list(happenings)
    spread = 3.5 * sqrt(chance * (1 - chance) / len(happenings))
    assert sum(happenings) / len(happenings) == pytest.approx(chance, abs=spread)


def nights(hands, *orders, **options):
    for seed in range(GAMES):
        yield play_step(first_night(*hands, seed=seed, **options), *orders)


@pytest.mark.parametrize(
    ("hands", "orders", "victim", "chance"),
    [
        (["musketeer", "warlock"], [(0, "guard", 2), (1, "dark-magic", 2)], 1, 0.5),
        (["leshy", "warlock"], [(0, "shelter", 2), (1, "dark-magic", 2)], 0, 0.5),
        (["leshy"], [(0, "shelter", 2)], 0, 0),
        (["maniac"], [(0, "arson", 2)], 2, 0.75),
        ([GHOUL_MANIAC], [(0, "cannibalism", 2)], 2, 0.5),
    ],
    ids=["counterstrike", "leshy under attack", "leshy in peace", "arson", "eternal curse"],
)
def test_a_death_comes_as_often_as_the_rules_say(hands, orders, victim, chance):
    assert_frequency((victim not in game.living for game in nights(hands, *orders)), chance)


@pytest.mark.parametrize(("maniac", "chance"), [("maniac", 0.5), (GHOUL_MANIAC, 0.25)])
def test_a_curse_halves_the_chance_that_an_action_works(maniac, chance):
    games = nights([maniac, "necromancer"], (1, "curse", 0))
    games = (play_step(play_step(game), (0, "cannibalism", 2)) for game in games)
    assert_frequency((2 not in game.living for game in games), chance)


def test_one_roll_decides_a_whole_fire():
    games = nights(["maniac", "seer"], (0, "arson", 2), (1, "vision", 2))
    assert {(1 in game.living, 2 in game.living) for game in games} == {(True,) * 2, (False,) * 2}


def test_a_prank_draws_evenly_among_the_actions():
    games = nights(
        ["chort", "seer", "leshy"], (0, "pranks", 3), (1, "vision", 4), (2, "shelter", 5)
    )
    moved = (e.fact for game in games for e in game.events if isinstance(e.fact, Redirected))
    assert_frequency((fact.deed.actor == 1 for fact in moved), 0.5)


def test_a_clue_is_any_one_of_the_killers_three_traits():
    games = nights(["warlock"], (0, "dark-magic", 1))
    places = [traits_of(game, 0).index(*clues(game)) for game in games]
    for place in range(3):
        assert_frequency((found == place for found in places), 1 / 3)


def test_the_host_may_halve_the_chance_of_a_clue():
    games = nights(["warlock"], (0, "dark-magic", 1), clue_chance=50)
    assert_frequency((len(clues(game)) for game in games), 0.5)


def test_with_secret_roles_half_of_the_townsmen_are_something_else():
    deals = (STANDARD.deal(12, seed, {"secret_roles": True}) for seed in range(GAMES))
    dealt = Counter(hand.role for deal in deals for hand in deal.hands)
    assert_frequency((seed < dealt["townsman"] for seed in range(GAMES)), 0.5)
    for role in ("liberator", "analyst", "seer"):
        assert_frequency((seed < dealt[role] for seed in range(GAMES)), 1 / 6)
