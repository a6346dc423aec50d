import pytest

from duskmoot.engine.base.errors import (
    IllegalCommandError,
    MalformedCommandError,
    RunawayError,
    StaleCommandError,
)
from duskmoot.engine.base.tagged import encode
from duskmoot.engine.game import advance
from duskmoot.engine.messages.commands import Act, Deadline, Edit, Pass, Remove, Withdraw
from tests.support.toy import dead, play, toy_game


@pytest.mark.parametrize(
    ("command", "error", "reason"),
    [
        (Act(0, "see", (0,)), IllegalCommandError, "seat-not-offered"),
        (Act(0, "see", (99,)), IllegalCommandError, "choice-not-offered"),
        (Act(0, "see", (-1,)), IllegalCommandError, "choice-not-offered"),
        (Act(0, "see", ("1",)), IllegalCommandError, "choice-not-offered"),
        (Act(0, "see", (True,)), IllegalCommandError, "choice-not-offered"),
        (Act(0, "see", ()), MalformedCommandError, "too-few-choices"),
        (Act(0, "see", (1,) * 10_000), MalformedCommandError, "too-many-choices"),
        (Act(0, "kill", (1,)), IllegalCommandError, "no-such-prompt"),
        (Act(0, "vote", (1,)), IllegalCommandError, "no-such-prompt"),
        (Act(-1, "kill", (1,)), MalformedCommandError, "no-such-seat"),
        (Act(0, "see", (1,), step=0), StaleCommandError, "stale"),
        (Deadline(step=2), StaleCommandError, "stale"),
        (Withdraw(0, "see"), IllegalCommandError, "nothing-to-withdraw"),
        (Remove(6), MalformedCommandError, "no-such-seat"),
        (Edit(0), IllegalCommandError, "no-draft"),
    ],
)
def test_a_refused_command_says_why_and_changes_nothing(command, error, reason):
    game = toy_game("seer")
    before = encode(game.state), list(game.events)
    with pytest.raises(error) as refusal:
        game.apply(command)
    assert refusal.value.reason == reason
    assert (encode(game.state), game.events) == before


def test_advance_leaves_the_given_state_alone():
    game = toy_game("hunter")
    game.apply(Act(0, "hunt", (1,)))
    before = encode(game.state)
    state, events = advance(game.rules, game.state, Deadline())
    assert encode(game.state) == before
    assert (state, events) == (play(game.copy()).state, game.apply(Deadline()))


def test_only_the_last_choice_of_the_night_counts():
    game = play(toy_game("hunter"), Act(0, "hunt", (1,)), Pass(0, "hunt"), Act(0, "hunt", (2,)))
    assert dead(game) == [2]


def test_a_withdrawn_choice_spends_nothing():
    game = play(toy_game("hunter"), Act(0, "hunt", (1,)), Withdraw(0, "hunt"))
    assert dead(game) == []
    assert game.view(0).uses == {"hunt": 1}


def test_a_night_is_ready_when_every_player_has_answered_however_often_one_did():
    game = toy_game("seer", "guard", end_night_early=True)
    for command in (Pass(0, "see"), Act(0, "see", (1,)), Act(6, "kill", (2,))):
        game.apply(command)
        assert not game.timer().ready
    game.apply(Pass(1, "guard"))
    assert game.timer().ready
    assert game.phase.kind == "night"


def test_an_interrupted_step_keeps_its_clock_but_gets_a_new_number():
    game = toy_game("gunner", "avenger", start="day")
    clock, step = game.timer().clock, game.step
    game.apply(Act(0, "shoot", (1,)))
    assert game.timer().clock != clock
    game.apply(Act(1, "avenge", (2,)))
    assert (game.timer().clock, game.step) == (clock, step + 2)


def test_a_finished_game_takes_no_command():
    game = play(toy_game("hunter"), Act(0, "hunt", (5,)))
    assert game.result.winners == (0, 1, 2, 3, 4)
    with pytest.raises(IllegalCommandError, match="game over"):
        game.apply(Deadline())


def test_triggers_that_never_end_stop_the_game_with_an_error():
    phoenix = """
    roles:
      phoenix:
        side: town
        abilities: [{name: rise, when: death, inputs: [], effects: [revive, attack]}]
    """
    game = toy_game("gunner", "phoenix", extra=phoenix, start="day")
    with pytest.raises(RunawayError):
        game.apply(Act(0, "shoot", (1,)))
