import pytest

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Pass
from duskmoot.engine.messages.phases import Phase
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import deal_of
from tests.support.secrecy import (
    assert_alike,
    assert_indistinguishable,
    assert_views_follow_events,
    swapped,
)

MAFIA = RULESETS["mafia"]
SEALED = {"end_night_early": False, "introductions": "none", "day": "trial"}
ROLES = [name for name in MAFIA.rules().charter.roles if name != "citizen"]
ONLOOKER = 2


@pytest.mark.parametrize("role", ROLES)
def test_an_onlooker_cannot_tell_which_of_two_players_holds_a_role(role):
    rules = MAFIA.rules({**SEALED, "day": "plurality"})
    deal = deal_of(role, "citizen", "citizen", "mafia", "citizen", "citizen", "citizen")
    assert_indistinguishable(rules, deal, swapped(deal, 0, 1), [ONLOOKER], seed=1, phases=3)


def test_the_introductions_and_a_trial_hide_the_godfather():
    rules = MAFIA.rules({"end_night_early": False})
    deal = deal_of("godfather", "doctor", "citizen", "mafia", "commander", "sniper", "judge")
    assert_indistinguishable(rules, deal, swapped(deal, 0, 1), [ONLOOKER, "public"], phases=5)


@pytest.mark.parametrize("setup", SETUPS.built_ins("mafia"), ids=lambda setup: setup.id)
def test_no_secret_choice_shows_in_anybody_elses_view(setup):
    rules = setup.rules({"end_night_early": False})
    assert_views_follow_events(rules, setup.deal(10, "views"), "views")


def twins(cast, twin_cast=None):
    rules = MAFIA.rules(SEALED)
    deals = deal_of(*cast), deal_of(*(twin_cast or cast))
    return [Game.start(rules, deal, 0, phase=Phase("night", 1)) for deal in deals]


def run_to(games, step, viewer=ONLOOKER):
    """Close steps in both games until one opens, comparing them all the way."""
    while True:
        assert_alike(*games, viewer)
        if games[0].wait.label == step:
            return
        for game in games:
            game.apply(Deadline())


def apply_to_both(games, *commands):
    for game in games:
        for command in commands:
            game.apply(command)


def test_the_holder_of_a_gun_cannot_tell_whether_it_is_real():
    games = twins(["gunslinger", "mafia", *["citizen"] * 3])
    for game, kind in zip(games, ("real", "blank"), strict=True):
        game.apply(Act(0, "give-gun", (ONLOOKER, kind)))
    run_to(games, "mafia-last-call")
    assert "fire" in [prompt.ability for prompt in games[0].prompts(ONLOOKER)]


def test_the_target_of_a_bomb_learns_neither_its_code_nor_that_the_bodyguard_declined():
    games = twins(["bomber", "bodyguard", *["citizen"] * 3])
    for game, code in zip(games, "12", strict=True):
        game.apply(Act(0, "bomb", (ONLOOKER, code)))
    run_to(games, "mafia-bomb-offer")
    games[0].apply(Pass(1, "guess"))
    run_to(games, "mafia-bomb-guess")


@pytest.mark.parametrize("role", ["commander", "commando", "fedayi", "judge", "mayor", "cowboy"])
def test_a_secret_role_that_is_out_keeps_its_pauses(role):
    rest = ["citizen", "mafia", "terrorist", "sniper", *["citizen"] * 4]
    games = twins([role, "citizen", *rest], ["citizen", role, *rest])
    apply_to_both(games, Act(3, "kill", (0,)))
    votes = [Act(voter, "vote", (4,)) for voter in (5, 6, 7, 8)]
    for step in ("mafia-first-vote", "mafia-final-vote"):
        run_to(games, step)
        apply_to_both(games, *votes)
    run_to(games, "mafia-parting")
    apply_to_both(games, Act(4, "take-along", (9,)))
    run_to(games, "night")


def test_a_cancelled_shot_looks_like_no_shot_at_all():
    games = twins(["commander", "sniper", "citizen", "mafia", "citizen"])
    games[0].apply(Act(1, "snipe", (ONLOOKER,)))
    run_to(games, "mafia-second-call")
    games[0].apply(Act(0, "command", ("cancel",)))
    run_to(games, "mafia-first-vote")


def test_a_terrorist_who_takes_nobody_leaves_like_anybody_else():
    rest = ["citizen"] * 4
    games = twins(["terrorist", "mafia", *rest], ["mafia", "terrorist", *rest])
    for step in ("mafia-first-vote", "mafia-final-vote"):
        run_to(games, step)
        apply_to_both(games, *[Act(voter, "vote", (0,)) for voter in (3, 4, 5)])
    run_to(games, "mafia-parting")
    games[0].apply(Pass(0, "take-along"))
    run_to(games, "night")


def test_a_saved_player_cannot_tell_that_they_were_shot():
    games = twins(["doctor", "mafia", *["citizen"] * 3])
    games[0].apply(Act(0, "save", (ONLOOKER,)))
    games[0].apply(Act(1, "kill", (ONLOOKER,)))
    run_to(games, "mafia-first-vote")


def test_a_secret_ballot_shows_to_nobody_else():
    games = twins(["mafia", *["citizen"] * 5])
    run_to(games, "mafia-first-vote")
    apply_to_both(games, *[Act(voter, "vote", (0, 1)) for voter in (3, 4, 5)])
    run_to(games, "mafia-final-vote")
    for game, (first, second) in zip(games, ((0, 1), (1, 0)), strict=True):
        game.apply(Act(3, "vote", (first,)))
        game.apply(Act(4, "vote", (second,)))
    run_to(games, "night")
