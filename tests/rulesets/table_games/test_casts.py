"""The four games deal what their rulebooks say."""

from collections import Counter

import pytest

from duskmoot.rulesets import SETUPS
from tests.support.command_line import run_json

GODS = {"seer": 1, "witch": 1, "hunter": 1}
VILLAGE = GODS | {"cupid": 1}
CONTEST = {"possessed": 1, "seer": 1, "medium": 1, "bodyguard": 1}
WITH_A_THIEF = """
ruleset: hollow
roles:
  8: [werewolf(2), seer, thief, little-girl]
"""


@pytest.mark.parametrize(
    ("setup", "cast"),
    [
        ("langrensha/nine", GODS | {"werewolf": 3, "villager": 3}),
        ("langrensha/twelve", GODS | {"werewolf": 4, "villager": 4, "idiot": 1}),
        ("langrensha/twelve-guard", GODS | {"werewolf": 4, "villager": 4, "guard": 1}),
        ("hollow/standard", VILLAGE | {"werewolf": 2, "villager": 2}),
        ("hollow/standard", VILLAGE | {"werewolf": 2, "villager": 5}),
        ("hollow/standard", VILLAGE | {"werewolf": 3, "villager": 5}),
        ("hollow/standard", VILLAGE | {"werewolf": 3, "villager": 10}),
        ("hollow/standard", VILLAGE | {"werewolf": 4, "villager": 10}),
        ("sport/standard", {"citizen": 6, "sheriff": 1, "mafia": 2, "don": 1}),
        ("aiwolf/standard", {"werewolf": 1, "possessed": 1, "seer": 1, "villager": 2}),
        ("aiwolf/standard", {"werewolf": 1, "possessed": 1, "seer": 1, "villager": 5}),
        ("aiwolf/standard", CONTEST | {"werewolf": 2, "villager": 3}),
        ("aiwolf/standard", CONTEST | {"werewolf": 3, "villager": 6}),
    ],
)
def test_the_cast(setup, cast):
    deal = SETUPS.built_in(setup).deal(sum(cast.values()), 1)
    assert Counter(hand.role for hand in deal.hands) == cast


@pytest.mark.parametrize(
    ("setup", "sheriff", "self_heal"),
    [("nine", False, "first-night"), ("twelve", True, "never"), ("twelve-guard", True, "never")],
)
def test_the_options_of_the_chinese_setups(setup, sheriff, self_heal):
    options = SETUPS.built_in(f"langrensha/{setup}").rules().charter.options
    assert (options["sheriff"], options["witch_self_heal"]) == (sheriff, self_heal)


def test_a_thief_brings_two_villagers_and_any_two_cards_stay_undealt():
    setup = SETUPS.parse(WITH_A_THIEF)
    deck = {"werewolf": 2, "seer": 1, "thief": 1, "little-girl": 1, "villager": 5}
    deals = [setup.deal(8, seed) for seed in range(200)]
    for deal in deals:
        assert len(deal.undealt) == 2
        assert Counter([*deal.undealt, *(hand.role for hand in deal.hands)]) == deck
    assert {card for deal in deals for card in deal.undealt} == set(deck)
    assert ("werewolf", "werewolf") in {deal.undealt for deal in deals}


def test_the_command_line_deals_a_thiefs_game(tmp_path):
    file = tmp_path / "thief.yaml"
    file.write_text(WITH_A_THIEF)
    assert run_json("setup", "check", file)["errors"] == []
    deals = run_json("setup", "deal", file, "--players", 8, "--seed", 1, "--count", 40)
    assert {len(roles) for roles in deals} == {8}
    assert {roles.count("villager") for roles in deals} == {3, 4, 5}
