"""What a clumsy user does with a room. It goes by what the screen offers, and names no role."""

from collections import defaultdict
from itertools import count

from playwright.sync_api import expect

TEXT_FIELDS = ":is(textarea, input[type=text], input[type=url]):enabled:not([readonly])"
MOST_TAPS_FOR_AN_ANSWER = 6


def until(goal, most=10):
    """Loops until `goal()` holds. A slip may undo any step, so a step is taken until it stays."""
    for _ in range(most):
        if goal():
            return
        yield
    raise AssertionError("it gets nowhere")


class User:
    def __init__(self, hand):
        self.hand, self.screen, self.page, self.dice = hand, hand.screen, hand.page, hand.dice
        self.person = None
        self.drafts = defaultdict(str)
        self.sent = []
        self._words = (f"word{number}." for number in count())

    def enter(self, code):
        """Come from the home page, so that Back has somewhere to go."""
        self.screen.open(self.hand.line.url)
        self.hand.look()
        field = self.screen.field("Game code")
        self.fill(field, code, self.hand.reload)
        field.press("Enter")
        self.page.wait_for_url(f"**/g/{code}")
        self.hand.look()
        expect(self.screen.status).to_be_visible()

    def sit_down(self, site):
        self.person = self.screen.person(site)
        self.hand.answer_for(self.person.get()["me"]["member"])

    # Getting about

    def reach(self, goal, control):
        for _ in until(goal.count):
            self.hand.tap(control)

    def open_tab(self, name):
        for _ in until(lambda: not self.page.locator("dialog[open]").count()):
            self.hand.back()
        tab = self.page.locator(".shell-tabs button", has_text=name)
        self.reach(tab.and_(self.page.locator("[aria-current=true]")), tab)

    def open_sheet(self, name):
        sheet = self.page.get_by_role("dialog", name=name, exact=True)
        for _ in until(sheet.count):
            self.open_tab("Table")
            self.hand.tap(self.screen.button("Menu"))
            if self.screen.button(name).count():
                self.hand.tap(self.screen.button(name))

    def turn_card_up(self):
        self.open_tab("Table")
        if (switch := self.screen.button("Show my secrets")).count():
            self.reach(self.screen.button("Hide my secrets"), switch)

    def any_of(self, selector):
        found = self.screen.front.locator(selector).filter(visible=True).all()
        return self.dice.choice(found) if found else None

    def act(self, control):
        with self.hand.offline(chance=0.12):
            self.hand.tap(control, acts=True)
        self.hand.slip(chance=0.1)

    # Typing

    def fill(self, field, text, mishap):
        """Type, and find the text still there after a mishap."""
        self.hand.type(field, text)
        typed = field.input_value()
        assert text in typed, f"lost text: {text!r} never showed"
        mishap()
        expect(field, f"lost text: {typed!r}").to_have_value(typed)

    def rummage(self):
        """Open any tab or entry of the menu, and type in any of its forms."""
        self.turn_card_up()
        if self.dice.random() < 0.5:
            go, name = self.open_tab, self.any_of(".shell-tabs button").inner_text().split("\n")[0]
        else:
            self.reach(self.page.locator("dialog[open]"), self.screen.button("Menu"))
            go, name = self.open_sheet, self.any_of(".stack > button").inner_text()
            with self.hand.offline(chance=0.3):
                self.hand.tap(self.screen.button(name))

        def find_the_place():
            go(name)
            self.screen.front.evaluate(
                "e => e.querySelectorAll('details').forEach(fold => fold.open = true)"
            )
            self.hand.look()

        find_the_place()
        field = self.any_of(f".field {TEXT_FIELDS}:not([inputmode])")
        if field:
            field = self.screen.field(field.evaluate("e => e.labels[0].textContent"))
            self.fill(field, next(self._words), lambda: (self.hand.slip(), find_the_place()))
            self.hand.note("form")

    def chat(self, *, finish=False):
        """Choose a channel, wander off, come back and write. Some drafts are left for later."""
        self.turn_card_up()
        self.open_tab("Chat")
        channels = self.person.get()["channels"]
        writable = [channel for channel in channels if channel["can_write"]]
        if not writable:
            return
        # The least used comes first, so that a short game has both public and private posts.
        channel = min(writable, key=lambda c: sum(c["name"] == name for name, _ in self.sent))
        name, field = channel["name"], self.page.locator(".chat .composer textarea")
        if len(channels) > 1:
            buttons = self.page.get_by_role("group", name="Channels").get_by_role("button")
            self.hand.tap(buttons.nth(channels.index(channel)))
        expect(field, f"lost text in {name}").to_have_value(self.drafts[name])
        self.dice.choice([self._glance_at_the_table, self.hand.slip])()
        word = next(self._words)
        self.drafts[name] += word
        self.fill(field, word, self.dice.choice([self._glance_at_the_table, self.hand.slip]))
        if finish or self.dice.random() < 0.7:
            self.sent.append((name, self.drafts.pop(name)))
            with self.hand.offline(chance=0.5):
                self.hand.tap(self.screen.button("Send"), acts=True)
            self.check_posts()
            expect(field, "what was sent is still a draft").to_have_value("")

    def _glance_at_the_table(self):
        self.open_tab("Table")
        self.open_tab("Chat")

    def check_posts(self):
        posts = self.hand.stored("SELECT channel, text FROM posts WHERE member = ?")
        texts = [text for _, text in posts]
        for channel, text in self.sent:
            assert text in texts, f"lost text: {text!r} is not among {posts}"
            assert texts.count(text) == 1, f"acted twice: {text!r} in {posts}"
            assert (channel, text) in posts, f"wrong channel: {text!r} was for {channel}: {posts}"
        assert len(posts) == len(self.sent), f"acted twice: {posts}"

    # Prompts

    def pick(self):
        """One tap towards an answer: its main button once there is one, or else any choice."""
        if menu := self.any_of(".prompts select:has(option:first-child:checked)"):
            self.hand.select(menu)
            return True
        control = self.any_of(".prompts button.primary:enabled") or self.any_of(
            "button.seat:not(.chosen, .mine),"
            ".prompts button:enabled:not(.quiet, [aria-pressed=true])"
        )
        if control:
            self.act(control)
        return bool(control)

    def answer(self):
        for _ in range(MOST_TAPS_FOR_AN_ANSWER):
            if not any(p["awaited"] and not p["answered"] for p in self.person.view["prompts"]):
                return
            self.turn_card_up()
            self.pick()
