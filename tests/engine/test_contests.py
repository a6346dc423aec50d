from duskmoot.engine.messages.commands import Act
from duskmoot.engine.messages.facts import Failed
from tests.support.toy import dead, facts, play, toy_game

CONTESTED = """
contested: [block]
roles:
  warden: {side: town, abilities: [{name: jail, priority: 1, effects: [block]}]}
"""


def failures(roles, *jailings):
    game = toy_game(*roles, extra=CONTESTED)
    play(game, *(Act(actor, "jail", (target,)) for actor, target in jailings))
    return sorted(fact.deed.actor for fact in facts(game, Failed))


def test_a_blocked_blocker_blocks_nobody_whatever_their_seats():
    game = toy_game("jailer", "hunter", "jailer", extra=CONTESTED)
    play(game, Act(0, "jail", (1,)), Act(1, "hunt", (3,)), Act(2, "jail", (0,)))
    assert dead(game) == [3]


def test_priority_breaks_a_loop():
    assert failures(["jailer", "warden"], (0, 1), (1, 0)) == [0]


def test_the_lower_seat_breaks_a_loop_of_equals():
    assert failures(["jailer", "jailer"], (0, 1), (1, 0)) == [1]


def test_a_decision_is_not_reopened_when_a_loop_comes_round():
    assert failures(["jailer"] * 3, (0, 1), (1, 2), (2, 0)) == [1]


def test_a_loop_that_an_outsider_cuts_needs_no_priority():
    assert failures(["jailer", "warden", "jailer"], (0, 1), (1, 0), (2, 1)) == [1]
