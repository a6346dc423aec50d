"""A newcomer's small phone: lent to a player, covered, in two tabs, and in a forum."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.screen import Screen
from tests.browser.test_narrator_slips import SMALL, narrating
from tests.support.tables import CAST, DAY_START

pytestmark = pytest.mark.browser

ROLES = ["godfather", "doctor", "detective", *["citizen"] * 4, "mafia"]
SETUP = {"type": "uploaded", "text": f"ruleset: mafia\nroles:\n  8: [{', '.join(ROLES)}]"}
FORUM = {"forum": True, "pace": {"day": {"type": "lasts", "seconds": 90_000}}}


def test_a_card_shown_again_leads_only_to_handing_the_phone_back(device, server):
    screen = device(SMALL)
    narrating(server, screen, SETUP, ROLES, introductions="none")
    for leave in (lambda: screen.press("Close"), screen.page.go_back, screen.reload):
        screen.press("Menu", "Show a player their card", "Bo")
        screen.sees("Doctor")
        leave()
        expect(screen.page.get_by_role("button")).to_have_text(["I am the narrator"])
        screen.lacks("Doctor")
        screen.press("I am the narrator", "I am the narrator")
        screen.sees("Godfather")


def test_covering_the_roles_leaves_only_what_the_table_knows(device, server):
    screen = device(SMALL)
    narrator = narrating(server, screen, SETUP, ROLES, introductions="none")
    narrator.go_to(lambda cue: cue["kind"] == "floor")
    note = screen.seat(0).locator(".seat-note")
    screen.catch_up()
    assert note.evaluate("e => e.scrollWidth <= e.clientWidth")
    screen.press("Cover the roles")
    expect(screen.page.locator(".seat-note, .sided")).to_have_count(0)
    narrator.go_on()
    for tab in ("Log", "Why", "Notes"):
        screen.tab(tab)
        screen.sees("The roles are covered.")
        screen.lacks("Your role")
    screen.tab("Table")
    screen.press("Uncover")
    narrator.wake("role-detective")
    narrator.do(7)
    screen.sees("is mafia")
    screen.press("Cover the roles")
    screen.lacks("is mafia")
    screen.lacks("Awake")
    screen.press("Uncover to go on")
    screen.sees("is mafia")


def test_hiding_secrets_in_one_tab_hides_them_in_all_but_showing_does_not(device, server):
    wolf, _ = server.seat("wolf wolf seer" + " villager" * 4, "werewolf")
    first = device(SMALL).enter(wolf)
    second = Screen(first.page.context.new_page()).open(first.page.url)
    second.tab("Chat")
    second.press("Wolfchat")
    first.press("Hide my secrets")
    second.lacks("Wolfchat")
    first.press("Show my secrets")
    second.reload()
    second.sees("Write to everybody")
    second.lacks("Wolfchat")


def test_the_table_shows_no_post_of_an_earlier_phase(device, server):
    host, players = server.seat(CAST, options=DAY_START)
    screen = device(SMALL).enter(host)
    players[1].say("Good morning.")
    screen.sees("Good morning.")
    host.close_until("day 2")
    screen.sees("Day 2")
    screen.lacks("Good morning.")


def test_a_replacement_is_asked_for_a_name_at_once_even_on_the_former_phone(device, server):
    host, players = server.seat(CAST, options=DAY_START)
    former, seated = device(SMALL).enter(players[2]), device(SMALL).enter(players[3])
    invitation = host.ask("replace", seat=2)["invitation"]
    link = f"{server.url}/g/{host.code}#claim={invitation}&vacant=1"
    seated.open(link).sees("This device already has a seat")
    statuses = []
    former.page.on("response", lambda response: statuses.append(response.status))
    former.open(link).field("Your name").fill("Nadia")
    expect(former.button("Take the seat")).to_be_enabled()
    former.lacks("This device already has a seat")
    former.press("Take the seat")
    former.sees("Nadia")
    assert max(statuses) < 400


def test_a_forum_has_room_for_its_thread_and_its_replay_reads_markdown(device, server):
    host, players = server.seat(CAST, options=DAY_START, settings=FORUM)
    players[1].say("I am **sure** of #1 <b>now</b>")
    server.advance(1)
    screen = device(SMALL).enter(players[2], face_up=False)
    screen.tab("Chat")
    screen.sees("sure")
    assert screen.catch_up().page.locator(".feed").bounding_box()["height"] >= 260
    screen.say("!vote P5")
    screen.sees("P3 votes")
    screen.page.locator(".composer textarea").fill("line\n" * 9)
    tabs = screen.catch_up().page.locator(".shell-tabs").bounding_box()
    for control in (screen.button("Send"), screen.page.locator(".composer textarea")):
        box = control.bounding_box()
        assert box["y"] + box["height"] <= tabs["y"]

    while host.view["step"]:
        host.close_step()
    screen.open(f"{server.url}/replay/{host.code}")
    expect(screen.page.locator(".markdown strong")).to_have_text("sure")
    screen.sees("<b>now</b>")
    expect(screen.page.locator(".markdown a[href]")).to_have_count(0)


def test_back_leaves_the_room_after_an_offline_reload_with_a_sheet_open(device, server):
    host, _ = server.seat(CAST, options=DAY_START)
    screen = device(SMALL).open(f"{server.url}/scenarios").enter(host)
    screen.press("Menu")
    screen.page.context.set_offline(True)
    with suppress(Error):
        screen.page.reload()
    screen.page.wait_for_url("chrome-error://**")
    screen.page.context.set_offline(False)
    screen.page.reload()
    expect(screen.status).to_be_visible()
    screen.page.go_back()
    expect(screen.page).to_have_url(f"{server.url}/scenarios")
