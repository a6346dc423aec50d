"""What holds for the end of a game in every ruleset."""

import pytest

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Remove
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rulesets import RULESETS

# The options, a villain, a plain player, and what a role of the user's own needs besides.
TABLES = {
    "mafia": ({"day": "plurality"}, Hand("mafia"), Hand("citizen"), {}),
    "werewolf": ({}, Hand("wolf"), Hand("villager"), {"categories": ["Neutral"]}),
    "witchhunt": ({}, Hand("oracle", (), "witch"), Hand("judge"), {"categories": ["Offense"]}),
    "nightmare": ({}, Hand("warlock"), Hand("townsman"), {}),
    "masquerade": ({}, Hand("recruit"), Hand("crewmember"), {}),
    "langrensha": ({}, Hand("werewolf"), Hand("villager"), {}),
    "hollow": ({}, Hand("werewolf"), Hand("villager"), {"categories": ["Human"]}),
    "sport": ({}, Hand("mafia"), Hand("citizen"), {}),
    "forum": ({}, Hand("goon"), Hand("townie"), {}),
    "aiwolf": ({}, Hand("werewolf"), Hand("villager"), {"categories": ["Human"]}),
}
pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


def start(ruleset, cast, **role):
    """In `cast`, V is a villain, P a plain player and K a killer on a side of the user's own."""
    options, villain, plain, own = TABLES[ruleset]
    killer = {"side": "loners", "abilities": [{"name": "stab", "effects": ["attack"]}]}
    extra = {"sides": {"loners": {"hostile": True}}, "roles": {"killer": killer | own | role}}
    hands = tuple({"V": villain, "P": plain, "K": Hand("killer")}[letter] for letter in cast)
    if ruleset == "langrensha":  # Its wolves have won unless there are Villagers and gods.
        hands = tuple(Hand("seer") if h == plain and n % 2 else h for n, h in enumerate(hands))
    rules = RULESETS[ruleset].rules(options, extra)
    return Game.start(rules, Deal(hands), 0, phase=Phase("day", 1))


def remove(game, *seats):
    for seat in seats:
        game.apply(Remove(seat))


def test_a_removed_player_does_not_share_their_sides_win(ruleset):
    game = start(ruleset, "VPPPPP")
    remove(game, 1, 0)
    assert game.result.winners == (2, 3, 4, 5)


def test_a_removed_player_has_no_win_or_honour_of_their_own(ruleset):
    game = start(ruleset, "VKPPPP", wins_if="dead", honour="dead")
    remove(game, 1, 0)
    assert (game.result.winners, game.result.honours) == ((2, 3, 4, 5), ())


def test_the_town_wins_only_once_a_users_hostile_side_is_gone(ruleset):
    game = start(ruleset, "VKPPPP")
    remove(game, 0)
    assert game.result is None
    remove(game, 1)
    assert game.result.winners == (2, 3, 4, 5)


def test_the_villains_win_only_once_a_users_hostile_side_is_gone(ruleset):
    game = start(ruleset, "VVKPPP")
    remove(game, 3, 4, 5)
    assert game.result is None
    remove(game, 2)
    assert game.result.winners == (0, 1)


def test_a_hostile_side_with_no_win_of_its_own_wins_by_outliving_the_rest(ruleset):
    game = start(ruleset, "VKPPP")
    remove(game, 0, 2, 3)
    while game.phase.kind == "day":
        game.apply(Deadline())
    game.apply(Act(1, "stab", (4,)))
    while game.result is None:
        game.apply(Deadline())
    assert (game.result.sides, game.result.winners) == (("loners",), (1,))


def test_a_game_in_which_nobody_does_anything_ends(ruleset):
    game = start(ruleset, "VPPPPP")
    while game.result is None and game.phase.number < 10:
        game.apply(Deadline())
    assert game.result is not None


def test_a_kill_that_is_made_at_once_in_the_night_is_not_known_before_dawn(ruleset):
    stab = {"name": "stab", "timing": "immediate", "effects": ["attack"]}
    game = start(ruleset, "VKPPPPP", abilities=[stab])
    while game.phase.kind == "day":
        game.apply(Deadline())
    game.apply(Act(1, "stab", (2,)))
    remove(game, 3)
    assert 2 in game.living
    while game.phase.kind == "night":
        game.apply(Deadline())
    assert 2 not in game.living
