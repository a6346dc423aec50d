"""How long after an edit the Studio shows its first estimate, in Chromium with a real server.

The time runs from the key until the page has drawn the answer for the edited text. The games of
the draft before are still being played. It needs an idle machine, since the workers yield to all
other work.
"""

import argparse
import statistics
import time

from playwright.sync_api import sync_playwright
from rig import running

from duskmoot.rulesets import SETUPS
from tests.browser import chromium

PATIENCE = 120_000


def edit(page, letter):
    """The seconds until a first estimate, and how many games it rests on."""

    def is_estimate(response):
        asked = "/studio/balance" in response.url and response.request.post_data_json["text"]
        return bool(asked) and asked.endswith(letter) and bool(response.json()["tables"])

    with page.expect_response(is_estimate) as answer:
        started = time.perf_counter()
        page.keyboard.press(letter)
    page.locator(".rates").wait_for()
    return time.perf_counter() - started, answer.value.json()["tables"][0]["games"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setups", nargs="*", default=["mafia/standard", "werewolf/default"])
    arguments = parser.parse_args()
    with running(cluster=False) as rig, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(locale="en-GB")
        page.set_default_timeout(PATIENCE)
        page.goto(f"{rig.nodes[0].url}/studio")
        page.locator(".rates").wait_for()
        for name in arguments.setups:
            page.get_by_role("textbox", name="Setup file").press("ControlOrMeta+a")
            page.keyboard.insert_text(f"{SETUPS.built_in(name).export()}\n# ")
            # The first edit loads the ruleset in the workers.
            seconds, games = zip(*[edit(page, letter) for letter in "abcdefgh"][1:], strict=True)
            print(
                f"{name}: a median of {statistics.median(seconds):.2f} s, at most",
                f"{max(seconds):.2f}, on {statistics.median(games):.0f} games",
            )


if __name__ == "__main__":
    main()
