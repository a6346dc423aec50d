"""Roles with modifiers, from Customize roles to a death's reveal."""

import pytest
from playwright.sync_api import expect

from tests.browser.clumsy.hand import SMALL_PHONE
from tests.browser.test_table_games_narrated import narrating

pytestmark = pytest.mark.browser


def test_a_host_adds_a_role_with_the_modifiers_that_fit_it(device, server):
    host = server.open_room("forum/normal")
    host.ask("add-bots", count=8)
    screen = device(SMALL_PHONE).enter(host, face_up=False)
    screen.tab("Setup")
    screen.unfold("Customize roles")
    screen.press("Add a role with modifiers")
    screen.field("Role").select_option(label="Watcher")
    expect(screen.field("Ninja")).to_have_count(0)
    for modifier in ("Mafia", "Ninja", "1-shot"):
        screen.click(screen.field(modifier))
        expect(screen.field(modifier)).to_be_checked()
    expect(screen.field("2-shot")).to_have_count(0)
    screen.audit()
    screen.page.screenshot(path="/tmp/forum1.png")
    screen.press("Add Ninja 1-shot Mafia Watcher")
    expect(screen.button("Fewer: Ninja 1-shot Mafia Watcher")).to_be_enabled()
    screen.button("Fewer: Ninja 1-shot Mafia Watcher").scroll_into_view_if_needed()
    screen.page.screenshot(path="/tmp/forum2.png")
    assert host.get()["lobby"]["entries"]["ninja-1-shot-mafia-watcher"] == 1


def test_a_narrator_picks_who_carries_the_kill(device, server):
    screen = device(SMALL_PHONE)
    cast = "goon mafia-roleblocker cop doctor" + " townie" * 5
    narrator = narrating(server, screen, "forum/normal", cast)
    narrator.person.close_until("night 1")
    screen.field("Carried out by").select_option(label="Bo")
    screen.page.screenshot(path="/tmp/forum3.png")
    narrator.do(4)
    narrator.says("Mafia Roleblocker")
    (poll,) = narrator.person.view["polls"]
    assert poll["votes"] == {"1": [4]}
