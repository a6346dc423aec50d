"""Faults reported in similar software that only a browser can show."""

import unicodedata
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, words
from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser

PLAIN_DAYS = {"day": "plurality", "introductions": "none"}
CAST = "citizen detective mafia doctor citizen citizen"


def timer(screen):
    return screen.status.get_by_role("timer")


def test_a_paused_timer_shows_the_same_everywhere_whatever_a_devices_clock_says(device, server):
    host, players = server.seat(CAST, options=PLAIN_DAYS | {"day_seconds": 60})
    tabs = [device().enter(host), device(DESKTOP).enter(host)]
    server.advance(43)
    for _ in range(3):
        tabs[0].press("Pause")
        tabs[1].press("Resume")
    tabs[1].press("Pause")
    expect(tabs[0].button("Resume")).to_be_visible()
    server.advance(60)

    late = device()
    late.page.clock.install(time=datetime(2001, 1, 1))
    late.enter(players[1]).page.clock.fast_forward(5_000)
    for screen in (*tabs, late):
        expect(timer(screen)).to_have_text("0:17")
    assert host.phase == "day 1"

    late.page.clock.set_fixed_time(datetime(2001, 1, 2))
    tabs[0].press("Resume")
    expect(timer(late)).to_have_accessible_name("Time left")
    expect(timer(late)).to_have_text("0:17")


class Line:
    """A device's connection, which can be cut."""

    def __init__(self, screen):
        self._up, self._sockets = True, []
        screen.page.route_web_socket("**/socket", self._dial)

    def _dial(self, socket):
        if self._up:
            self._sockets += [socket, socket.connect_to_server()]
        else:
            socket.close()

    def cut(self):
        self._up = False
        while self._sockets:
            self._sockets.pop().close()

    def mend(self):
        self._up = True


def test_the_host_and_the_seer_come_back_after_dawn_to_their_seats_and_one_result(device, server):
    options = PLAIN_DAYS | {"day_seconds": 3600, "night_seconds": 600, "end_night_early": False}
    host, players = server.seat(CAST, options=options)
    host.close_until("night 1")
    hosting, seeing = screens = device(), device()
    lines = [Line(screen) for screen in screens]
    hosting.enter(host)
    seeing.enter(players[1]).tap(2)
    seeing.sees("You can still change your choice.")

    for line, screen in zip(lines, screens, strict=True):
        line.cut()
        screen.sees("Reconnecting.")
    server.advance(600)
    assert host.phase == "day 2"
    for line in lines:
        line.mend()

    expect(hosting.page.get_by_role("heading", level=1)).to_have_text(words("Day 2"))
    expect(hosting.button("Pause")).to_be_visible()
    expect(seeing.seat(1)).to_contain_text("You")
    seeing.tab("Log")
    expect(
        seeing.page.locator(".feed .private:not([data-fact=chose])", has_text="P3")
    ).to_have_count(1)


def test_a_message_sent_while_the_line_is_down_arrives_once(device, server):
    host, players = server.seat(CAST, options=PLAIN_DAYS)
    screen = device(DESKTOP)
    line = Line(screen)
    screen.enter(players[1])
    expect(screen.button("Send")).to_be_visible()
    line.cut()
    screen.say("Still here.")
    line.mend()
    expect(screen.page.locator(".post")).to_have_count(1)
    assert host.posts == ["Still here."]


PERSIAN = "علی\u200cرضا"
MARKUP = "<b>Eve</b>"
DISTINCT = ["José", PERSIAN, "🦊", MARKUP]
CONFUSING = ["sam", "Sa\u200bm", unicodedata.normalize("NFD", "José"), "3", "no one"]


def test_look_alike_names_are_refused_and_the_others_can_be_voted_for(device, server):
    host = server.open_room(name="Sam")
    for name in DISTINCT:
        host.invite(name)
    screen = device(DESKTOP).enter(host.passer_by())
    for name in CONFUSING:
        screen.field("Your name").fill(name)
        with screen.page.expect_response("**/members") as answer:
            screen.press("Take a seat")
        assert not answer.value.ok
        expect(screen.page.locator("form [role=alert]")).to_be_visible()
        expect(screen.field("Your name")).to_have_value(name)

    host.ask("set-options", options=PLAIN_DAYS)
    host.ask("start")
    screen.enter(host)
    for seat, name in enumerate(DISTINCT, 1):
        assert screen.seat(seat).locator("bdi").text_content() == name
        screen.tap(seat)
        wait_until(lambda seat=seat: host.view["polls"][0]["votes"] == {"0": [seat]})

    screen.tab("Log")
    assert f"\u2068{PERSIAN}\u2069" in screen.text(f"Sam votes against {PERSIAN}.").text_content()
    screen.sees(f"Sam votes against {MARKUP}.")


def test_markup_in_a_message_stays_text(device, server):
    host = server.open_room()
    message = '<img src=x onerror="alert(1)"> **loud**'
    host.say(message)
    screen = device().enter(host)
    screen.tab("Chat")
    expect(screen.page.locator(".post p")).to_have_text(message)
