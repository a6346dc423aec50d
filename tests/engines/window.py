"""A page in Firefox or WebKit, handled by the words on it."""

from selenium.common import StaleElementReferenceException

from tests.support.hosting import wait_until

_LISTEN = """
window.faults = [];
const log = console.error;
console.error = (...words) => { faults.push(words.join(" ")); log(...words); };
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
_FIND = r"""
const [selector, words] = arguments;
const front = [...document.querySelectorAll("body, dialog[open]")].at(-1);
const name = (e) => `${e.ariaLabel ?? ""} ${e.labels?.[0]?.textContent ?? ""} ${e.innerText}`;
return [...front.querySelectorAll(selector)].find(
  (e) => e.getClientRects().length && !e.disabled && name(e).replace(/\p{Cf}/gu, "").includes(words)
);
"""
_REACHABLE = """
const [control] = arguments;
control.scrollIntoView({ block: "center", behavior: "instant" });
const { x, y, width, height } = control.getBoundingClientRect();
return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
"""
_AT_REST = """
return document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime > 2000
);
"""


class Window:
    def __init__(self, driver, shots):
        self.driver, self._shots, self._faults = driver, shots, []
        shots.mkdir(parents=True, exist_ok=True)

    def open(self, address):
        self.faults()
        self.driver.get(address)
        self.driver.execute_script(_LISTEN)

    def faults(self):
        self._faults += self.driver.execute_script("return window.faults?.splice(0) ?? []")
        return self._faults

    def find(self, selector, words=""):
        return self.driver.execute_script(_FIND, selector, words)

    def wait_for(self, selector, words=""):
        return wait_until(lambda: self.find(selector, words))

    def sees(self, words):
        self.wait_for("*", words)

    def tap(self, selector, words=""):
        """A real click, once nothing lies over the control."""

        def reachable():
            control = self.find(selector, words)
            try:
                return control and self.driver.execute_script(_REACHABLE, control) and control
            except StaleElementReferenceException:
                return None

        self._rest()
        wait_until(reachable).click()

    def press(self, *names):
        for name in names:
            self.tap("button, a", name)

    def type(self, label, text):
        field = self.wait_for("input, textarea", label)
        field.clear()
        field.send_keys(text)

    def shoot(self, name):
        self._rest()
        self.driver.save_screenshot(self._shots / f"{name}.png")
        assert self.driver.execute_script("return document.body.scrollWidth <= innerWidth")

    def _rest(self):
        wait_until(lambda: self.driver.execute_script(_AT_REST))
