import re

import pytest
from playwright.sync_api import expect

from duskmoot.engine.model.state import Deal, Hand
from tests.browser.screen import DESKTOP, words
from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser

DAY = {"type": "lasts", "seconds": 24 * 3600}
FORUM = {"forum": True, "pace": {"day": DAY, "night": DAY}}
HUNT = Deal(
    (
        Hand("priest", assignment="holy"),
        Hand("judge", assignment="holy"),
        Hand("gravedigger", assignment="witch"),
        Hand("apprentice", assignment="witch"),
        *(
            Hand(role, assignment="villager")
            for role in ("oracle", "nurse", "acolyte", "survivalist")
        ),
    )
)


def hunt(server, **room):
    host, players = server.seat(HUNT, "witchhunt", settings=FORUM, **room)
    host.close_until("day 1")
    return host, players


def test_an_angel_sees_every_role_and_saves_the_covens_victim(device, server):
    host, players = hunt(server)
    for voter in (0, 1, 2, 3, 4):
        players[voter].act("vote", 6)
    host.close_until("night 1")
    for witch in (2, 3):
        players[witch].act("kill", 4)

    angel = device().enter(players[6], face_up=False)
    angel.press("Your role", "Leave it face up")
    angel.sees("Whom should the Angels protect?")
    expect(angel.seat(2)).to_contain_text("Gravedigger · Witch")
    expect(angel.seat(4).get_by_role("img", name="vote")).to_have_count(0)
    angel.tap(4)
    angel.sees("You can still change your choice.")
    angel.audit()

    host.close_until("day 2")
    angel.sees("Day 2")
    assert host.living == [0, 1, 2, 3, 4, 5, 7]


def test_the_host_extends_replaces_and_rewinds_at_the_desk(device, server):
    host, players = hunt(server)
    desk, leaver = device(DESKTOP).enter(host), device().enter(players[4])
    desk.press("Host’s desk", "Add 1 day")
    expect(leaver.status.get_by_role("timer")).to_have_text(re.compile("2d 0h|1d 23h"))
    desk.field("New deadline, in your time zone").fill("2020-01-01T12:00")
    desk.press("Move it")
    expect(desk.front.get_by_role("alert").first).to_contain_text("already passed")
    expect(desk.field("New deadline, in your time zone")).to_have_value("2020-01-01T12:00")

    desk.unfold("People")
    desk.click(desk.front.get_by_role("button", name="P5"))
    desk.lacks("Act for this seat")
    desk.press("Replace", "Replace")
    leaver.sees("Your seat is not here")
    newcomer = device().open(desk.field("Link for the newcomer").input_value())
    newcomer.press("Take the seat")
    newcomer.field("Your name").fill("Nadia")
    newcomer.press("Take the seat", "Your role")
    newcomer.sees("Oracle")
    desk.press("Close")

    desk.press("Close this step now", "Close this step now")
    newcomer.press("Hide it")
    newcomer.sees("Night 1")
    desk.unfold("Rewind")
    desk.press("Back to the start of Day 1")
    desk.sees("All that has happened since is undone")
    desk.audit()
    desk.press("Back to the start of Day 1")
    expect(newcomer.page.get_by_role("heading", level=1)).to_have_text(words("Day 1"))
    expect(newcomer.seat(4)).to_contain_text("Nadia")


def test_an_all_seeing_host_acts_for_a_seat(device, server):
    host, players = hunt(server, part="overseer")
    desk = device(DESKTOP).enter(host)
    desk.press("Host’s desk")
    desk.unfold("People")
    desk.click(desk.front.get_by_role("button", name="P2"))
    desk.unfold("Act for this seat")
    desk.tap(3)
    wait_until(lambda: players[0].view["polls"][0]["votes"] == {"1": [3]})


def test_calendar_deadlines_are_shown_in_each_players_own_zone(device, server):
    host = server.open_room("witchhunt/standard")
    guest = host.invite("Bo")
    # People, because a bot would give up its seat to the latecomer.
    for number in range(3, 9):
        host.invite(f"P{number}")
    screen = device(DESKTOP).enter(host)
    screen.unfold("Pace and sign-ups")
    screen.press("A round a week")
    screen.field("Seats").fill("8")
    screen.field("Time zone").fill("Europe/Atlantis")
    screen.press("Save")
    expect(screen.page.locator("form [role=alert]")).to_contain_text("Europe/Atlantis")
    screen.field("Time zone").fill("Europe/Berlin")
    with screen.in_a_moment():
        screen.press("Save")
        screen.sees("Saved.")

    late = device().enter(host.passer_by())
    late.field("Your name").fill("Cy")
    late.press("Take a seat")
    late.sees("You get the next free seat.")

    host.ask("start")
    host.close_until("day 1")
    # Friday 5 March at 21:00 in Berlin.
    tehran = device(timezone_id="Asia/Tehran").enter(guest)
    expect(tehran.status.locator("time")).to_have_text(re.compile(r"Fri, Mar 5, 11:30\sPM"))


def test_a_long_thread_is_paged_searched_quoted_and_counted(device, server):
    host, players = hunt(server)
    players[1].act("vote", 2)
    players[1].say("I **distrust** P3. <script>alert(1)</script>")
    players[1].act("vote", 3)
    for number in range(2, 81):
        players[2 + number % 2].say(f"Filler number {number}.")
    screen = device(DESKTOP).enter(host)
    screen.sees("Filler number 80.")
    screen.lacks("distrust")

    screen.press("Go to the first unread post")
    first = screen.page.locator("#post-1")
    expect(first.locator("strong")).to_have_text("distrust")
    expect(first).to_contain_text("<script>")
    screen.click(first.get_by_role("button", name="Votes as of this post"))
    expect(screen.front.locator(".votes li")).to_have_text(words("1P3P2", whole=True))
    screen.press("BBCode")
    expect(screen.front.locator("textarea")).to_have_value(re.compile(r"\[b\]"))
    screen.press("Close")

    screen.click(first.get_by_role("button", name="Quote"))
    draft = screen.page.locator(".composer textarea")
    quote = draft.input_value()
    screen.say(too_long := quote + "x" * server.call("/server")["limits"]["post"])
    expect(screen.page.locator(".composer [role=alert]")).to_be_visible()
    screen.reload()
    expect(draft).to_have_value(too_long)
    screen.say(f"{quote}So do I.")
    reply = screen.page.locator("#post-81")
    expect(reply.locator("blockquote")).to_contain_text("distrust")
    screen.audit()
    reply.locator("blockquote").get_by_role("link", name="#1").click()
    expect(first).to_be_in_viewport()

    screen.choose("Posts by", "P2")
    expect(screen.page.locator(".post")).to_have_count(1)
    screen.choose("Posts by", "Everybody")
    screen.field("Search the thread").fill("number 42")
    screen.press("Search")
    expect(screen.page.locator(".post")).to_have_text([re.compile("Filler number 42")])
