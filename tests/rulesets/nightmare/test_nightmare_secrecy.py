import pytest

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Pass
from duskmoot.engine.messages.phases import Phase
from tests.rulesets.nightmare.games import NIGHTMARE, STANDARD, first_night, play_step
from tests.support.random_play import deal_of
from tests.support.secrecy import (
    assert_alike,
    assert_indistinguishable,
    assert_views_follow_events,
    swapped,
)

SLOW = {"end_night_early": False}


@pytest.mark.parametrize(
    ("first", "second", "viewers"),
    [
        ("vampire", "maniac", ["townsman", "warlock", "king"]),
        ("leshy", "witch", ["rusalka", "joker", "inquisitor"]),
        ("seer", "jester", ["vampire", "fairy"]),
    ],
)
def test_two_players_may_swap_roles_unseen(first, second, viewers):
    deal = STANDARD.deal(21, 1)
    seat = [hand.role for hand in deal.hands].index
    twin = swapped(deal, seat(first), seat(second))
    watchers = [*map(seat, viewers), "public"]
    assert_indistinguishable(STANDARD.rules(SLOW), deal, twin, watchers, phases=4)


@pytest.mark.parametrize("options", [{}, {"newspaper": "reviewed"}])
def test_no_secret_choice_shows_through(options):
    assert_views_follow_events(STANDARD.rules(SLOW | options), STANDARD.deal(14, 2), 2)


def test_a_secret_role_at_work_looks_like_a_townsman():
    seer, townsman = (first_night(r, secret_roles=True, **SLOW) for r in ("seer", "townsman"))
    play_step(seer, (0, "vision", 1))
    play_step(townsman)
    for viewer in (1, "public"):
        assert_alike(seer, townsman, viewer)


def test_nobody_can_tell_why_their_action_failed():
    hands = ("maniac", "rusalka", "fairy", "seer")
    blocked, reconciled = first_night(*hands, **SLOW), first_night(*hands, **SLOW)
    play_step(blocked, (0, "cannibalism", 3), (1, "love-charms", 0), (2, "reconciliation", 4, 5, 6))
    play_step(
        reconciled, (0, "cannibalism", 3), (1, "love-charms", 4), (2, "reconciliation", 0, 3, 6)
    )
    assert_alike(blocked, reconciled, 0)


def by_day(*hands):
    deal = deal_of(*hands, "townsman", "townsman", "townsman", "jester")
    return Game.start(NIGHTMARE.rules(SLOW), deal, 0, phase=Phase("day", 1))


def test_the_doll_and_the_kings_weight_do_not_show_in_the_vote():
    games = by_day("warlock", "king"), by_day("king", "warlock")
    games[0].apply(Act(0, "doll", (2,)))
    for game in games:
        game.apply(Act(0, "vote", (3,)))
        game.apply(Act(2, "vote", (3,)))
    assert_alike(*games, 2)
    assert_alike(*(play_step(game) for game in games), 2)


def test_an_executed_warlock_who_passes_looks_like_anybody_else():
    games = by_day("warlock", "seer"), by_day("seer", "warlock")
    for game in games:
        play_step(game, (2, "vote", 0))
    games[0].apply(Pass(0, "death-wind"))
    assert_alike(*games, 2)
    for game in games:
        game.apply(Deadline())
    assert_alike(*games, 2)
