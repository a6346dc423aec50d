import os
from pathlib import Path

import pytest
from playwright.sync_api import Error, sync_playwright

from duskmoot.rooms.model.quotas import Quotas
from duskmoot.server.pages import STATIC
from tests.browser import chromium
from tests.browser.screen import PHONE, Screen
from tests.support.hosting import Server

# Every lobby asks for an estimate of its balance, which keeps a core busy.
NO_ESTIMATES = """{
  const fetch = window.fetch;
  window.fetch = (to, how) => `${to}`.includes("/balance") ? new Promise(() => {}) : fetch(to, how);
}"""


def _lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


def _lifetime(fixture_name, config):
    """Playwright keeps an event loop in this thread, so it must be gone before other tests run."""
    here = Path(__file__).parent
    alone = all(Path(chosen).resolve().is_relative_to(here) for chosen in config.args)
    return "session" if alone else "module"


@pytest.fixture(scope=_lifetime)
def browser(request):
    if not (STATIC / "index.html").is_file():
        _lacking("The web client has not been built. Run `make install`.")
    with sync_playwright() as playwright:
        try:
            started = chromium.launch(playwright, whole=getattr(request, "param", "") == "whole")
        except Error:
            _lacking(chromium.MISSING)
        yield started
        started.close()


@pytest.fixture
def device(browser, request):
    """Makes a new device, with storage of its own. Takes Playwright's options for a context.

    A test fails if any of its pages raises, logs an error, or asks another host for anything.
    """
    screens = []
    if "server" in request.fixturenames:
        # It then stops after the pages have gone, and need not wait for them.
        request.getfixturevalue("server")

    def new(size=PHONE, *, estimates=False, **options):
        context = browser.new_context(
            **{"viewport": size, "locale": "en-GB", "reduced_motion": "reduce", **options}
        )
        if not estimates:
            context.add_init_script(NO_ESTIMATES)
        screens.append(Screen(context.new_page()))
        return screens[-1]

    yield new
    for screen in screens:
        screen.page.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []


@pytest.fixture
def server(tmp_path):
    """A server whose clock moves only when the test moves it, and which always deals alike."""
    # `Screen.catch_up` pings, and on this clock a minute never ends.
    quotas = Quotas.parse(["socket-frames-per-minute=off"])
    with Server(tmp_path, allowed_hosts=("127.0.0.1",), quotas=quotas) as running:
        yield running
