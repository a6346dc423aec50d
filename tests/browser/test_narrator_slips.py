"""A narrator's small phone in many hands, on a bad line, beside a television."""

import pytest
from playwright.sync_api import expect

from tests.browser.living_room import Narrator
from tests.browser.screen import words
from tests.browser.test_narrator import NAMES, prepared
from tests.browser.test_phones import TELEVISION

pytestmark = pytest.mark.browser

SMALL = {"width": 360, "height": 640}
GODFATHER = "nostradamus godfather saul-goodman matador dr-watson leon citizen-kane constantine"
IN_REACH = """seats => {
  const { top } = document.querySelector(".narrator-bar").getBoundingClientRect();
  return seats.length > 0 && seats.every(seat => seat.getBoundingClientRect().bottom <= top);
}"""


def narrating(server, screen, setup, roles, **options):
    person = prepared(server, screen, setup, len(roles))
    person.ask("set-options", options=options)
    person.ask("deal-by-hand", hands=[{"role": role} for role in roles])
    return Narrator(screen, person)


def test_the_card_pass_leads_only_forward_and_never_past_an_unseen_card(device, server):
    screen = device(SMALL)
    person = prepared(server, screen, "mafia/standard", 5)
    screen.page.route("**/views/1", lambda route: route.abort())
    screen.press("Deal", "Show my card", "Hide it and pass on")
    screen.sees("Pass this to Bo")
    expect(screen.page.get_by_role("button")).to_have_text(["Show my card"])
    screen.press("Show my card")
    screen.sees("The card has not come from the server yet.")
    screen.lacks("Hide it and pass on")
    screen.page.unroute("**/views/1")
    screen.press("Try again")
    expect(screen.page.locator(".role.large")).to_be_visible()

    # Until the next cue has come, Bo's card must not be on offer to whoever gets the phone.
    screen.page.route("**/cue", lambda route: route.abort())
    screen.press("Hide it and pass on")
    screen.sees("Keep hold of this for a moment")
    expect(screen.page.get_by_role("button")).to_have_count(0)
    screen.page.unroute("**/cue")
    for name in NAMES[2:5]:
        screen.sees(f"Pass this to {name}")
        screen.press("Show my card", "Hide it and pass on")
    screen.tap_twice(screen.button("I am the narrator"))
    screen.sees("The next screen shows every player’s role.")
    assert person.get("/cue")["kind"] == "hand-back"
    screen.press("I am the narrator", "Menu", "Show a player their card", "Bo")
    role = person.view["seats"][1]["identity"]["role"]
    expect(screen.page.locator(".held-up .role.large h3")).to_have_text(role, ignore_case=True)


def test_a_choice_that_is_begun_is_never_skipped(device, server):
    screen = device(SMALL)
    narrator = narrating(server, screen, "mafia/godfather", GODFATHER.split() + ["citizen"] * 3)
    narrator.wake("role-nostradamus")
    assert screen.page.locator(".seat").evaluate_all(IN_REACH)
    screen.tap(1)
    expect(screen.page.locator(".narrator-bar button")).to_be_disabled()
    narrator.do(4, 5)
    narrator.do("The citizens")
    chosen = [line["text"] for line in narrator.person.get()["log"] if line["fact"] == "chose"]
    assert "citizens" in str(chosen[-1])
    assert narrator.cue["title"]["key"] == "group-mafia"


def test_second_taps_and_reloads_change_nothing_and_the_television_keeps_up(device, server):
    screen, roles = device(SMALL), ["mafia", "doctor", "detective", "citizen", "citizen", "citizen"]
    setup = {"type": "uploaded", "text": f"ruleset: mafia\nroles:\n  6: [{', '.join(roles)}]"}
    narrator = narrating(server, screen, setup, roles, introductions="none", final_vote="secret")
    person = narrator.person
    television = device(TELEVISION).open(f"{server.url}/tv/{person.code}")
    television.sees(person.code)
    code = television.catch_up().text(person.code).bounding_box()
    assert code["width"] > 2 * code["height"]

    def slips_on(control):
        before = narrator.cue["number"]
        screen.tap_twice(control)
        narrator.wait_for(before + 1)
        assert narrator.cue["number"] == before + 1

    narrator.go_to(lambda cue: cue["motions"])
    for seat in (5, 0, 1, 2, 3):
        screen.tap(seat)
    screen.reload()
    slips_on(screen.button("Count 4 hands"))
    narrator.do(4, 0, 1, 2, 3, "Count 4 hands")
    narrator.go_on()
    narrator.go_to(lambda cue: cue["motions"])
    narrator.do(5, 0, 1, 2, 3, "Count 4 hands")
    television.sees("Secret ballot")
    television.lacks("No votes yet")
    narrator.wake("group-mafia")
    television.sees("Night 1")
    news = television.page.locator(".headlines li")
    expect(news.first).to_have_text(words("Day 1"))
    expect(news.nth(1)).to_have_text(words("Flo is out."))

    slips_on(screen.seat(3))
    slips_on(screen.button("No choice"))
    narrator.go_to(lambda cue: cue["kind"] == "rounds")
    television.sees("5 of 6 remain")
    narrator.do("Wake the table")
    television.sees("Dara is out.")


def test_playing_again_seats_that_games_table(device, server):
    screen = device(SMALL)
    narrator = narrating(
        server, screen, "mafia/standard", ["mafia", "doctor", "detective", "citizen", "citizen"]
    )
    person, first = narrator.person, screen.page.url
    person.ask("narrate", cue=narrator.cue["number"], tap={"type": "send-off", "seat": 0})
    prepared(server, screen, "mafia/standard", 6)
    screen.field("Who is playing?").fill("Uma, Val, Wes")
    screen.sees("3 players are seated.")
    screen.open(first).press("Play again with this table")
    expect(screen.field("Who is playing?")).to_have_value("\n".join(NAMES[:5]))
    screen.press("Deal")
    screen.sees("Pass this to Ann")
