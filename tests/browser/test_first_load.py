"""What a first visit costs. `pytest tests/browser/test_first_load.py -rP` prints the figures."""

import re

import pytest
from playwright.sync_api import expect

from duskmoot.rulesets import RULESETS
from duskmoot.wording import common_catalogue, read_catalogue
from tests.browser.screen import WEB
from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser

BUDGET = 150_000
"""In English."""
SETUPS = {"en": "mafia/standard", "ru": "mafia/standard", "fa": "mafia/standard"}
SETUPS["zh"] = "langrensha/nine"
FONTS_READY = "document.fonts.ready.then(() => true)"


def load(screen, visit):
    """The bytes on the wire until the page is at rest, with headers, and all text among them."""
    begun, finished = [], []
    screen.page.on("request", lambda request: begun.append(request))
    screen.page.on("requestfinished", lambda request: finished.append(request))
    visit()
    # Not `networkidle`, which a busy machine reaches while a script is still running.
    wait_until(lambda: screen.catch_up().page.evaluate(FONTS_READY) and len(finished) == len(begun))
    assert any(request.resource_type == "script" for request in finished)
    sizes = [request.sizes() for request in finished]
    weight = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{weight / 1000:.0f} kB")
    texts = [r.url if r.resource_type == "font" else r.response().text() for r in finished]
    return weight, "\n".join(texts)


def sentences(*catalogues):
    """Those that are long enough to be told apart, and that no encoding would change."""
    found = re.findall(r'^[\w-]+ = [^{"`\\\n]+$', "\n".join(catalogues), re.MULTILINE)
    values = (line.partition(" = ")[2] for line in found)
    return {value for value in values if len(value.encode()) > 40}


def assert_only_what_is_in_use(text, language, ruleset=None):
    interface = {each: read_catalogue(WEB / "src", each) for each in SETUPS}
    game = RULESETS[ruleset].catalogue(language) if ruleset else ""
    used = sentences(interface[language], game)
    assert [sentence for sentence in used if sentence not in text] == []

    # The interface's English stands in while a translation is on its way.
    allowed = "\n".join((interface["en"], interface[language], game))
    everything = sentences(
        *interface.values(),
        *map(common_catalogue, SETUPS),
        *(read_catalogue(each.folder, spoken) for each in RULESETS.values() for spoken in SETUPS),
    )
    assert [each for each in everything if each in text and each not in allowed] == []
    assert bool(re.search(r"^http.*vazirmatn", text, re.MULTILINE)) == (language == "fa")


@pytest.mark.parametrize("language", SETUPS)
def test_the_home_page_brings_one_language_and_no_game(device, server, language):
    screen = device(locale=language)
    hero = screen.page.locator(".hero")
    weight, text = load(screen, lambda: expect(screen.open(server.url) and hero).to_be_visible())
    assert_only_what_is_in_use(text, language)
    assert weight < BUDGET or language != "en"


@pytest.mark.parametrize("language", SETUPS)
def test_a_link_into_a_running_game_brings_one_language_and_one_game(device, server, language):
    host = server.open_room(SETUPS[language])
    host.ask("add-bots", count=8 if language == "zh" else 9)
    host.ask("start")
    screen = device(locale=language)
    card = screen.page.locator(".own-card")
    weight, text = load(screen, lambda: expect(screen.enter(host) and card).to_be_visible())
    assert_only_what_is_in_use(text, language, SETUPS[language].partition("/")[0])
    assert weight < BUDGET or language != "en"
