"""A machine that sleeps, and a clock that is set."""

import pytest

from tests.support.hosting import refusal, wait_until
from tests.support.tables import CAST, DAY_SECONDS, DAY_START, NIGHT_SECONDS, seconds_left

HOUR = 3_600_000


@pytest.mark.parametrize("rule", ["silent_seconds", "offline_seconds"])
@pytest.mark.parametrize("first_to_notice", ["the alarm", "a request"])
def test_a_sleep_is_an_outage_and_counts_against_nobody(server, rule, first_to_notice):
    host, _ = server.seat(CAST, options=DAY_START, settings={"idling": {rule: 30}})
    server.now += 35_000
    if first_to_notice == "a request":
        host.say("Sorry, the lid was shut.")
    server.advance(17)
    assert (len(host.living), "idle-warning" in host.facts) == (7, False)
    server.advance(13)
    assert "idled-out" in host.facts


def test_a_clock_that_is_set_on_an_hour_closes_one_step_and_removes_nobody(server):
    host, _ = server.seat(CAST, options=DAY_START, settings={"idling": {"silent_seconds": 30}})
    server.now += HOUR
    server.advance(0)
    assert (host.phase, seconds_left(host), len(host.living)) == ("night 1", NIGHT_SECONDS, 7)


def test_a_clock_that_is_set_back_leaves_each_step_its_time_and_each_date_its_day(own_server):
    server = own_server
    running, paused = (server.seat(CAST, options=DAY_START)[0] for _ in range(2))
    pace = {"day": {"type": "ends", "time": "21:00"}}
    dated, _ = server.seat(CAST, options=DAY_START, settings={"pace": pace})
    date = dated.get()["countdown"]["ends_at"]
    server.advance(100)
    paused.ask("pause")
    server.now -= 60_000
    # The alarm must wake from its own sleep, with no request to rouse it.
    wait_until(lambda: seconds_left(running) == DAY_SECONDS - 100)
    later, _ = server.seat(CAST, options=DAY_START)
    for host in (running, later):
        host.say("Each game follows the clock once.")
    paused.ask("resume")
    assert [seconds_left(host) for host in (running, paused, later)] == [200, 200, DAY_SECONDS]
    assert dated.get()["countdown"]["ends_at"] == date
    server.advance(200)
    assert running.phase == "night 1"


def test_a_clock_that_was_set_back_while_the_server_was_down_lengthens_no_wait(own_server):
    game, _ = own_server.seat(CAST, options=DAY_START)
    lobby = own_server.open_room("mafia/quick", settings={"waiting": {"after_opening": 60}})
    lobby.ask("add-bots", count=6)
    own_server.restart(outage=-3600)
    assert seconds_left(game) == DAY_SECONDS
    assert refusal(lobby.ask, "start") == "start-barred"
    lobby.say("Soon.")
    own_server.advance(60)
    assert lobby.ask("start")["type"] == "done"
