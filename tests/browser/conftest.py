import os

import pytest
from playwright.sync_api import Error, sync_playwright

from duskmoot.server.pages import STATIC
from tests.browser import chromium
from tests.browser.screen import PHONE, Screen
from tests.support.hosting import Server


def _lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


# Playwright keeps an event loop in this thread, so it must be gone before other tests run.
@pytest.fixture(scope="module")
def browser():
    if not (STATIC / "index.html").is_file():
        _lacking("The web client has not been built. Run `make install`.")
    with sync_playwright() as playwright:
        try:
            started = chromium.launch(playwright)
        except Error:
            _lacking(chromium.MISSING)
        yield started
        started.close()


@pytest.fixture
def device(browser):
    """Makes a new device, with storage of its own. Takes Playwright's options for a context.

    A test fails if any of its pages raises, logs an error, or asks another host for anything.
    """
    screens = []

    def new(size=PHONE, **options):
        context = browser.new_context(
            **{"viewport": size, "locale": "en-GB", "reduced_motion": "reduce", **options}
        )
        screens.append(Screen(context.new_page()))
        return screens[-1]

    yield new
    for screen in screens:
        screen.page.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []


@pytest.fixture
def server(tmp_path):
    """A server whose clock moves only when the test moves it."""
    with Server(tmp_path, allowed_hosts=("127.0.0.1",)) as running:
        yield running
