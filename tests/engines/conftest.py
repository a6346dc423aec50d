"""Firefox and WebKit, driven by WebDriver. `make test-engines` runs the checks of this folder."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.hosting import Server

SHOTS = Path("build/engines")
# Without name look-ups, Firefox can reach none of its maker's services.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH. See docs/programmers/testing.md.")


def _firefox(stack, preferences):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in (QUIET_FIREFOX | preferences).items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(_program("geckodriver"))
    driver = stack.enter_context(webdriver.Firefox(options, service))
    phone = {"width": 390, "height": 844}
    driver.browsing_context.set_viewport(driver.current_window_handle, phone)
    return driver


def _webkit(stack, preferences):
    from selenium import webdriver

    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=os.environ | display)
    driver = stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))
    driver.set_window_size(390, 890)
    return driver


@pytest.fixture
def window(server):
    """Opens a narrow window. The check fails if a page raises or logs an error."""
    from tests.engines.window import Window

    with ExitStack() as stack:
        opened = []

        def new(engine, preferences=None):
            driver = {"firefox": _firefox, "webkit": _webkit}[engine](stack, preferences or {})
            opened.append(Window(driver, SHOTS / engine))
            return opened[-1]

        yield new
        for each in opened:
            each.shoot("last")
        assert [fault for each in opened for fault in each.faults()] == []


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, allowed_hosts=("127.0.0.1",)) as running:
        yield running
