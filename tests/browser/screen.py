"""A page of the app, handled as a person would: by the words on it."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.hosting import PATIENCE, Person, RefusedRequestError, wait_until

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
WEB = Path(__file__).parents[2] / "web"
_ISOLATES = "[\u2068\u2069]*"
# The browser itself logs these when the server refuses a request, or is down.
_NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")

expect.set_options(timeout=PATIENCE * 1000)


def words(text, *, whole=False):
    """A pattern for text, whatever invisible marks keep its names apart."""
    pattern = _ISOLATES.join(
        ["", *(re.sub(r"[\\^$.|?*+()[\]{}/]", r"\\\g<0>", c) for c in text), ""]
    )
    return re.compile(rf"^\s*{pattern}\s*$" if whole else pattern)


def draft_in(editor):
    """The text in the Studio's editor, which draws only the lines near those in sight."""
    return "\n".join(editor.locator(".cm-line").all_text_contents())


def write_in(editor, text):
    """Replace the text in the Studio's editor. `fill` would select behind the editor's back."""
    editor.press("ControlOrMeta+a")
    editor.page.keyboard.insert_text(text)


class Screen:
    def __init__(self, page):
        self.page, self.faults = page, []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._heed_console)
        page.on("request", self._heed_request)

    def _heed_console(self, message):
        if message.type == "error" and not message.text.startswith(_NETWORK_NOISE):
            self.faults.append(message.text)

    def _heed_request(self, request):
        hosts = {urlsplit(address).netloc for address in (request.url, self.page.url)} - {""}
        if len(hosts) > 1 and not request.is_navigation_request():
            self.faults.append(f"asked another host for {request.url}")

    # Getting in

    def open(self, address):
        self.page.goto(address)
        return self

    def enter(self, person, *, face_up=True):
        """Open a room by a person's own link, or as a passer-by if they have no token."""
        secret = f"#token={person.token}" if person.token else ""
        self.open(f"{person.site.url}/g/{person.code}{secret}")
        expect(self.status).to_be_visible()
        return self.turn_up() if face_up else self

    def turn_up(self):
        """Turn the player's card, if one lies face down."""
        switch = self.page.locator('.shell-top button:has([data-icon="eye-off"])')
        if self.page.locator(".own-card.down").count():
            switch.dispatch_event("click")
            expect(switch).to_have_count(0)
        return self

    def person(self, site):
        """Whoever holds this device's seat, for asking the server directly."""
        expect(self.status).to_be_visible()
        code = urlsplit(self.page.url).path.split("/")[2]
        read = "code => JSON.parse(localStorage['duskmoot.1.seats'] ?? '{}')[code]?.token"
        return Person(site, code, token=self.page.wait_for_function(read, arg=code).json_value())

    # Finding things

    @property
    def front(self):
        """The topmost sheet, or else the page."""
        return self.page.locator("body, dialog[open]").last

    @property
    def status(self):
        return self.page.locator(".status")

    def button(self, name):
        return self.front.get_by_role("button", name=words(name, whole=True))

    def field(self, label):
        return self.front.get_by_label(words(label, whole=True)).and_(
            self.page.locator("input, select, textarea, [role=textbox]")
        )

    def seat(self, number):
        return self.front.locator(f'[data-seat="{number}"]')

    def prompt(self, ability):
        return self.front.locator(f'.prompt[data-ability="{ability}"]')

    def text(self, text):
        return self.front.get_by_text(words(text)).filter(visible=True)

    # Doing things

    def click(self, control):
        """A deliberate tap, without sitting out the guard against a second one."""
        self.page.evaluate(
            "for (const e of document.querySelectorAll('.tap-guard')) e.hidden = true"
        )
        control.click()

    def tap_twice(self, control):
        """A slip of the finger: two taps on one spot, whatever is there by the second."""
        self.page.locator(".tap-guard").first.wait_for(state="hidden")
        control.hover()
        self.page.mouse.down()
        self.page.mouse.up()
        self.page.wait_for_timeout(300)
        self.page.mouse.down()
        self.page.mouse.up()

    def press(self, *names):
        for name in names:
            self.click(self.button(name))

    def tab(self, name):
        self.click(self.page.locator(".shell-tabs").get_by_role("button", name=name))

    def unfold(self, title):
        self.front.locator("summary", has_text=title).click()

    def tap(self, seat):
        self.click(self.seat(seat).and_(self.page.locator("button")))

    def say(self, text):
        self.page.locator(".composer textarea").fill(text)
        self.press("Send")

    def answer(self, person, step, prompt):
        """Answer a prompt by tapping the first choices on offer, and wait until it has counted."""
        expect(self.page.locator(".own-card")).to_be_visible()
        self.turn_up()
        expect(self.page.locator(f'.prompts[data-step="{step}"]')).to_be_visible()
        card = self.prompt(prompt["ability"])
        if (opener := card.get_by_role("button", name="Choose", exact=True)).count():
            opener.click()
        taken = []
        for field in prompt["fields"]:
            free = [choice for choice in field["choices"] if choice not in taken]
            for choice in free[: max(1, field["fewest"])]:
                taken.append(choice)
                if field["kind"] == "seat":
                    self.tap(choice)
                elif card.locator("select").count():
                    card.locator("select").select_option(index=1)
                else:
                    card.locator(f'button[value="{choice}"]').click()
        if not taken:
            card.get_by_role("button").first.click()
        if (confirm := card.get_by_role("button", name="Confirm")).count():
            self.click(confirm)
        wait_until(lambda: (step, prompt["ability"]) not in _awaited(person.view))

    # Checking things

    def sees(self, text):
        expect(self.text(text).first).to_be_visible()

    def lacks(self, text):
        expect(self.text(text)).to_have_count(0)

    def audit(self):
        """Fail on anything that axe-core calls serious, and on a page wider than its screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        assert [
            (fault["id"], node["html"], node["failureSummary"])
            for fault in found["violations"]
            for node in fault["nodes"]
            if fault["impact"] in ("serious", "critical")
        ] == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def _awaited(view):
    return {
        (view["step"]["number"], prompt["ability"]): prompt
        for prompt in view["prompts"]
        if prompt["awaited"] and not prompt["answered"]
    }


def play_until(done, host, players):
    """Play on, until `done(view)`. `players` are pairs of a screen and its person.

    They answer whatever awaits them. The host then closes the step rather than sit it out.
    """
    while not done(view := host.view):
        assert view["step"], "the game ended too soon"
        due = [
            (screen, person, step, prompt)
            for screen, person in players
            for (step, _), prompt in _awaited(person.view).items()
        ]
        if due:
            screen, *question = due[0]
            screen.answer(*question)
        else:
            _close(host, view["step"]["number"])


def _close(host, step):
    try:
        host.ask("close-step", step=step)
    except RefusedRequestError as error:
        # A short step may have met its own deadline first.
        if error.reason not in ("stale", "game-over"):
            raise


def over(view):
    return view["result"] is not None
