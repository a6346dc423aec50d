"""Bots leave the end of a day to the people at the table."""

import pytest

from duskmoot.abilities.absence import Absent
from duskmoot.abilities.voice import Voteless, VoteWeight
from duskmoot.bots import BOTS, Viewpoint, turns
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Mark
from duskmoot.rulesets import SETUPS

PLAYERS = 10
PERSON = 0
DAYS = [
    ("werewolf/default", {}),
    ("witchhunt/standard", {}),
    ("mafia/classic", {"day": "majority"}),
]


def let_bots_play(game, kind):
    bot, people = BOTS[kind]("coin"), frozenset({PERSON})
    for command in turns(game, [(bot, Viewpoint(game, s, people)) for s in range(1, PLAYERS)]):
        game.apply(command)


def morning(name, options, seed, trait, holders):
    setup = SETUPS.built_in(name)
    deal = setup.deal(PLAYERS, seed, options)
    game = Game.start(setup.rules(options), deal, seed, phase=Phase("day", 2))
    for seat in holders:
        game.state.seats[seat].marks.append(Mark(trait))
    return game.copy()


@pytest.mark.parametrize("kind", BOTS)
@pytest.mark.parametrize(("name", "options"), DAYS)
def test_secret_weights_do_not_end_the_day_before_a_person_has_voted(name, options, kind):
    for seed in range(3):
        game = morning(name, options, seed, VoteWeight(exactly=2), range(1, PLAYERS))
        step = game.step
        let_bots_play(game, kind)
        assert (game.step, game.timer().ready) == (step, False)
        assert game.state.polls["vote"].votes


@pytest.mark.parametrize("absent", [(PERSON,), (1, 2)])
def test_nor_do_secret_absences_even_the_persons_own(absent):
    for seed in range(3):
        game = morning("werewolf/default", {}, seed, Absent(), absent)
        let_bots_play(game, "random")
        assert game.phase == Phase("day", 2)


def test_no_ballot_of_a_trial_is_held_back_for_a_person_who_has_no_vote():
    game = morning("mafia/classic", {"day": "trial"}, 0, Voteless(), [PERSON])
    while game.wait.label != "mafia-first-vote":
        game.apply(Deadline())
    let_bots_play(game, "random")
    assert game.timer().ready


def test_once_the_person_has_voted_the_bots_decide_the_day():
    game = morning("werewolf/default", {}, 0, VoteWeight(exactly=2), range(1, PLAYERS))
    let_bots_play(game, "random")
    game.apply(Act(PERSON, "vote", (PERSON,)))
    let_bots_play(game, "random")
    assert game.phase != Phase("day", 2) or game.result
