import pytest

from duskmoot.abilities.grant import Label
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.facts import ClockAdjusted
from duskmoot.engine.model.state import Deal, Mark
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import deal_of
from tests.support.secrecy import (
    assert_alike,
    assert_indistinguishable,
    assert_views_follow_events,
    swapped,
)

WEREWOLF = RULESETS["werewolf"]
PATIENT = {"end_night_early": False}
RULES = WEREWOLF.rules(PATIENT)
CLOSED = WEREWOLF.rules(PATIENT | {"tally": "off", "reveal": "off"})
VILLAGERS = ["villager"] * 7


def closed(*hands):
    """A deal of which the table knows nothing."""
    return Deal(deal_of(*hands).hands, tuple(CLOSED.charter.roles))


@pytest.mark.parametrize("role", ["wolf", "werecrow", "traitor", "seer", "vampire", "time-lord"])
def test_a_villager_cannot_tell_who_holds_a_role(role):
    deal = deal_of(role, "villager", "wolf", "hag", *VILLAGERS)
    assert_indistinguishable(RULES, deal, swapped(deal, 0, 1), [4, "public"], phases=4)


@pytest.mark.parametrize("role", ["cultist", "minion", "monster", "amnesiac"])
def test_the_pack_cannot_tell_who_holds_a_role_outside_wolfchat(role):
    deal = deal_of(role, "villager", "wolf", *VILLAGERS)
    assert_indistinguishable(RULES, deal, swapped(deal, 0, 1), [2], phases=3)


def test_a_pack_that_leaves_the_hag_out_cannot_find_her():
    rules = WEREWOLF.rules(PATIENT | {"wolfchat_for": "wolves"})
    deal = deal_of("hag", "villager", "wolf", *VILLAGERS)
    assert_indistinguishable(rules, deal, swapped(deal, 0, 1), [2], phases=3)


@pytest.mark.parametrize(
    "hand",
    ["amnesiac", "time-lord", "vengeful-ghost", "mayor", ("villager", "cursed-villager", "mayor")],
)
def test_whoever_is_not_told_of_a_role_cannot_tell_it_from_a_villagers(hand):
    deal = deal_of(hand, "villager", "wolf", *VILLAGERS)
    assert_indistinguishable(RULES, deal, swapped(deal, 0, 1), [0, 1], phases=3)


@pytest.mark.parametrize("role", ["harlot", "detective", "piper", "fallen-angel", "dullahan"])
def test_in_a_closed_game_nothing_shows_whether_a_role_is_in_play(role):
    with_it, without = (closed(first, "wolf", *VILLAGERS) for first in (role, "villager"))
    assert_indistinguishable(CLOSED, with_it, without, [3, "public"], phases=3)


def after_a_night(rules, deal, *commands, seed=0):
    game = Game.start(rules, deal, seed)
    for seat, ability, target in commands:
        game.apply(Act(seat, ability, (target,)))
    game.apply(Deadline())
    return game


def test_the_morning_does_not_tell_a_blessing_from_a_hide_or_a_night_without_a_kill():
    blessed, monster, quiet = (
        after_a_night(CLOSED, closed("wolf", role, *VILLAGERS), *kill)
        for role, kill in [
            ("blessed-villager", [(0, "kill", 1)]),
            ("monster", [(0, "kill", 1)]),
            ("villager", []),
        ]
    )
    assert_alike(blessed, quiet, 3)
    assert_alike(monster, quiet, 3)


def test_the_morning_does_not_tell_who_killed_whom():
    deal = deal_of("wolf", "hunter", *VILLAGERS)
    one = after_a_night(RULES, deal, (0, "kill", 2), (1, "kill", 3))
    other = after_a_night(RULES, deal, (0, "kill", 3), (1, "kill", 2))
    assert_alike(one, other, 4)


def test_a_swap_of_roles_leaves_the_clock_alone():
    game = Game.start(RULES, deal_of("wolf", "seer", *VILLAGERS), 0)
    game.state.seats[2].marks.append(Mark(Label(name="exchange")))
    events = game.apply(Act(1, "see", (2,)))
    assert game.state.seats[2].role == "seer"
    assert not any(isinstance(event.fact, ClockAdjusted) for event in events)


def test_a_secret_absence_does_not_show_in_the_votes_needed():
    deal = deal_of("wolf", "vampire", *VILLAGERS, "villager")
    assert_alike(after_a_night(RULES, deal, (1, "bite", 2)), after_a_night(RULES, deal), 4)


@pytest.mark.parametrize(("name", "players"), [("default", 12), ("charming", 12), ("guardian", 10)])
def test_no_secret_choice_moves_anything_that_others_see(name, players):
    mode = SETUPS.built_in(f"werewolf/{name}")
    assert_views_follow_events(mode.rules(PATIENT), mode.deal(players, 1, PATIENT), 1)
