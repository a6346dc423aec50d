"""Casts that a ruleset's own rules would wrong."""

import pytest

from duskmoot.rulesets import SETUPS


def ruled_out(setup, players):
    texts = [problem.text for problem in setup.check(players)]
    return [text.args["role"].key for text in texts if text.key == "setup-win-ruled-out"]


def test_a_check_says_that_the_demoniac_cannot_win_where_guards_decide():
    guardian = SETUPS.built_in("werewolf/guardian")
    assert ruled_out(guardian, 16) == []
    assert ruled_out(guardian, 17) == ["role-demoniac"]


@pytest.mark.parametrize(("victory", "expected"), [("usual", []), ("cultists", ["role-vampire"])])
def test_a_check_names_only_the_roles_whose_win_is_ruled_out(victory, expected):
    cast = "[wolf, seer, vampire, fool, monster, piper, succubus, demoniac, jester, cultist]"
    text = f"ruleset: werewolf\noptions: {{victory: {victory}}}\nroles: {{12: {cast}}}"
    assert ruled_out(SETUPS.parse(text), 12) == expected


def test_a_holy_role_is_not_dealt_to_a_witch_as_a_second_role():
    standard = SETUPS.built_in("witchhunt/standard")
    setup = SETUPS.custom(standard, standard.tally(9).roles, {"nun": 1}, players=9)
    hands = [hand for seed in range(20) for hand in setup.deal(9, seed).hands]
    assert {hand.assignment for hand in hands if "nun" in hand.secondary} <= {"villager", "holy"}
