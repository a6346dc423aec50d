"""Against two tables of facts that were measured on lykos, the original bot."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import deal_of

WEREWOLF = RULESETS["werewolf"]
RULES = WEREWOLF.rules()
SCRIPTS = Path(__file__).parents[2] / "rules" / "werewolf"


def table(name):
    with (Path(__file__).parent / "data" / f"{name}.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


ROLES, MODES = table("roles"), table("modes")


def spoken(role):
    return role.replace("-", " ")


def test_the_ruleset_has_exactly_the_62_roles_and_a_script_for_each():
    assert len(ROLES) == 62
    assert sorted(map(spoken, RULES.charter.roles)) == [row["role"] for row in ROLES]
    assert {file.stem for file in (SCRIPTS / "roles").iterdir()} == set(RULES.charter.roles)


def test_each_of_the_16_totems_has_a_script():
    give = RULES.charter.roles["shaman"].abilities[-1].effects[0]
    assert len(give.kinds) == 16
    assert {file.stem for file in (SCRIPTS / "totems").iterdir()} == set(give.kinds)


@pytest.mark.parametrize("row", ROLES, ids=lambda row: row["role"])
def test_a_role_has_its_categories_and_looks_as_it_should_in_play(row):
    role = row["role"].replace(" ", "-")
    assert set(RULES.charter.roles[role].categories) == set(row["categories"].split(","))
    assert RULES.charter.roles[role].secondary == (row["secondary"] == "y")

    game = Game.start(RULES, deal_of("seer", "oracle", "augur", role, "wolf", "villager"), 0)
    speaker = WEREWOLF.speaker("ABCDEF")
    answers = [speaker.say(game.apply(Act(seat, "see", (3,)))[-1].fact.text()) for seat in range(3)]
    assert answers == [
        f"You learn D’s role: {row['seer_sees']}.",
        {"wolf": "D is a wolf.", "not wolf": "D is not a wolf."}[row["oracle_sees"]],
        f"D has a {row['augur_sees']} aura.",
    ]


def counts(cell):
    entries = (entry.split(":") for entry in cell.split(",") if entry != "-")
    return {name: int(count) for name, count in entries}


def as_listed(roles, listed):
    """Counts of roles, with those that the table lists as `a/b` taken together."""
    entry_of = {role: entry for entry in listed for role in entry.split("/")}
    return Counter(entry_of.get(spoken(role), role) for role in roles)


@pytest.mark.parametrize("name", sorted({row["mode"] for row in MODES}))
def test_a_mode_deals_its_table_at_every_size(name):
    mode, rows = SETUPS.built_in(f"werewolf/{name}"), [r for r in MODES if r["mode"] == name]
    sizes = [int(row["players"]) for row in rows]
    assert sizes == list(range(mode.min_players, mode.max_players + 1))
    for players, row in zip(sizes, rows, strict=True):
        hands = mode.deal(players, players).hands
        main, secondary = counts(row["main_roles"]), counts(row["secondary_roles"])
        assert as_listed([hand.role for hand in hands], main) == main, players
        held = [role for hand in hands for role in hand.secondary]
        assert as_listed(held, secondary) == secondary, players
