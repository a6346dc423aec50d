"""The ratings, on made-up games whose true strengths are known."""

import random
from math import exp, log, sqrt

import pytest

from duskmoot.agents.arena import ratings
from duskmoot.agents.arena.results import GameResult, SeatResult

SIDES = ("town", "town", "town", "mob", "mob")


def game(agents, winner, sides=SIDES):
    seats = zip(agents, sides, strict=True)
    return GameResult(0, [SeatResult(agent, "", side, side == winner) for agent, side in seats])


def played(strength, count, seed):
    """The mob has an advantage of its own."""
    dice, results = random.Random(seed), []
    for _ in range(count):
        agents = dice.choices("abc", k=5)
        skills = [strength(agent, side) for agent, side in zip(agents, SIDES, strict=True)]
        lead = 0.8 + sum(skills[3:]) / 2 - sum(skills[:3]) / 3
        results.append(game(agents, "mob" if dice.random() < 1 / (1 + exp(-lead)) else "town"))
    return results


def test_three_wins_in_four_are_odds_of_three():
    duel = ("white", "black")
    results = [
        game(seated, duel[seated.index(winner)], duel)
        for seated in ("ab", "ba")
        for winner in "aaab" * 500
    ]
    rated = ratings.overall(results, "ab")
    assert rated["a"].value - rated["b"].value == pytest.approx(log(3), abs=0.001)
    # The textbook error of a log-odds, halved since each agent has half of the difference.
    assert rated["a"].margin == pytest.approx(1.96 * sqrt(1 / 3000 + 1 / 1000) / 2, rel=0.01)


def test_the_intervals_hold_the_truth_about_95_times_in_100():
    truth, held = {"a": -0.7, "b": 0, "c": 0.7}, []
    for seed in range(40):
        rated = ratings.overall(played(lambda agent, _: truth[agent], 150, seed), "abc")
        held += [rated[agent].low <= truth[agent] <= rated[agent].high for agent in truth]
    assert 0.9 <= sum(held) / len(held) < 1


def test_a_skill_on_one_side_shows_on_that_side_alone():
    results = played(lambda agent, side: 1.5 * ((agent, side) == ("a", "mob")), 2_000, 1)
    rated = ratings.by_side(results)
    assert 0.5 < rated["mob", "a"].low < 1 < rated["mob", "a"].high
    assert rated["town", "a"].low < 0 < rated["town", "a"].high


def test_draws_no_games_and_an_unbeaten_agent_give_finite_ratings():
    for results in ([], [game("aaabb", None)]):
        rated = ratings.overall(results, "ab")["a"]
        assert (rated.value, rated.margin > 2) == (0, True)
    unbeaten = ratings.overall([game("aaabb", "town"), game("bbbaa", "mob")] * 500, "ab")["a"]
    assert 0 < unbeaten.low < unbeaten.high < 10
