"""Finds a browser for the tests. Run as a module, it installs one where there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

SETTING = "DUSKMOOT_BROWSER"
SHELL = "chromium-headless-shell"
"""The same engine without the rest of the application, which takes a third of the tests' time."""
NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
HOME_NETWORK = "living-room.test"
"""A name for this machine that the browser does not trust as it trusts loopback."""
LOCAL = [f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server"]
MISSING = (
    f"The browser tests need Chromium. Put one of {', '.join(NAMES)} on PATH, set {SETTING} to "
    "its path, or run `.venv/bin/playwright install --with-deps chromium`."
)


def launch(playwright, *, whole=False):
    """Start the browser that is set, else one on PATH, else Playwright's own.

    Only the `whole` application shows notifications.
    """
    names = NAMES if whole else (SHELL, *NAMES)
    path = os.environ.get(SETTING) or next(filter(None, map(shutil.which, names)), None)
    channel = "chromium" if whole and not path else None
    return playwright.chromium.launch(executable_path=path, channel=channel, args=[*QUIET, *LOCAL])


def fault():
    """Why the browser does not start, or `None` if it does."""
    with sync_playwright() as playwright:
        try:
            launch(playwright, whole=True).close()
        except Error as error:
            return error.message.splitlines()[0]
    return None


def installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = ["apt-get", "install", "-qq", "-y", "--no-install-recommends", "fonts-liberation"]
        yield [["apt-get", "update", "-qq"], [*install, "chromium", SHELL]]
        yield [[*install, "chromium"]]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


def main():
    problem = fault()
    for commands in () if os.environ.get(SETTING) else installers():
        if problem and all(subprocess.run(command).returncode == 0 for command in commands):
            problem = fault()
    if problem:
        print(problem, MISSING, sep="\n", file=sys.stderr)
    # Elsewhere the other tests still run, and the browser tests skip with the same message.
    return 1 if problem and os.environ.get("CI") else 0


if __name__ == "__main__":
    sys.exit(main())
