import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP

pytestmark = pytest.mark.browser

CAST = "detective godfather doctor citizen citizen citizen"
PLAIN_DAYS = {"day": "plurality", "introductions": "none"}


def test_the_pages_before_a_game_have_no_serious_fault(device, server):
    screen = device().open(server.url)
    screen.sees("Host a game")
    screen.audit()
    screen.open(f"{server.url}/scenarios").sees("Extra roles")
    screen.audit()

    screen.enter(server.open_room()).sees("Game code")
    screen.audit()
    screen.tab("Setup")
    for title in ("Customize roles", "Options", "Timers", "Pace and sign-ups", "Setup file"):
        screen.unfold(title)
    screen.audit()


def test_a_game_has_no_serious_fault_by_day_or_by_night(device, server):
    host, players = server.seat(CAST, options=PLAIN_DAYS)
    players[1].act("vote", 2)
    players[2].say("Not me!")
    phone, desktop = device().enter(host, face_up=False), device(DESKTOP).enter(host)
    phone.tap(1)
    desktop.sees("Not me!")
    phone.audit()
    desktop.audit()
    phone.press("Take back")
    phone.sees("Tap a seat.")

    host.close_until("night 1")
    desktop.sees("About whom do you ask?")
    desktop.audit()
    phone.press("Your role")
    phone.audit()
    phone.press("Hide it", "Host’s desk")
    phone.sees("Close this step now")
    phone.audit()


def test_a_vote_is_cast_and_changed_by_keyboard_alone(device, server):
    host, _ = server.seat(CAST, options=PLAIN_DAYS)
    screen = device(DESKTOP).enter(host, face_up=False)
    screen.button("Your role").focus()
    for seat in (1, 2):
        screen.page.keyboard.press("Tab")
        expect(screen.seat(seat)).to_be_focused()
        screen.page.keyboard.press("Enter")
        expect(screen.seat(seat).get_by_role("img", name="One vote")).to_be_visible()
    assert host.view["polls"][0]["votes"] == {"0": [2]}


def test_a_role_and_its_companions_stay_hidden_until_the_card_is_pressed(device, server):
    _, players = server.seat(
        "godfather dr-lecter doctor citizen citizen citizen citizen", options=PLAIN_DAYS
    )
    screen = device().enter(players[0], face_up=False)
    screen.sees("Whom do you vote against?")
    for secret in ("Godfather", "Lecter"):
        screen.lacks(secret)

    screen.press("Your role")
    screen.sees("Godfather")
    screen.press("Leave it face up")
    expect(screen.seat(1)).to_contain_text("Dr. Lecter")
    expect(screen.seat(2)).not_to_contain_text("Doctor")
