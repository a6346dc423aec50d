"""WebKit lets a page speak, or keep the screen on, only once it has asked inside a tap."""

import pytest

pytestmark = pytest.mark.browser

# After SpeechSynthesis::speak and WakeLock::request. Speech is dropped with no event at all.
WEBKIT = """{
  const tapping = () => window.event?.type === "click" && window.event.isTrusted;
  let speaks, locks;
  window.heard = [];
  speechSynthesis.getVoices = () => [];
  speechSynthesis.speak = ({ text }) => (speaks ||= tapping()) && text && heard.push(text);
  navigator.wakeLock.request = async () => {
    if (!(locks ||= tapping())) throw new DOMException("", "NotAllowedError");
    window.awake = true;
    return { released: false, release: () => { window.awake = false } };
  };
}"""


def test_the_tap_that_starts_a_game_lets_the_phone_speak_and_a_silent_one_says_why(device, server):
    host = server.open_room("mafia/standard", gathering="phones")
    for name in ("Bo", "Cy", "Di", "Ed"):
        host.invite(name)
    phone, television = device(), device()
    for screen in (phone, television):
        screen.page.add_init_script(WEBKIT)
    television.open(f"{server.url}/tv/{host.code}").sees("Scan to take a seat")
    phone.enter(host).press("Start")
    phone.page.wait_for_function("() => heard.includes('Introduction day begins.') && window.awake")

    television.sees("Press the speaker to let this browser talk.")
    assert television.page.evaluate("[heard, window.awake]") == [[], None]
    television.press("Read aloud")
    television.page.wait_for_function("() => heard.length > 0 && window.awake")
    television.lacks("Press the speaker")
