import pytest
from playwright.sync_api import expect

from tests.support.tables import CAST, DAY_START

pytestmark = pytest.mark.browser

WEEKLY = {"pace": {"day": {"type": "ends", "time": "21:00", "weekdays": [4]}}}
REMINDER = "Keep your personal link."


def history_of(page):
    visits = page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]
    return " ".join(visit["url"] for visit in visits)


def test_a_long_game_hands_out_a_link_that_opens_the_seat_in_an_app_with_no_storage(device, server):
    host, players = server.seat(CAST, options=DAY_START, settings=WEEKLY)
    safari = device(permissions=["clipboard-read", "clipboard-write"]).enter(players[2])
    expect(safari.text(REMINDER)).to_be_in_viewport()
    safari.audit()
    assert players[2].token not in safari.page.content()
    with safari.in_a_moment():
        safari.press("Copy my link")
        safari.sees("Copied")
    link = safari.page.evaluate("navigator.clipboard.readText()")
    safari.press("I have it")
    safari.reload()
    safari.sees("P3")
    safari.lacks(REMINDER)
    safari.press("Menu", "Invite people")
    expect(safari.front.get_by_role("textbox")).to_have_value(f"{server.url}/g/{host.code}")

    # An app on the home screen starts at the home page, and has no address bar.
    app, asked = device(), []
    app.page.on("request", lambda sent: asked.append(f"{sent.url} {sent.headers.get('referer')}"))
    app.open(server.url).field("Game code").fill(link)
    app.press("Join")
    assert app.person(server).get()["me"]["member"] == players[2].member
    assert players[2].token not in history_of(app.page) + " ".join(asked)


def test_a_link_leaves_the_address_bar_even_while_its_reader_hesitates(device, server):
    _, players = server.seat(CAST, options=DAY_START)
    phone = device().enter(players[1])
    phone.sees("P3")
    phone.lacks(REMINDER)
    phone.open(server.url).open(f"{server.url}/g/{players[2].code}#token={players[2].token}")
    phone.sees("This device already has a seat in this game.")
    assert players[2].token not in history_of(phone.page)
    phone.reload()
    phone.press("Take the seat")
    assert phone.person(server).token == players[2].token
    assert "token" not in history_of(phone.page)
