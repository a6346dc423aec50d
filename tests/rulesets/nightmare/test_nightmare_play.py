from collections import Counter
from pathlib import Path

import pytest

from duskmoot.definitions.manual import role_reference
from duskmoot.engine.base.chance import Dice
from duskmoot.scripts import parse_scripts, play_script
from tests.rulesets.nightmare.games import NIGHTMARE, STANDARD
from tests.support.random_play import abilities_attempted, check_game, deal_of, play_randomly

DOCS = Path(__file__).parents[3] / "docs" / "games"
FACTION_KILLS = ("dark-magic", "magic-potion", "lord-of-the-undead", "curse")
CONTRARY = {
    "deadly": "target",
    "moonlight_covers_deadly": True,
    "poison_delay": "same-night",
    "poison_uses_kill": False,
    "reconcile_stops_unblockable": False,
    "guards_stop_conversion": True,
    "chort_target": "lot",
    "mage_self_heal": "once",
    "joker_reuse": False,
    "tie": "lot",
    "reveal_on_death": "role",
    "secret_roles": True,
    "clue_chance": 50,
    "newspaper": "reviewed",
}


@pytest.mark.parametrize(
    ("players", "factions"),
    [
        (12, [6, 2, 1, 2, 1, 0]),
        (14, [6, 3, 1, 2, 1, 1]),
        (17, [7, 4, 1, 3, 1, 1]),
        (20, [8, 5, 1, 3, 1, 2]),
        (23, [11, 5, 1, 3, 1, 2]),
        (26, [13, 5, 1, 4, 1, 2]),
    ],
)
def test_the_standard_cast_grows_by_the_table(players, factions):
    charter = STANDARD.rules().charter
    sides = Counter(charter.roles[hand.role].side for hand in STANDARD.deal(players, 0).hands)
    assert [sides[side] for side in charter.sides] == factions


@pytest.mark.parametrize("options", [{}, CONTRARY], ids=["defaults", "contrary options"])
@pytest.mark.parametrize("players", [12, 20, 26])
def test_unruly_games_keep_every_promise(players, options):
    deal = STANDARD.deal(players, players, options)
    check_game(STANDARD.rules(options), deal, players, first_come=FACTION_KILLS)


@pytest.mark.parametrize("seed", range(12))
def test_any_cast_can_be_played(seed):
    options = CONTRARY if seed % 2 else {}
    rules, dice = NIGHTMARE.rules(options), Dice(seed)
    hands = [dice.pick(list(rules.charter.roles)) for _ in range(1 + seed)]
    check_game(rules, deal_of("joker", "joker", *hands), seed, first_come=FACTION_KILLS)


def test_random_games_end_and_between_them_use_every_ability():
    rules = STANDARD.rules({"tie": "lot"})
    games = [play_randomly(rules, STANDARD.deal(23, seed), seed)[0] for seed in range(30)]
    abilities = {a.name for role in rules.charter.roles.values() for a in role.abilities}
    assert abilities <= abilities_attempted(games)


def test_the_role_reference_is_current():
    page = DOCS / "nightmare-roles.md"
    assert page.read_text(encoding="utf-8") == role_reference(NIGHTMARE)


def test_the_manuals_script_plays_as_it_says():
    page = (DOCS / "nightmare.md").read_text(encoding="utf-8")
    (script,) = parse_scripts(page.split("```yaml")[1].split("```")[0])
    assert play_script(script).failure is None
