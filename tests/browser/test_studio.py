import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, draft_in, words, write_in

pytestmark = pytest.mark.browser

DRAFT = """\
name: <b>Ours</b>
ruleset: mafia
min_players: 5
max_players: 9
default: citizen
options: {day: plurality, first_phase: night}
roles:
  5: [mafia, docter/detective]
  7: [mafia, sniper]
"""


def test_a_setup_is_mended_weighed_and_hosted(device, server):
    server.app.state.studio.allowance.games = 12
    screen = device(estimates=True).open(server.url)
    page, editor = screen.page, screen.field("Setup file")
    screen.click(page.get_by_role("link", name="Studio"))
    screen.sees("Ready for")

    write_in(editor, DRAFT)
    screen.sees("One error to mend.")
    expect(screen.button("Host this setup")).to_be_disabled()
    screen.press("Line 8")
    selected = editor.evaluate("e => e.getRootNode().getSelection().toString()")
    assert selected == "  5: [mafia, docter/detective]"
    screen.audit()

    screen.unfold("Start from a scenario")
    screen.press("Chatroom Werewolf")
    expect(editor).to_contain_text(words("ruleset: werewolf"))
    screen.sees("Ready for")
    screen.press("Bring back my draft")
    screen.reload()
    expect(editor).to_contain_text("Ours")
    assert draft_in(editor) == DRAFT

    # The drafts before this one lapse, as they would on a clock that runs.
    server.advance(5)
    write_in(editor, DRAFT.replace("docter", "doctor"))
    screen.sees("Ready for 5–9 players.")
    doctor = page.get_by_role("row").filter(has_text="Doctor")
    expect(doctor.get_by_role("cell").first).to_have_text(words("0–150%"))
    screen.sees("All games played.")
    expect(page.locator(".balance-chart circle")).to_have_count(2 * 5)
    screen.press("More: Players")
    screen.sees("12 games with 6 players.")
    screen.sees("Played by average bots. Bots are not people")
    screen.audit()
    page.set_viewport_size(DESKTOP)
    screen.audit()

    screen.press("Host this setup for 6")
    screen.field("Your name").fill("Designer")
    screen.press("Open the lobby")
    screen.sees("<b>Ours</b>")
    screen.sees("12 games with 6 players.")
    screen.audit()

    page.go_back()
    screen.press("Host this setup for 6")
    screen.sees("Estimated balance")
