"""The thread, the counts, the desk and the replay, as a forum game's people use them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, words
from tests.rooms.play.test_final_counts import HUNT, lynch
from tests.support.tables import CAST, DAY_START

pytestmark = pytest.mark.browser

FORUM = {"forum": True}


def test_the_final_count_stays_on_the_table_and_the_television_under_its_names(device, server):
    host, players = server.seat(HUNT, "witchhunt", settings=FORUM)
    phone = device().enter(players[4])
    television = device(DESKTOP).open(f"{server.url}/tv/{host.code}")
    lynch(host, players)
    host.claim(host.ask("replace", seat=3)["invitation"], "Nadia")
    host.close_until("night 1")
    for screen in (phone, television):
        screen.sees("Night 1")
        screen.sees("Final count, Day 1")
        leader = screen.page.locator(".votes li").first
        expect(leader).to_have_text(words("4P7Host, P2, P3, and P4", whole=True))
    phone.tab("Log")
    phone.sees("P4 votes to lynch P7")
    host.close_until("day 2")
    television.lacks("Final count")


def test_a_thread_follows_one_author_and_keeps_a_predecessors_posts(device, server):
    host, players = server.seat(CAST, options=DAY_START, settings=FORUM)
    players[2].say("See https://example.org/case.")
    players[3].say("First.")
    host.claim(host.ask("replace", seat=2)["invitation"], "Nadia").say("Hello.")
    screen = device(DESKTOP).enter(host)
    posts = screen.page.locator(".post .markdown")
    screen.choose("Posts by", "P3")
    expect(posts.get_by_role("link")).to_have_attribute("href", "https://example.org/case")
    expect(posts).to_have_count(1)
    screen.choose("Posts by", "P4")
    expect(posts).to_have_text(["First."])
    players[3].say("Second.")
    host.say("Another's.")
    expect(posts).to_have_text(["First.", "Second."])

    screen.field("Search the thread").fill("#999")
    screen.press("Search")
    screen.sees("There is no such post.")
    screen.page.locator(".composer textarea").fill("My case.\n**VOTE: Nadia**")
    screen.sees("A post casts no vote.")
    screen.say("!vote nad")
    expect(screen.page.locator(".composer-remarks")).to_have_text(words("Host votes against Nadia"))


def open_member(screen, name):
    screen.click(screen.front.locator(".people bdi").get_by_text(name, exact=True))


def test_a_co_host_mutes_a_player_and_steps_down(device, server):
    host, players = server.seat(CAST, options=DAY_START)
    chief, helper, loud = (device().enter(person) for person in (host, *players[2:4]))
    chief.press("Host’s desk")
    chief.unfold("People")
    open_member(chief, "P3")
    chief.press("Make co-host")

    helper.press("Host’s desk")
    helper.unfold("People")
    open_member(helper, "Host")
    helper.sees("A co-host cannot mute, replace or remove another host.")
    expect(helper.button("Mute")).to_have_count(0)
    helper.press("Close")
    open_member(helper, "P4")
    helper.press("Mute")
    helper.audit()

    loud.tap(1)
    loud.sees("You can still change your choice.")
    loud.tab("Chat")
    expect(loud.page.get_by_placeholder("Muted: only commands")).to_be_visible()
    loud.say("Let me speak!")
    loud.sees("A host has muted you.")
    helper.press("Unmute")
    loud.sees("P3 lets P4 speak again.")
    loud.press("Send")
    expect(loud.page.locator(".post")).to_contain_text("Let me speak!")

    helper.press("Close")
    open_member(helper, "P3")
    helper.press("End co-hosting", "End co-hosting")
    expect(helper.page.locator("dialog[open]")).to_have_count(0)
    expect(helper.button("Host’s desk")).to_have_count(0)
    expect(chief.button("Make co-host")).to_be_visible()


def test_a_replay_weighs_the_votes_marks_the_dead_and_leads_on(device, server):
    cast = "king maniac" + " townsman" * 4
    host, players = server.seat(cast, "nightmare", {"end_night_early": False})
    host.close_until("night 1")
    players[1].act("cannibalism", 5)
    host.close_until("day 1")
    host.act("vote", 1)
    players[1].act("vote", 2)
    host.close_step()
    assert host.view["result"]
    host.ask("play-again")

    screen = device(DESKTOP).enter(players[2])
    screen.click(screen.page.get_by_role("link", name="Watch the replay"))
    screen.press("Night 1")
    expect(screen.page.locator(".diagram-target", has_text="P6").locator("svg")).to_have_count(1)
    expect(screen.page.locator(".diagram-action.killed svg")).to_have_count(1)
    screen.click(screen.page.get_by_role("link", name="Back to the room"))
    screen.open(f"{server.url}/replay/{host.code}?step=999")
    expect(screen.page.locator(".vote-chart tbody tr").first).to_contain_text(words("counts 2"))
    expect(screen.page.locator(".vote-chart tfoot p")).to_have_text(
        [words("P2: 2"), words("P3: 1")]
    )
    screen.audit()
    screen.press("On to the next game")
    expect(screen.page).to_have_url(re.compile(f"/g/{host.get()['room']['sequel']}$"))
    assert screen.person(server).token == players[2].token
