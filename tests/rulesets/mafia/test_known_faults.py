"""Kinds of fault that have been reported in other hidden-role software."""

import pytest

from duskmoot.definitions.reference import night_order, role_card
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Pass, Remove
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Deal, State
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups import SetupError
from tests.support.random_play import deal_of
from tests.support.secrecy import assert_alike, assert_indistinguishable, refusals, swapped

MAFIA = RULESETS["mafia"]
NIGHT = Phase("night", 1)
SEALED = {"end_night_early": False}


def reloaded(game):
    return Game(game.rules, decode(encode(game.state), State), game.events)


def test_the_opening_state_carries_no_secret_on_joining_or_reloading():
    deal = deal_of("mafia", "citizen", "citizen", "doctor", "detective")
    twin = swapped(deal, 0, 1)
    for phases in (0, 3):
        games = assert_indistinguishable(MAFIA.rules(SEALED), deal, twin, [2, 3], phases=phases)
        for viewer in (2, 3, "public"):
            assert_alike(*map(reloaded, games), viewer)


def test_no_help_text_or_badge_names_a_secret_target():
    rules = MAFIA.rules(SEALED)
    deal = deal_of("researcher", "jack-sparrow", "mafia", "citizen", "citizen", "citizen")

    def reference():
        cast = [hand.role for hand in deal.hands]
        return [role_card(rules, role) for role in cast], night_order(rules, cast)

    before, games = reference(), [Game.start(rules, deal, 0, phase=NIGHT) for _ in range(2)]
    for game, target in zip(games, (2, 3), strict=True):
        game.apply(Act(0, "tie", (target,)))
        game.apply(Act(1, "curse", (target,)))
        game.apply(Deadline())
    assert reference() == before
    for viewer in (2, 3, 4, "public"):
        assert_alike(*games, viewer)


@pytest.mark.parametrize("role", ["commander", "commando", "detective", "nostradamus"])
def test_a_night_looks_the_same_with_a_role_present_absent_or_out(role):
    possible = ("mafia", "citizen", role)
    casts = [("citizen", role), ("citizen", "citizen"), (role, "citizen")]
    games = [
        Game.start(
            MAFIA.rules(SEALED), Deal(deal_of(*cast, "mafia", *["citizen"] * 3).hands, possible), 0
        )
        for cast in casts
    ]
    for game in games:
        game.apply(Remove(0))
    while games[0].phase != Phase("day", 2):
        for other in games[1:]:
            assert_alike(games[0], other, 3)
        for game in games:
            game.apply(Deadline())


def test_no_count_around_dawn_holds_a_night_choice():
    deal = deal_of("godfather", "mafia", *["citizen"] * 5)
    games = [Game.start(MAFIA.rules(SEALED), deal, 0, phase=NIGHT) for _ in range(2)]
    for game, proposed in zip(games, (3, 4), strict=True):
        game.apply(Act(1, "kill", (proposed,)))
        game.apply(Act(0, "kill", (5,)))
    assert games[0].view(0).polls
    for _ in range(3):
        assert_alike(*games, 2)
        assert games[0].view(2).polls == games[0].view("public").polls == ()
        for game in games:
            game.apply(Deadline())


def test_menus_and_refusals_treat_an_unknown_teammate_as_a_citizen():
    team = MAFIA.definitions.plain()["groups"]["mafia"]
    team["members"] = "side:mafia and not role:mole"
    rules = MAFIA.rules(SEALED, {"roles": {"mole": {"side": "mafia"}}, "groups": {"mafia": team}})
    deal = deal_of("mole", "citizen", "dr-lecter", "charlatan", "nato", "doctor", *["citizen"] * 4)
    games = [Game.start(rules, d, 0, phase=NIGHT) for d in (deal, swapped(deal, 0, 1))]
    for member in (2, 3, 4):
        assert_alike(*games, member)
        assert refusals(games[0], member)
    assert {0, 1} <= set(games[0].prompts(2)[0].fields[0].choices)


@pytest.mark.parametrize("setup", SETUPS.built_ins("mafia"), ids=lambda setup: setup.id)
def test_no_built_in_deal_is_already_won_or_short_of_roles(setup):
    for players in range(setup.min_players, setup.max_players + 1):
        deal = setup.deal(players, players)
        assert len(deal.hands) == players
        assert Game.start(setup.rules(), deal, 0, phase=Phase("day", 1)).result is None


@pytest.mark.parametrize("roles", [{"mafia": 4}, {"doctor": 1}])
def test_a_deal_that_either_side_has_already_won_is_reported_before_play(roles):
    setup = SETUPS.custom(SETUPS.built_in("mafia/standard"), roles=roles, players=8)
    assert "error" in [problem.severity for problem in setup.check(8)]


def test_a_deal_with_more_roles_than_seats_is_refused():
    with pytest.raises(SetupError, match="11 for 8 seats"):
        SETUPS.custom(SETUPS.built_in("mafia/standard"), roles={"mafia": 11}, players=8)


def majority_day(players):
    deal = deal_of("mafia", "cowboy", *["citizen"] * (players - 2))
    return Game.start(MAFIA.rules({"day": "majority"}), deal, 0)


def test_votes_by_and_for_a_player_who_is_shot_are_dropped():
    game = majority_day(9)
    for voter, target in ((3, 2), (4, 2), (5, 2), (6, 2), (2, 7)):
        game.apply(Act(voter, "vote", (target,)))
    game.apply(Act(1, "showdown", (2,)))
    (poll,) = game.view("public").polls
    assert (poll.votes, poll.needed) == ({}, 4)
    assert not game.prompts(3)[0].answered
    game.apply(Deadline())
    assert game.living == (0, 3, 4, 5, 6, 7, 8)


def test_a_death_that_lowers_the_majority_to_a_standing_count_decides_the_day():
    game = majority_day(9)
    for voter in (3, 4, 5, 6):
        game.apply(Act(voter, "vote", (7,)))
    game.apply(Act(1, "showdown", (2,)))
    assert (game.phase, game.living) == (NIGHT, (0, 3, 4, 5, 6, 8))


def test_acting_twice_or_leaving_does_not_end_the_night_for_somebody_else():
    deal = deal_of("mafia", "doctor", "detective", *["citizen"] * 3)
    game = Game.start(MAFIA.rules(), deal, 0, phase=NIGHT)
    for command in (Pass(0, "kill"), Act(0, "kill", (3,)), Act(1, "save", (4,)), Remove(1)):
        game.apply(command)
        assert not game.timer().ready
    game.apply(Act(2, "inquire", (0,)))
    assert game.timer().ready
