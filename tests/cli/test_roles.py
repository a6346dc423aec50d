from pathlib import Path

import pytest

from duskmoot.definitions.manual import role_reference
from duskmoot.definitions.reference import role_card
from duskmoot.rulesets import RULESETS
from tests.support.command_line import run, run_json

GAMES = Path(__file__).parents[2] / "docs" / "games"


def test_roles_lists_ids_and_categories():
    roles = {role["id"]: role for role in run_json("roles", "Mafia")}
    assert "Plain" in roles["citizen"]["categories"]
    assert "wakes with the mafia" in roles["dr-lecter"]["traits"]


def test_an_unknown_ruleset_gets_a_suggestion():
    assert "did you mean 'mafia'" in run("roles", "maffia", status=2).stderr


@pytest.mark.parametrize("name", RULESETS)
def test_the_reference_page_is_current(name):
    page = (GAMES / f"{name}-roles.md").read_text(encoding="utf-8")
    assert page == role_reference(RULESETS[name]), f"run `duskmoot roles {name} --markdown`"


@pytest.mark.parametrize("name", RULESETS)
def test_every_card_is_worded(name):
    ruleset = RULESETS[name]
    speaker, rules = ruleset.speaker(), ruleset.rules()
    for role in rules.charter.roles:
        card = role_card(rules, role)
        for text in (card.name, card.about, *card.traits, card.house_rules or card.name):
            speaker.say(text)
    assert speaker.missing == set()
