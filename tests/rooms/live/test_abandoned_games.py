"""A running game that everybody has left is paused, and in the end deleted."""

from duskmoot.rooms.live import abandonment
from tests.support.hosting import refusal
from tests.support.tables import CAST, DAY_START

DAY = 24 * 60 * 60


def wait(server, days):
    server.advance(days * DAY)
    server.run(abandonment.clear(server.manager))


def test_it_is_paused_after_sixty_days_and_deleted_after_sixty_more(server):
    host, _ = server.seat(CAST, options=DAY_START)
    wait(server, 59)
    assert "abandoned" not in host.facts
    wait(server, 2)
    assert (host.facts[-1], host.get()["countdown"]["ends_at"]) == ("abandoned", None)
    wait(server, 59)
    assert host.facts.count("abandoned") == 1
    wait(server, 2)
    assert refusal(host.get) == "no-such-room"


def test_however_long_ago_it_was_left_it_gets_notice_and_any_request_saves_it(server):
    host, players = server.seat(CAST, options=DAY_START)
    host.ask("pause")
    wait(server, 1000)
    players[3].say("Still here.")
    wait(server, 61)
    assert host.facts.count("abandoned") == 2


def test_an_open_page_a_long_step_or_an_ending_keeps_a_game(server):
    subscribed, _ = server.seat(CAST, options=DAY_START)
    pace = {"day": {"type": "lasts", "seconds": 50 * DAY}}
    slow, _ = server.seat(CAST, options=DAY_START, settings={"pace": pace | {"night": pace["day"]}})
    over, players = server.seat(CAST, options=DAY_START)
    over.ask("dismiss", member=players[1].member)
    with subscribed.connect():
        wait(server, 61)
    assert ["abandoned" in host.facts for host in (subscribed, slow, over)] == [False] * 3
