"""Playing in one room: over plain HTTP, at an address that is not loopback to the browser."""

from playwright.sync_api import expect

from tests.browser.chromium import HOME_NETWORK
from tests.browser.screen import appears, words


def at_home(server, path=""):
    # The first listing reads every setup, which on a busy machine outlasts a page's patience.
    server.call("/setups")
    return f"http://{HOME_NETWORK}:{server.port}{path}"


class Narrator:
    """Taps the narrator's screen. It asks the server only in order to decide what to tap."""

    def __init__(self, screen, person):
        self.screen, self.person, self.taps = screen, person, 0
        self._follow()

    def _follow(self):
        self.cue, self.view = self.person.get("/cue"), self.person.view
        self.side = {seat["id"]: seat["identity"]["side"] for seat in self.view["seats"]}
        self.living = [seat["id"] for seat in self.view["seats"] if seat["alive"]]

    def wait_for(self, number):
        shown = self.screen.page.locator(f'[data-cue="{number}"]:not([aria-busy="true"])')
        appears(shown)
        self._follow()

    def do(self, *taps):
        """Tap seats and buttons, which together lead to the next cue."""
        for tap in taps:
            self.screen.tap(tap) if isinstance(tap, int) else self.screen.press(tap)
        self.taps += len(taps)
        self.wait_for(self.cue["number"] + 1)

    def go_on(self):
        self.screen.click(self.screen.page.locator(".narrator-bar button").last)
        self.taps += 1
        self.wait_for(self.cue["number"] + 1)

    def go_to(self, condition):
        while not condition(self.cue):
            self.go_on()

    def wake(self, key):
        """Go on to the call of `role-NAME` or `group-NAME`."""
        self.go_to(lambda cue: cue["kind"] == "call" and cue["title"]["key"] == key)

    def says(self, text):
        expect(self.screen.page.locator(".script")).to_contain_text(words(text))

    def signals(self, text):
        appears(self.screen.page.locator(".secret", has_text=words(text)))

    def vote_out(self, seat):
        """Every hand goes up against a player, in each of the day's votes."""
        phase = self.view["phase"]
        while self.view["phase"] == phase and self.view["step"]:
            motion = next((m for m in self.cue["motions"] if m["choice"] == seat), None)
            if motion and not motion["raised"]:
                count = len(motion["may_vote"])
                self.do(
                    seat, "All of them", f"Count {count} hands" if count > 1 else "Count one hand"
                )
            else:
                self.go_on()

    def finish(self, side):
        """Vote out whoever is not on a side, with nights in which nobody chooses anything."""
        while self.view["step"] or self.cue["eyes_closed"]:
            foes = [seat for seat in self.living if self.side[seat] != side]
            self.vote_out(foes[0]) if self.cue["motions"] and foes else self.go_on()
        self.screen.sees("Play again")
        return self.view["result"]["sides"]
