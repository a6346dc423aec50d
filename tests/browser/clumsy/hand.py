"""A hand that slips. After each move it looks for a blank screen, errors and double acts."""

import sqlite3
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress

from playwright.sync_api import Error
from playwright.sync_api import TimeoutError as NeverError

SMALL_PHONE = {"width": 360, "height": 640}
SLIP_SECONDS = (0.1, 0.3)
UNASKED = ("mark-read", "write-notes", "seat-names")
"""The page sends these by itself, and each only replaces the one before it."""


class Hand:
    def __init__(self, screen, line, database, dice):
        self.screen, self.page, self.line, self.dice = screen, screen.page, line, dice
        self.online, self.done = True, Counter()
        self._database, self._member = database, None
        self._acts, self._meant = 0, 0

    def answer_for(self, member):
        """From here on, the server may record no more acts of this member than were meant."""
        self._member = member
        self._acts, self._meant = len(self._recorded()), 0

    def note(self, deed, detail=""):
        self.done[deed] += 1
        print(deed, detail)

    # Taps and keys

    def tap(self, control, *, acts=False):
        """Tap once or twice. Only a tap that `acts` may change anything on the server."""
        self.note("tap", control.evaluate("e => e.ariaLabel ?? e.textContent"))
        control.tap(trial=True)
        box = control.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        twice, gap = self.dice.random() < 0.5, self.dice.uniform(*SLIP_SECONDS)
        self._meant += acts
        if twice:
            self._tap_twice(spot, gap)
        else:
            self.page.touchscreen.tap(*spot)
        self.look()

    def _tap_twice(self, spot, gap):
        self.note("second tap")
        self.page.evaluate("watch.clicks.length = 0")
        with self.screen.in_a_moment():
            self.page.touchscreen.tap(*spot)
            time.sleep(gap)
            self.page.touchscreen.tap(*spot)
            reached = self.page.evaluate("watch.painted().then(() => watch.clicks)")
        assert len(reached) < 2, f"acted twice: two taps reached {reached}"

    def type(self, field, text):
        self.note("type", text)
        field.press("Control+End")
        self.page.keyboard.insert_text(text)
        self.look()

    def select(self, menu):
        self._meant += 1
        menu.select_option(index=self.dice.randrange(1, menu.locator("option").count()))
        self.look()

    # Slips

    def slip(self, chance=1):
        if self.dice.random() < chance:
            self.dice.choice([self.back, self.reload, self.drop_out])()

    def back(self):
        """Back closes a sheet, or else leaves the page, to which the hand then returns."""
        self.note("back")
        here, sheets = self.page.url, self.page.locator("dialog[open]").count()
        self.page.go_back(wait_until="commit")
        if sheets:
            self._wait(
                f"document.querySelectorAll('dialog[open]').length < {sheets}", "stuck sheet"
            )
        else:
            self.page.wait_for_url(lambda url: url != here)
            self.look()
            self.page.go_forward()
        self.look()
        assert self.page.url == here

    def reload(self):
        self.note("reload")
        self.page.reload()
        self.look()

    def drop_out(self):
        with self.offline():
            self.look()

    @contextmanager
    def offline(self, chance=1):
        """Whatever is done meanwhile either never leaves the phone, or is never answered."""
        if self.dice.random() >= chance:
            yield
            return
        state, impatient = self.dice.choice(["down", "one-way"]), self.dice.random() < 0.3
        self.note("offline", state)
        self.online = False
        self.line.set(state)
        self.page.context.set_offline(state == "down")
        yield
        self.line.set("down")
        self.page.context.set_offline(True)
        self.look()
        if impatient:
            self.note("reload offline")
            # This brings up the browser's own page.
            with suppress(Error):
                self.page.reload()
            self.page.wait_for_url("chrome-error://**")
        self.line.set("up")
        self.page.context.set_offline(False)
        self.online = True
        self.note("online")
        self.reload() if impatient else self.look()

    # Checks

    def look(self):
        """Wait until the page has caught up, and check it."""
        if not self.online:
            self.page.evaluate("watch.painted().then(watch.painted)")
            self._wait("watch.filled()", "blank screen")
        else:
            while not self.screen.catch_up().read("watch.idle() && watch.filled()"):
                self._wait("watch.filled()", "blank screen")
                self._wait("watch.idle()", "endless wait")
            new = self._recorded()[self._acts :]
            assert len(new) <= self._meant, f"acted twice: {self._meant} meant, {new} recorded"
            self._acts, self._meant = self._acts + len(new), 0
        assert not self.screen.faults, f"console error: {self.screen.faults}"

    def _wait(self, condition, fault):
        try:
            self.page.wait_for_function(f"() => {condition}")
        except NeverError:
            raise AssertionError(f"{fault}: {self.screen.faults}") from None

    def stored(self, query):
        """Rows of the server's database, where `?` is the member."""
        with closing(sqlite3.connect(self._database)) as database:
            return database.execute(query, [self._member]).fetchall()

    def _recorded(self):
        rows = self.stored("SELECT kind FROM journal WHERE member = ? ORDER BY revision")
        return [kind for (kind,) in rows if kind not in UNASKED]
