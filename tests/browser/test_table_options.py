"""Whispers, wills, the cap on posts, anonymous seats and locked votes, as players meet them."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import words

pytestmark = pytest.mark.browser

SMALL_PHONE = {"width": 360, "height": 640}


def test_a_host_turns_them_on_and_a_player_uses_each(device, server):
    setup = "{name: Small, ruleset: forum, default: townie, roles: {6: [goon, goon]}}"
    host = server.open_room({"type": "uploaded", "text": setup}, "Mod", part="overseer")
    people = [host.invite(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]
    desk = device().enter(host)
    desk.tab("Setup")
    desk.unfold("At this table")
    desk.choose("Whispers", "With a public notice")
    for label in (
        "Last wills",
        "Anonymous seats",
        "Lock votes when one mistake could lose the game",
    ):
        desk.click(desk.field(label))
        expect(desk.field(label)).to_be_checked()
    desk.field("Most posts by one player in a phase").fill("1")
    desk.page.keyboard.press("Tab")
    desk.catch_up()
    screen = device(SMALL_PHONE).enter(people[0])
    screen.sees("Each player has one public post in a phase.")
    screen.sees("Seats are shuffled and anonymous.")
    host.ask("start")

    names = [member["name"] for member in host.get()["room"]["members"][:6]]
    own = people[0].view["seat"]
    others = {person.view["seat"]: person for person in people[1:]}
    hearer = min(others)
    screen.sees(f"You are {names[own]}.")
    screen.turn_up().sees("Votes are locked")

    screen.press("Last will")
    screen.field("Last will").fill(too_long := "x" * 2001)
    screen.press("Save the will")
    screen.sees("That has 2,001 characters, and the limit is 2,000.")
    expect(screen.field("Last will")).to_have_value(too_long)
    screen.field("Last will").fill("Avenge me.")
    screen.press("Save the will")
    expect(screen.button("Saved")).to_be_visible()
    screen.audit()
    screen.press("Close")

    screen.tab("Chat")
    screen.say("One.")
    screen.sees("Posts left in this phase: 0.")
    screen.say("Two.")
    screen.sees("You have reached this phase’s cap on posts")
    expect(screen.page.locator(".composer textarea")).to_have_value("Two.")
    screen.press("Whispers")
    screen.choose("Whisper to", names[hearer])
    screen.say("Psst.")
    expect(screen.page.locator(".post")).to_contain_text(words(f"{names[own]} to {names[hearer]}"))
    assert [person.posts[1:] for _, person in sorted(others.items())] == [["Psst."]] + [[]] * 4
    screen.audit()

    screen.tab("Table")
    screen.tap(hearer)
    screen.click(screen.prompt("vote").get_by_role("button", name="Confirm"))
    expect(screen.prompt("vote")).to_have_count(0)
    for person in [*others.values()][:4]:
        person.act("vote", own)
    host.close_step()
    screen.sees(f"{names[own]}’s last will: Avenge me.")
