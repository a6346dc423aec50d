"""What a host chooses reaches the deal, and no tap on the way throws work away."""

from collections import Counter
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, draft_in, words, write_in

pytestmark = pytest.mark.browser

SMALL_PHONE = {"width": 360, "height": 640}
COUNT_INPUTS = """for (const kind of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(kind, () => sessionStorage.inputs = `${sessionStorage.inputs ?? ""}${kind} `);
}"""
STANDARD_FOR_TEN = {
    **dict.fromkeys(("godfather", "dr-lecter", "mafia", "doctor", "detective", "sniper"), 1),
    "citizen": 4,
}


def dealt(server, person):
    async def hands():
        async with server.manager.visit(person.code) as live:
            return live.room.as_dealt.deal.hands

    return Counter(hand.role for hand in server.run(hands()))


def roles(screen):
    return screen.page.locator(".mix-roles")


def test_a_newcomer_alone_is_in_a_full_game_after_two_taps(device, server):
    screen = device(SMALL_PHONE)
    screen.page.add_init_script(COUNT_INPUTS)
    screen.open(server.url)
    for name in ("Play now with bots", "Start"):
        expect(screen.button(name)).to_be_in_viewport(ratio=1)
        screen.button(name).click()
    screen.sees("Your role")
    assert screen.page.evaluate("sessionStorage.inputs").split() == ["pointerdown"] * 2
    newcomer = screen.person(server)
    assert newcomer.view["seat"] is not None
    assert dealt(server, newcomer) == STANDARD_FOR_TEN


def test_the_size_picked_on_scenarios_and_the_roles_added_early_are_dealt(device, server):
    screen = device(DESKTOP).open(f"{server.url}/scenarios")
    screen.press("More: Players", "Host this scenario")
    screen.field("Your name").fill("Ann")
    screen.press("Open the lobby")
    expect(screen.page.locator("[data-seat]")).to_have_count(11)
    host = screen.person(server)
    host.ask("add-bots", count=4)
    screen.sees("it has these roles, for 5 players")
    screen.unfold("Customize roles")
    for role in ("Bomber", "Bodyguard", "Mayor"):
        screen.press(f"More: {role}")
        expect(roles(screen)).to_contain_text(role)
    screen.press("Add 6 bots")
    screen.sees("11 players are seated")
    screen.press("Start")
    screen.sees("Your role")
    added = {"bomber": 1, "bodyguard": 1, "mayor": 1}
    assert dealt(server, host) == STANDARD_FOR_TEN | added | {"citizen": 2}


def test_phones_in_one_room_get_their_size_and_no_night_that_tells_who_acts(device, server):
    screen = device().open(f"{server.url}/scenarios?setup=masquerade/traitors&players=8")
    screen.click(screen.page.get_by_role("link", name="Play in one room"))
    screen.field("Your name").fill("Ann")
    screen.press("Open the lobby")
    screen.tab("Setup")
    screen.press("More: Players", "More: Players")
    screen.unfold("Options")
    expect(screen.field("End the night once everybody has acted")).to_be_disabled()
    expect(screen.field("End the night once every living player is ready")).to_be_enabled()
    screen.unfold("Customize roles")
    screen.press("Fewer: Guards")
    screen.sees("Back to the scenario’s roles")
    screen.press("More: Guards")
    screen.lacks("Back to the scenario’s roles")
    screen.tab("Table")
    screen.sees("Add 9 bots")


def test_one_tap_fills_the_table_that_the_cast_needs_or_seats_those_who_wait(device, server):
    host = server.open_room(settings={"capacity": 3})
    for name in ("Bo", "Cy", "Di"):
        host.invite(name)
    screen = device().enter(host)
    screen.press("Add seats for those who wait (1)")
    for role in ("bomber", "bodyguard", "mayor"):
        host.ask("set-role", role=role, count=1)
    screen.sees("It takes at least 7 players.")
    screen.press("Add 3 bots")
    expect(screen.button("Start")).to_be_enabled()


