from collections import Counter
from math import ceil

import pytest

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.messages.commands import Deadline
from duskmoot.engine.procedure.bulletins import Sourced
from duskmoot.rulesets.nightmare.profiles import deal_profiles
from tests.rulesets.nightmare.games import clues, first_night, latest, play_step, traits_of


@pytest.mark.parametrize("players", range(12, 27))
def test_profiles_differ_and_each_trait_fits_three_or_four(players):
    for seed in range(10):
        profiles = deal_profiles(players, Dice(seed))
        assert len(set(profiles)) == players
        for place in range(3):
            spread = Counter(profile[place] for profile in profiles)
            assert len(spread) == ceil(players / 4)
            assert set(spread.values()) <= {3, 4}


@pytest.mark.parametrize("players", [1, 4, 8, 37, 100])
def test_any_cast_gets_different_profiles(players):
    assert len(set(deal_profiles(players, Dice(0)))) == players


@pytest.mark.parametrize(
    ("role", "order", "count"),
    [
        ("warlock", "dark-magic", 1),
        ("witch", "magic-potion", 1),
        ("maniac", "arson", 1),
        ("vampire", "conversion", 1),
        ("necromancer", "curse", 0),
        ("musketeer", "guard", 0),
        ("inquisitor", "torture", 0),
    ],
)
def test_each_violent_act_leaves_one_trait_of_its_actor_even_in_vain(role, order, count):
    for seed in range(8):
        game = first_night(role, "holy-father", "leshy", seed=seed)
        play_step(game, (0, order, 1), (2, "shelter", 1))
        assert len(clues(game)) == count
        assert set(clues(game)) <= set(traits_of(game, 0))


def test_a_set_up_plants_two_different_traits_of_its_final_target():
    for seed in range(8):
        game = first_night("jester", "chort", seed=seed, clue_chance=0)
        first, second = clues(play_step(game, (0, "set-up", 2), (1, "pranks", 3)))
        assert first != second
        assert first in traits_of(game, 3)
        assert second in traits_of(game, 3)


def test_a_borrowed_act_has_the_lenders_story_and_the_jokers_clue():
    for seed in range(8):
        game = play_step(play_step(first_night("joker", "maniac", seed=seed)), (2, "vote", 1))
        play_step(game, (0, "borrowing", 1, 2))
        (story,) = latest(game).sections[1].items
        assert story.text.args["role"].key == "role-maniac"
        assert clues(game)[0] in traits_of(game, 0)


def test_true_and_planted_clues_look_the_same_and_come_in_any_order():
    places = set()
    for seed in range(30):
        game = first_night("warlock", "jester", seed=seed)
        play_step(game, (0, "dark-magic", 2), (1, "set-up", 3)).apply(Deadline())
        assert all(item.origin is None for item in latest(game).sections[2].items)
        true, *planted = latest(game, Sourced).sections[2].items
        assert [item.origin.key for item in (true, *planted)] == ["clue-left"] + [
            "clue-planted"
        ] * 2
        places.add(clues(game).index(true.text.key))
    assert places == {0, 1, 2}
