import pytest
from playwright.sync_api import expect

from duskmoot.rulesets import SETUPS
from tests.browser.screen import words

pytestmark = pytest.mark.browser

CAST = "detective godfather doctor citizen citizen citizen"
PLAIN_DAYS = {"day": "plurality", "introductions": "none"}
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
FETCHED_FONT = "performance.getEntriesByType('resource').some(r => r.name.includes('vazirmatn'))"
# Where each of some pieces of an element's text is drawn, from the left of the screen.
PLACES = """(element, pieces) => pieces.map((piece) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(piece));
  const range = new Range(), at = walker.currentNode.data.indexOf(piece);
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + piece.length);
  return range.getBoundingClientRect().left;
})"""


def from_the_left(screen, line, *pieces):
    places = screen.text(line).first.evaluate(PLACES, pieces)
    return [piece for _, piece in sorted(zip(places, pieces, strict=True))]


def test_persian_is_kept_runs_leftward_and_alone_fetches_its_font(device, server):
    host = server.open_room()
    screen = device().open(server.url)
    screen.sees("Host a game")
    assert not screen.page.evaluate(FETCHED_FONT)

    screen.page.get_by_label("Language").select_option(label="فارسی")
    screen.sees("ساختن بازی")
    screen.reload()
    expect(screen.page.locator("html")).to_have_attribute("dir", "rtl")
    screen.page.wait_for_function(f"() => {FETCHED_FONT}")
    screen.audit()

    screen.field("کد بازی").fill(host.code.translate(PERSIAN_DIGITS))
    screen.press("ورود")
    screen.sees("برای پیوستن نامتان را بنویسید.")


def test_one_table_mixes_three_languages_and_names_of_both_directions(device, server):
    _, players = server.seat(CAST, options=PLAIN_DAYS)
    players[1].ask("rename", name="سارا")
    players[2].ask("rename", name="Bob")
    english, persian, russian = (
        device(locale=locale).enter(player)
        for locale, player in zip(("en-GB", "fa-IR", "ru-RU"), players, strict=False)
    )
    persian.click(persian.page.locator(".shell-tabs").get_by_role("button", name=words("چت")))
    persian.page.locator(".composer textarea").fill("!vote ۳")
    persian.press("فرستادن")
    players[2].act("vote", 1)
    for screen, log in ((english, "Log"), (persian, "وقایع"), (russian, "Журнал")):
        screen.tab(log)

    russian.sees("سارا голосует против игрока Bob.")
    line = ["سارا", "votes", "Bob"]
    assert from_the_left(english, "سارا votes against Bob.", *line) == line
    line = ["رأی", "سارا", "Bob"]
    assert from_the_left(persian, "Bob به سارا رأی می‌دهد.", *line) == line
    persian.audit()


def test_an_untranslated_ruleset_reads_rightward_on_a_persian_page(device, server):
    _, players = server.seat(SETUPS.standard("witchhunt").deal(9, "spring"), "witchhunt")
    players[1].ask("rename", name="Ann")
    players[2].ask("rename", name="Bob")
    players[1].act("vote", 2)
    screen = device(locale="fa-IR").enter(players[0])
    screen.tab("وقایع")
    line = ["Ann", "votes", "Bob"]
    assert from_the_left(screen, "Ann votes to lynch Bob", *line) == line
