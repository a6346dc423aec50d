import pytest

from tests.support.hosting import refusal
from tests.support.tables import CAST, DAY_START, ballots

HOUR = 3600


def table(server, day=10 * HOUR, **options):
    pace = {"day": {"type": "lasts", "seconds": day}}
    return server.seat(
        CAST, options={**DAY_START, "post_cap": 2, **options}, settings={"pace": pace}
    )


def test_the_cap_is_each_players_own_for_one_phase_and_leaves_votes_and_teams_alone(server):
    host, players = table(server)
    with players[1].connect() as tab:
        players[1].say("One")
        players[1].say("Two")
        tab.sync()
        assert tab.projection["me"]["allowance"]["left"] == 0
        server.advance(0)
        assert refusal(players[1].say, "Three") == "post-cap"
        players[1].say("!vote P3")
        assert ballots(host) == {1: [2]}
        players[1].say("!retract")
        host.say("Mine")
        host.close_until("night 1")
        for _ in range(3):
            players[1].say("Plotting", "mafia")
        host.close_until("day 2")
        tab.sync()
        assert tab.projection["me"]["allowance"]["left"] == 2
    players[1].say("A new day")


@pytest.mark.parametrize(("day", "lifted_after"), [(10 * HOUR, 9 * HOUR), (300, 240)])
def test_the_cap_lifts_before_the_deadline_and_moves_with_it(server, day, lifted_after):
    host, _ = table(server, day)
    host.say("One")
    host.say("Two")
    assert host.get()["me"]["allowance"]["lifted_at"] == server.now + lifted_after * 1000
    server.advance(lifted_after - 1)
    assert refusal(host.say, "Early") == "post-cap"
    server.advance(1)
    host.say("Free")
    host.ask("extend", step=host.step, seconds=5 * HOUR)
    assert refusal(host.say, "Capped again") == "post-cap"


def test_a_pause_does_not_bring_the_lift_nearer(server):
    host, _ = table(server, post_cap=1)
    host.say("One")
    host.ask("pause")
    server.advance(20 * HOUR)
    assert refusal(host.say, "Two") == "post-cap"
