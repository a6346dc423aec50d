"""NewD3 from sign-ups to the end, with every count and post that is copied out.

The seed deals cast B3: Ann the Tracker, Bo the Mafia Rolecop, Cy the Doctor and Hal the Goon.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP
from tests.support.tables import seconds_left

pytestmark = pytest.mark.browser

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"]
ANN, BO, CY, DI, ED, FLO, GUS, HAL, IDA = range(9)
SEED = "7" * 16


def block(heading, *lines):
    return f"[b]{heading}[/b]\n[list]\n" + "".join(f"[*]{line}\n" for line in lines) + "[/list]\n"


def deadline(when):
    return f"Deadline: {when} Coordinated Universal Time (UTC+00:00)"


def copies(desk, what, *blocks):
    """The moderator copies it out, and it reads so."""
    desk.press("Menu", "Copy for a forum")
    group = desk.front.get_by_role("group", name=what)
    desk.click(group.get_by_role("button", name="BBCode"))
    expect(group.locator("textarea")).to_have_value(re.compile(r"\[/list\]"))
    text = group.locator("textarea").input_value()
    desk.press("Close")
    assert not blocks or text == "\n".join(blocks)
    return text


def test_a_hosted_game_with_a_replacement(device, server):
    server.seed = SEED
    desk = device(DESKTOP, timezone_id="UTC")
    desk.open(f"{server.url}/scenarios?venue=forum&game=forum&setup=forum/newd3&players=9")
    desk.press("Host this scenario")
    desk.field("Your name").fill("Mod")
    desk.choose("Your part", "Watch, seeing every secret")
    desk.press("Open the lobby")
    host = desk.person(server)
    host.ask("set-options", options={"lock_votes": True})
    ann = device().open(desk.page.url)
    ann.field("Your name").fill("Ann")
    ann.press("Take a seat")
    players = [ann.person(server), *map(host.invite, NAMES[1:])]
    desk.press("Start")

    def vote(target, *voters):
        for voter in voters:
            players[voter].say(f"!vote {target}")

    def wait_out_the_step():
        server.advance(seconds_left(host))

    def count(*blocks):
        copies(desk, "Vote count", *blocks)

    def post(*blocks):
        copies(desk, "Today’s announcement", *blocks)

    desk.sees("Day 1")
    everybody = "Still in the game (9): Ann, Bo, Cy, Di, Ed, Flo, Gus, Hal, and Ida"
    post(block("Day 1", "The roles are dealt.", everybody, deadline("Monday 1 March 2027, 21:00")))
    ann.sees("Day 1")
    ann.turn_up().tap(DI)
    ann.sees("You can still change your choice.")
    vote("Di", BO, GUS)
    vote("Bo", CY, FLO)
    vote("no one", ED)
    players[FLO].say("!unvote")
    rest = "Bo (1): Cy", "No one (1): Ed"
    silent = "Not voting (4): Di, Flo, Hal, and Ida"
    count(block("Vote count, Day 1", "Di (3): Ann, Bo, and Gus", *rest, silent, "Votes needed: 5"))

    desk.press("Host’s desk")
    desk.unfold("People")
    desk.click(desk.front.get_by_role("button", name="Gus"))
    desk.press("Replace", "Replace")
    nadia = device().open(desk.field("Link for the newcomer").input_value())
    desk.press("Close", "Close")
    nadia.field("Your name").fill("Nadia")
    nadia.press("Take the seat")
    players[GUS] = nadia.person(server)
    vote("Di", HAL, IDA)
    wagon = "Di (5): Ann, Bo, Nadia, Hal, and Ida"
    count(block("Final count, Day 1", wagon, *rest, "Not voting (2): Di and Flo"))
    wait_out_the_step()
    post(
        block(
            "Day 1",
            "The roles are dealt.",
            "The vote falls on Di.",
            "Di is dead. Role: Townie. Side: the town.",
        ),
        block(
            "Night 1",
            "Still in the game (8): Ann, Bo, Cy, Ed, Flo, Nadia, Hal, and Ida",
            deadline("Tuesday 2 March 2027, 09:00"),
        ),
    )

    ann.sees("Whom do you track?")
    ann.tap(HAL)
    ann.sees("You can still change your choice.")
    players[HAL].act("kill", ED)
    wait_out_the_step()
    ann.sees("Hal visited Ed.")
    post(
        block(
            "Day 2",
            "Ed is dead. Role: Townie. Side: the town.",
            "Still in the game (7): Ann, Bo, Cy, Flo, Nadia, Hal, and Ida",
            deadline("Tuesday 2 March 2027, 21:00"),
        )
    )
    vote("Hal", ANN)
    vote("no one", BO, FLO, HAL, IDA)
    count(
        block(
            "Final count, Day 2",
            "Hal (1): Ann",
            "No one (4): Bo, Flo, Hal, and Ida",
            "Not voting (2): Cy and Nadia",
        )
    )
    players[BO].act("kill", FLO)
    wait_out_the_step()

    # Two of six are mafia, so one mistake would lose it.
    vote("Hal", ANN)
    count(
        block(
            "Vote count, Day 3",
            "Hal (1): Ann",
            "Not voting (5): Bo, Cy, Nadia, Hal, and Ida",
            "Votes needed: 4",
            "Votes are locked: once cast, a vote cannot be changed.",
        )
    )
    vote("Hal", CY, GUS, IDA)
    wait_out_the_step()
    players[BO].act("kill", ANN)
    players[CY].act("protect", ANN)
    wait_out_the_step()
    post(
        block(
            "Day 4",
            "Nobody died in the night.",
            "Still in the game (5): Ann, Bo, Cy, Nadia, and Ida",
            deadline("Thursday 4 March 2027, 21:00"),
        )
    )
    vote("Bo", ANN, CY, GUS)
    wait_out_the_step()
    nadia.sees("Game over")
    count(block("Final count, Day 4", "Bo (3): Ann, Cy, and Nadia", "Not voting (2): Bo and Ida"))
    post(
        block(
            "Day 4",
            "Nobody died in the night.",
            "The vote falls on Bo.",
            "Bo is dead. Role: Mafia Rolecop. Side: the mafia.",
            "The game is over. Victory for the town: Ann, Cy, Di, Ed, Flo, Nadia, and Ida.",
            "Still in the game (4): Ann, Cy, Nadia, and Ida",
        )
    )
    assert "[*]Seat 7: Nadia, formerly Gus\n" in copies(desk, "Rules post")


def test_a_game_whose_thread_is_on_another_site(device, server):
    server.seed = SEED
    screen = device({"width": 360, "height": 640}).open(server.url)
    screen.click(screen.page.get_by_role("link", name="Moderate a forum game"))
    screen.press("Forum Mafia")
    scenarios = screen.field("Scenario")
    scenarios.select_option(scenarios.locator("option", has_text="NewD3").get_attribute("value"))
    screen.press("Enter the players")
    screen.field("Who is playing?").fill("\n".join(NAMES))
    screen.press("Deal")
    screen.unfold("Role messages")
    expect(screen.field("Role message for Hal")).to_have_value(re.compile("Your role: Goon"))

    def votes_out(name):
        screen.choose("Voted out", name)
        screen.press("End the day", "End the day")

    def enter(name, question, target):
        player = screen.front.get_by_role("group", name=name, exact=True)
        player.get_by_label(question).select_option(label=target)
        screen.catch_up()

    thread = screen.field("Post for the thread")
    votes_out("Bo")
    expect(thread).to_have_value(
        block("Day 1", "The vote falls on Bo.", "Bo is dead. Role: Mafia Rolecop. Side: the mafia.")
        + "\n"
        + block("Night 1", "Still in the game (8): Ann, Cy, Di, Ed, Flo, Gus, Hal, and Ida")
    )
    enter("Ann", "Whom do you track?", "Hal")
    enter("Hal", "Whom do you kill?", "Ed")
    screen.reload()
    screen.press("Resolve the night")
    screen.sees("Nothing has been entered for Cy.")
    screen.audit()
    screen.press("Resolve the night", "Markdown")
    expect(thread).to_have_value(
        "**Day 2**\n\n- Ed is dead. Role: Townie. Side: the town.\n"
        "- Still in the game (7): Ann, Cy, Di, Flo, Gus, Hal, and Ida\n"
    )
    result = screen.field("For Ann alone: Night 1")
    expect(result).to_have_value("**Forum Mafia, Night 1: for Ann alone**\n\n- Hal visited Ed.\n")

    screen.unfold("Players, links and replacements")
    screen.click(screen.front.get_by_role("button", name="Gus"))
    screen.field("Give the seat to").fill("Nadia")
    screen.press("Replace", "Replace")
    votes_out("Hal")
    expect(thread).to_have_value(re.compile("Victory for the town: .* Nadia, and Ida"))
    screen.unfold("Rewind")
    screen.press("Back to the start of Day 2", "Back to the start of Day 2")
    expect(screen.field("Voted out")).to_be_visible()