def test_no_tap_in_the_setup_loses_the_scenario_its_roles_or_its_timers(device, server):
    host = server.open_room("mafia/quick")
    host.ask("set-role", role="mayor", count=1)
    host.ask("set-options", options={"night_seconds": 77})
    before = host.get()
    screen = device(DESKTOP).enter(host)

    def is_as_before():
        expect(roles(screen.catch_up())).to_contain_text("Mayor")
        after = host.get()
        assert (after["room"], after["lobby"]["mix"]) == (before["room"], before["lobby"]["mix"])

    screen.press("Mafia")
    screen.click(screen.field("Surprise us"))
    screen.click(screen.field("Keep it secret until the end"))
    expect(screen.field("Keep it secret until the end")).to_be_checked()
    screen.click(screen.field("Surprise us"))
    is_as_before()
    with screen.in_a_moment():
        screen.press("Chatroom Werewolf", "Undo")
    is_as_before()
    screen.unfold("Customize roles")
    screen.press("Back to the scenario’s roles", "Witchhunt")
    screen.sees("Witchhunt: Standard")
    screen.reload()
    screen.press("Bring back my earlier setup")
    screen.sees("Mafia: Quick")
    screen.press("Bring back my earlier setup")
    is_as_before()


def test_what_was_typed_in_the_setup_outlasts_tabs_and_reloads(device, server):
    host = server.open_room()
    screen = device().enter(host)
    typed = {"Title of the game": "Friday", "Paste a setup, in YAML or JSON": "name: Ours"}

    def open_forms():
        screen.tab("Setup")
        screen.unfold("Pace and sign-ups")
        screen.unfold("Setup file")

    open_forms()
    for label, text in typed.items():
        screen.field(label).fill(text)
    screen.tab("Table")
    screen.reload()
    open_forms()
    for label, text in typed.items():
        expect(screen.field(label)).to_have_value(text)
    screen.tab("Table")
    screen.press("Save them")
    expect(screen.page).to_have_title(words("Friday"))
    screen.lacks("not saved yet")


def test_the_studio_keeps_every_draft_that_a_scenario_replaced(device, server):
    mine = "name: Mine\nruleset: mafia\nmax_players: 7\nroles: {5: [mafia, mayor]}\n"
    screen = device().open(f"{server.url}/studio")
    editor, drafts = screen.field("Setup file"), screen.page.locator(".saved-drafts li")
    expect(editor).to_contain_text(words("ruleset: mafia"))
    write_in(editor, mine)
    screen.unfold("Start from a scenario")
    screen.press("Chatroom Werewolf")
    expect(editor).to_contain_text(words("ruleset: werewolf"))
    editor.press("x")
    screen.press("Witchhunt")
    expect(drafts).to_have_count(2)
    own = drafts.filter(has_text="Mine")
    with screen.in_a_moment():
        screen.click(own.get_by_role("button", name="Delete this draft"))
        screen.press("Undo")
    screen.reload()
    screen.click(own.get_by_role("button", name="Bring back my draft"))
    expect(editor).to_contain_text("Mine")
    assert draft_in(editor) == mine
    expect(drafts).to_have_count(1)

    screen.sees("Ready for 5–7 players.")
    screen.press("More: Players", "Host this setup for 6")
    screen.field("Your name").fill("Ann")
    screen.press("Open the lobby", "Add 5 bots")
    expect(roles(screen)).to_contain_text("Mayor")


def test_a_game_is_found_in_whatever_people_paste(device, server):
    host = server.open_room()
    code, link = host.code, f"{server.url}/g/{host.code}"
    screen = device().open(server.url)
    for pasted in (
        f"{link}?fbclid=abc",
        f"Join us (now!) at <{link}/>, it starts at 21:00.",
        f"https://chat.example/away?to={quote(link, safe='')}&h=1",
        f"{server.url}/tv/{code}",
        f"The game code is {code.lower()}.",
        f"code: \u2068{code[:3]} {code[3:]}\u2069",
        " ".join(code),
        f"Your seat: {link}?utm=x#token={host.token}.",
    ):
        screen.field("Game code").fill(pasted)
        screen.press("Join")
        expect(screen.page).to_have_url(link)
        expect(screen.status).to_be_visible()
        screen.page.go_back()
    screen.sees("Your games")
