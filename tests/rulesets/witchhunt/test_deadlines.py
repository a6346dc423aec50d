import pytest

from duskmoot.engine.base.errors import IllegalCommandError
from duskmoot.engine.messages.commands import Act, Pass, Withdraw
from duskmoot.rulesets.witchhunt.majority import to_choose, to_spare
from tests.rulesets.witchhunt.tables import cast, close, start, vote

PLAIN = ["fanatic"] * 5
WITCH = "fanatic/witch"


@pytest.mark.parametrize(("voters", "player", "no_one"), [(4, 3, 2), (7, 4, 4), (8, 5, 4)])
def test_a_player_takes_more_than_half_and_no_one_takes_half(voters, player, no_one):
    assert (to_choose(voters), to_spare(voters)) == (player, no_one)


def test_a_verdict_is_carried_out_at_once_and_the_same_clock_runs_on_to_the_minimum():
    game = start(cast(*PLAIN, WITCH, WITCH))
    before = game.timer()
    assert (before.minimum, before.seconds, before.ready) == (120, 900, False)
    vote(game, "vote", 0, [1, 2, 3, 4])
    assert 0 not in game.living
    assert game.timer() == before._replace(ready=True)
    with pytest.raises(IllegalCommandError):
        game.apply(Withdraw(1, "vote"))
    close(game)
    assert (str(game.phase), game.timer().minimum, game.timer().seconds) == ("night 1", 60, 300)


def test_a_day_on_which_all_have_voted_without_a_majority_runs_to_its_maximum():
    game = start(cast(*PLAIN, WITCH))
    vote(game, "vote", 0, [1, 2, 3])
    vote(game, "vote", 1, [0, 4, 5])
    assert not game.timer().ready


def test_a_minimum_never_outlasts_its_maximum():
    game = start(cast(*PLAIN, WITCH), day_seconds=30)
    assert game.timer().minimum == 30


def test_the_night_waits_for_a_decision_of_the_coven_and_not_for_every_ballot():
    game = start(cast(*PLAIN, WITCH, WITCH, WITCH), night=1)
    vote(game, "kill", 0, [5])
    vote(game, "kill", 1, [6])
    assert not game.timer().ready
    vote(game, "kill", 0, [6])
    assert game.timer().ready
    game.apply(Withdraw(6, "kill"))
    assert not game.timer().ready


def test_the_night_waits_for_abilities_but_not_for_standing_choices():
    game = start(cast("priest", "undertaker", "martyr", "judge", "fanatic/junior"), night=1)
    game.apply(Act(0, "check", (2,)))
    assert not game.timer().ready
    game.apply(Pass(1, "exhume"))
    assert game.timer().ready


def test_the_night_waits_for_the_king_and_then_for_his_court():
    game = start(cast("king", *PLAIN, WITCH), night=1)
    game.apply(Pass(6, "kill"))
    assert not game.timer().ready
    game.apply(Act(0, "summon", (1, 2, 3, 4)))
    vote(game, "court", 5, [1, 2])
    assert not game.timer().ready
    vote(game, "court", 5, [3])
    assert game.timer().ready


def test_the_night_waits_for_one_angel_unless_none_can_vote():
    game = start(cast(*PLAIN, "fanatic/junior"))
    vote(game, "vote", 0, [1, 2, 3, 4])
    close(game)
    assert not game.timer().ready
    silent = game.copy()
    vote(game, "protect", 1, [0])
    assert game.timer().ready
    close(silent, 2)
    silent.apply(Pass(5, "kill"))
    assert silent.timer().ready


def test_a_host_can_make_every_night_run_its_full_length():
    game = start(cast(*PLAIN, WITCH), night=1, end_night_early=False)
    vote(game, "kill", 0, [5])
    assert not game.timer().ready


@pytest.mark.parametrize(("players", "dead"), [(7, 4), (8, 4), (14, 7), (15, 8), (35, 18)])
def test_halftime_takes_half_of_the_players_rounded_up(players, dead):
    game = start(cast("hunter", WITCH, *["fanatic"] * (players - 2)), night=1)
    for victim in range(2, 2 + dead):
        assert game.prompts(0) == []
        vote(game, "kill", victim, [1])
        close(game, 2)
    assert [prompt.ability for prompt in game.prompts(0)] == ["attack"]
