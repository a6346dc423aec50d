"""The night that ends once every living player has said that they are ready."""

import pytest

from duskmoot.bots import BOTS, Viewpoint, turns
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Remove, Withdraw
from duskmoot.engine.messages.phases import Phase
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import check_game
from tests.support.secrecy import assert_alike, assert_indistinguishable, swapped

READY = "ready-for-dawn"
OPTIONS = {"end_night_when_ready": True, "end_night_early": True}
pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


def dealt(ruleset):
    setup = SETUPS.standard(ruleset)
    return setup.rules(OPTIONS), setup.deal(min(12, setup.max_players), 1, OPTIONS)


def night(rules, deal):
    return Game.start(rules, deal, 0, phase=Phase("night", 1))


def twins(ruleset):
    """Two deals in which a seat with a night move and one without hold each other's cards."""
    rules, deal = dealt(ruleset)
    game = night(rules, deal)
    town = [s.id for s in game.state.seats if not s.groups and game.holds("not hostile-side", s.id)]
    busy = next(seat for seat in town if len(game.prompts(seat)) > 1)
    idle = next(seat for seat in town if len(game.prompts(seat)) == 1)
    return rules, deal, swapped(deal, busy, idle), (busy, idle)


def test_it_waits_for_all_the_living_and_for_nothing_else(ruleset):
    game = night(*dealt(ruleset))
    *others, last = game.living
    for seat in others:
        assert game.prompts(seat)[-1].ability == READY
        game.apply(Act(seat, READY))
        assert not game.timer().ready
    game.apply(Remove(last))
    assert game.timer().ready
    game.apply(Withdraw(0, READY))
    assert not game.timer().ready


def test_each_night_asks_anew(ruleset):
    game = night(*dealt(ruleset))
    game.apply(Act(0, READY))
    while game.phase != Phase("night", 2):
        game.apply(Deadline())
    assert not game.prompts(0)[-1].answered


@pytest.mark.parametrize("kind", BOTS)
def test_bots_act_and_then_wait_for_a_person_with_no_power(ruleset, kind):
    rules, deal, _, (busy, person) = twins(ruleset)
    game, bot = night(rules, deal), BOTS[kind]("coin")
    seats = [(bot, Viewpoint(game, s, frozenset({person}))) for s in game.living if s != person]
    for command in turns(game, seats):
        game.apply(command)
    assert all(prompt.answered for prompt in game.prompts(busy) if prompt.awaited)
    assert not game.timer().ready
    game.apply(Act(person, READY))
    assert game.timer().ready


def test_its_end_does_not_tell_who_can_act(ruleset):
    rules, deal, twin, secret = twins(ruleset)
    games = night(rules, deal), night(rules, twin)
    for seat in (*(s for s in games[0].living if s not in secret), *secret):
        for game in games:
            game.apply(Act(seat, READY))
        assert_alike(*games, "public")
    assert all(game.timer().ready for game in games)
    assert_indistinguishable(rules, deal, twin, ["public"], phases=3)


def test_a_whole_game_survives_saving_and_any_order_of_answers(ruleset):
    assert check_game(*dealt(ruleset), 1).result
