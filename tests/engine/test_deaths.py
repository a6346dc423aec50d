from duskmoot.engine.messages.commands import Act, Remove
from duskmoot.engine.messages.facts import Died, Killed, Survived
from tests.support.toy import dead, facts, play, toy_game


def test_two_kills_make_one_death_and_fire_its_trigger_once():
    game = play(toy_game("hunter", "avenger"), Act(0, "hunt", (1,)), Act(6, "kill", (1,)))
    game.apply(Act(1, "avenge", (2,)))
    assert str(game.phase) == "day 2"
    assert [fact.seat for fact in facts(game, Died)] == [1, 2]
    assert [fact.cause.deed.actor for fact in facts(game, Killed)] == [6, 0, 1]


def test_the_morning_names_the_dead_in_seat_order():
    game = play(toy_game("hunter"), Act(0, "hunt", (1,)), Act(5, "kill", (4,)))
    assert [fact.seat for fact in facts(game, Died, "public")] == [1, 4]


def test_a_player_killed_at_night_still_acts():
    game = play(toy_game("hunter"), Act(0, "hunt", (1,)), Act(5, "kill", (0,)))
    assert dead(game) == [0, 1]


def test_a_death_at_night_shows_in_no_view_before_it_is_announced():
    game = play(toy_game("hunter", "avenger"), Act(0, "hunt", (1,)), Act(6, "kill", (2,)))
    assert game.wait.label == "last-act"
    assert all(seat.alive for seat in game.view(3).seats)
    assert len(game.living) == 7


def test_a_survival_records_the_shield_and_who_gave_it():
    game = play(toy_game("guard"), Act(0, "guard", (1,)), Act(5, "kill", (1,)))
    (survival,) = facts(game, Survived)
    assert (survival.threat.deed.actor, survival.cause.deed.actor) == (5, 0)
    assert facts(game, Survived, 1) == []


def test_ballots_by_and_for_the_dead_are_dropped():
    game = toy_game("gunner", start="day")
    for voter, target in ((1, 2), (2, 1), (3, 1), (4, 3)):
        game.apply(Act(voter, "vote", (target,)))
    game.apply(Act(0, "shoot", (1,)))
    assert game.view("public").polls[0].votes == {4: (3,)}


def test_a_removed_player_fires_no_trigger():
    game = toy_game("avenger", start="day")
    game.apply(Remove(0))
    assert (dead(game), game.wait.label) == ([0], "plurality-vote")


def test_an_action_aimed_at_a_removed_player_lapses_unspent():
    game = play(toy_game("hunter"), Act(0, "hunt", (1,)), Remove(1))
    assert game.view(0).uses == {"hunt": 1}


def test_the_win_check_waits_for_the_end_of_the_chain():
    game = toy_game("avenger", "thug", "thug", start="day")
    game.apply(Remove(3))
    play(game, Act(1, "vote", (0,)))
    assert game.result is None
    game.apply(Act(0, "avenge", (1,)))
    assert game.result is None
