"""A page of the app, handled as a person would: by the words on it."""

import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect
from playwright.sync_api import TimeoutError as NeverError

from tests.support.hosting import PATIENCE, Person, RefusedRequestError, wait_until

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
WEB = Path(__file__).parents[2] / "web"
_ISOLATES = "[\u2068\u2069]*"
# The browser itself logs these when the server refuses a request, or is down.
_NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")
SLIP_MS = 300
# Rules that can only find lesser faults are left out, since they would take much of the time.
_AUDIT = """async () => {
  const grave = ({ impact }) => !["minor", "moderate"].includes(impact);
  const lesser = axe._audit.rules.filter((rule) => !grave(rule));
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const options = { rules, resultTypes: ["violations"], preload: false, selectors: false };
  const { violations } = await axe.run(options);
  return violations
    .filter(grave)
    .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary]));
}"""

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


def appears(locator):
    """As `to_be_visible`, which describes the whole page anew each time that it looks in vain."""
    try:
        locator.wait_for()
    except NeverError as error:
        page = locator.page.locator("body").aria_snapshot()
        raise AssertionError(f"{error.message}\n{page}") from None


@cache
def _axe():
    return (WEB / "node_modules/axe-core/axe.min.js").read_text("utf-8")


class Screen:
    def __init__(self, page):
        self.page, self.faults = page, []
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(path=Path(__file__).with_name("watch.js"))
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

    # Waiting

    def catch_up(self, *, ask=True, guarded=None):
        """Wait until the page has had every answer, has drawn it, and has run its effects.

        With `ask`, that includes all that the server has sent it unasked. `guarded` switches the
        guard against a second tap on or off.
        """
        how = {"patience": PATIENCE * 1000, "ask": ask, "guarded": guarded}
        self.read("how => window.watch?.catchUp(how)", how)
        return self

    def read(self, script, argument=None):
        """As `evaluate`, but a page that is replaced meanwhile leaves the answer to the new one."""
        while True:
            try:
                return self.page.evaluate(script, argument)
            except Error as error:
                if "context was destroyed" not in error.message:
                    raise

    @contextmanager
    def in_a_moment(self, milliseconds=SLIP_MS):
        """However long this takes on a busy machine, the page's longer timers wait for its end."""
        self.page.evaluate("beyond => watch.holdTimers(beyond)", milliseconds)
        yield
        self.page.evaluate("watch.releaseTimers()")

    # Getting in

    def open(self, address):
        self.page.goto(address)
        return self

    def reload(self):
        self.catch_up().page.reload()

    def enter(self, person, *, face_up=True):
        """Open a room by a person's own link, or as a passer-by if they have no token."""
        secret = f"#token={person.token}" if person.token else ""
        self.open(f"{person.site.url}/g/{person.code}{secret}")
        appears(self.status)
        return self.turn_up() if face_up else self.catch_up()

    def turn_up(self):
        """Turn the player's card, if one lies face down."""
        switch = self.page.locator('.shell-top button:has([data-icon="eye-off"])')
        if self.catch_up().page.locator(".own-card.down").count():
            switch.dispatch_event("click")
            expect(switch).to_have_count(0)
            self.catch_up(ask=False)
        return self

    def person(self, site):
        """Whoever holds this device's seat, for asking the server directly."""
        appears(self.status)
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
        """A deliberate tap on a page that is up to date. It returns once it has had its answer.

        The guard against a second tap is not sat out.
        """
        self.catch_up(guarded=False)
        control.click()
        self.catch_up(ask=False)

    def choose(self, label, option):
        self.catch_up().field(label).select_option(label=option)
        self.catch_up(ask=False)

    def tap_twice(self, control):
        """A slip of the finger: two taps on one spot, whatever is there by the second."""
        self.catch_up(guarded=True).page.locator(".tap-guard").first.wait_for(state="detached")
        control.hover()
        with self.in_a_moment():
            self.page.mouse.down()
            self.page.mouse.up()
            self.page.wait_for_timeout(SLIP_MS)
            self.catch_up()
            self.page.mouse.down()
            self.page.mouse.up()
        self.catch_up()

    def press(self, *names):
        for name in names:
            self.click(self.button(name))

    def tab(self, name):
        self.click(self.page.locator(".shell-tabs").get_by_role("button", name=name))

    def unfold(self, title):
        self.click(self.front.locator("summary", has_text=title))

    def tap(self, seat):
        self.click(self.seat(seat).and_(self.page.locator("button")))

    def say(self, text):
        self.catch_up().page.locator(".composer textarea").fill(text)
        self.press("Send")

    def answer(self, person, step, prompt):
        """Answer a prompt by tapping the first choices on offer, and wait until it has counted."""
        appears(self.page.locator(".own-card"))
        self.turn_up()
        try:
            self._fill_in(step, prompt)
        except NeverError:
            # On a real clock, bots may end the step meanwhile.
            if (step, prompt["ability"]) in _awaited(person.view):
                raise
        wait_until(lambda: (step, prompt["ability"]) not in _awaited(person.view))

    def _fill_in(self, step, prompt):
        self.page.locator(f'.prompts[data-step="{step}"]').wait_for()
        card = self.prompt(prompt["ability"])
        if (opener := card.get_by_role("button", name="Choose", exact=True)).count():
            self.click(opener)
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
                    self.click(card.locator(f'button[value="{choice}"]'))
        if not taken:
            self.click(card.get_by_role("button").first)
        if (confirm := card.get_by_role("button", name="Confirm")).count():
            self.click(confirm)

    # Checking things

    def sees(self, text):
        appears(self.text(text).first)

    def lacks(self, text):
        expect(self.catch_up().text(text)).to_have_count(0)

    def audit(self):
        """Fail on anything that axe-core calls serious, and on a page wider than its screen."""
        if not self.catch_up().page.evaluate("'axe' in window"):
            self.page.evaluate(_axe())
        assert self.page.evaluate(_AUDIT) == []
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
            close_step(host, view["step"]["number"])


def close_step(host, step):
    try:
        host.ask("close-step", step=step)
    except RefusedRequestError as error:
        # A short step may have met its own deadline first.
        if error.reason not in ("stale", "game-over"):
            raise


def over(view):
    return view["result"] is not None
