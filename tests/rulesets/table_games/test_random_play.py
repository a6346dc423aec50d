"""Unruly games of the four, saved and loaded at every command."""

import pytest

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import abilities_attempted, check_game, play_randomly

GAMES = ("langrensha", "hollow", "sport", "aiwolf")
TABLES = [
    ("langrensha/nine", 9, {}),
    ("langrensha/twelve", 12, {}),
    ("langrensha/twelve-guard", 12, {"witch_self_heal": "always"}),
    ("hollow/standard", 8, {"captain": False, "pack": "unanimous"}),
    ("hollow/standard", 14, {}),
    ("sport/standard", 10, {}),
    ("aiwolf/standard", 5, {}),
    ("aiwolf/standard", 13, {"rounds": 1}),
]


def every_role(rules, seed):
    """Each role twice, some of them shuffled out if there is a card for that."""
    cards = Dice(seed).shuffled(list(rules.charter.roles) * 2)
    undealt = 2 if any(role.undealt for role in rules.charter.roles.values()) else 0
    return Deal(tuple(map(Hand, cards[undealt:])), undealt=tuple(cards[:undealt]))


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_unruly_games_keep_every_promise(name, players, options):
    setup = SETUPS.built_in(name)
    check_game(setup.rules(options), setup.deal(players, players, options), players)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ruleset", GAMES)
def test_a_cast_of_every_role_keeps_them_too(ruleset, seed):
    rules = RULESETS[ruleset].rules({"rounds": 1} if ruleset == "aiwolf" else {})
    check_game(rules, every_role(rules, seed), seed)


@pytest.mark.parametrize(
    ("ruleset", "abilities"),
    [
        ("langrensha", "kill explode see heal poison shoot guard badge appoint"),
        ("hollow", "kill see heal poison shoot pair love peek take badge appoint"),
        ("sport", "kill check best-move"),
        ("aiwolf", "kill divine commune guard"),
    ],
)
def test_random_games_end_and_between_them_use_every_ability(ruleset, abilities):
    rules = RULESETS[ruleset].rules({"rounds": 1} if ruleset == "aiwolf" else {})
    games = [play_randomly(rules, every_role(rules, s), s, unruly=True)[0] for s in range(20)]
    assert set(abilities.split()) <= abilities_attempted(games)
