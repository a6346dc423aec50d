from importlib.resources import files
from pathlib import Path

import pytest

from duskmoot.engine.model.state import Deal, Hand
from duskmoot.engine.procedure.flow import Flow
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import abilities_attempted, check_game, deal_of, play_randomly
from tests.support.secrecy import assert_indistinguishable, assert_views_follow_events, swapped

RULESET = RULESETS["masquerade"]
ROLES = RULESET.rules().charter.roles
PATIENT = {"end_night_early": False}


def test_the_ruleset_is_wholly_data():
    assert type(RULESET.flow) is Flow
    package = Path(str(files("duskmoot.rulesets.masquerade")))
    assert [path.name for path in package.rglob("*.py")] == ["__init__.py"]


def test_every_identity_has_a_script_file_and_its_words():
    scripts = Path(__file__).parents[2] / "rules/masquerade"
    assert {path.stem for path in scripts.glob("*.yaml")} == set(ROLES)
    assert all(
        RULESET.speaker().knows(f"{key}-{role}") for role in ROLES for key in ("role", "about")
    )


def test_the_standard_setup_follows_the_traitors_guideline_to_the_letter():
    setup = SETUPS.standard("masquerade")
    operatives = set(setup.rules().roles_where("Operative"))
    assert (setup.min_players, setup.max_players, setup.check()) == (6, 35, [])
    for players in range(6, 36):
        dealt = sum(hand.role in operatives for hand in setup.deal(players, players).hands)
        assert dealt == 2 + sum(players >= step for step in (13, 19, 25, 31))


@pytest.mark.parametrize("setup", SETUPS.built_ins("masquerade"), ids=repr)
def test_random_games_of_each_setup_keep_every_invariant(setup):
    for seed, players in enumerate((6, 9, 14, 22)):
        assert check_game(setup.rules(), setup.deal(players, seed), seed).result is not None


def test_random_play_with_every_identity_uses_every_ability():
    deal = deal_of(*ROLES)
    games = [play_randomly(RULESET.rules(), deal, seed)[0] for seed in range(8)]
    names = {ability.name for role in ROLES.values() for ability in role.abilities}
    assert names <= abilities_attempted(games)


@pytest.mark.parametrize("role", [name for name in ROLES if name != "crewmember"])
def test_a_crewmember_cannot_tell_whether_an_identity_is_aboard(role):
    def deal(secret):
        hands = [*["crewmember"] * 6, secret, "recruit"]
        return Deal(tuple(map(Hand, hands)), tuple(ROLES))

    rules, viewers = RULESET.rules(PATIENT | {"reveal": "none"}), [0, "public"]
    assert_indistinguishable(rules, deal(role), deal("crewmember"), viewers, phases=2)


def test_the_crew_cannot_tell_who_holds_what():
    deal = deal_of("crewmember", "medic", "marauder", "barnacle", "assassin", *["crewmember"] * 5)
    assert_indistinguishable(RULESET.rules(PATIENT), deal, swapped(deal, 2, 3), [0, 1, "public"])


def test_no_secret_choice_shows_through_to_anybody():
    setup = SETUPS.built_in("masquerade/carnival")
    for seed in range(2):
        assert_views_follow_events(setup.rules(PATIENT), setup.deal(11, seed), seed)
