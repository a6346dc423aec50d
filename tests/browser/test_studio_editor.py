"""Writing a game in the Studio: the editor, the diagram and a game to read."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, draft_in, words, write_in

pytestmark = pytest.mark.browser

SMALL_PHONE = {"width": 360, "height": 640}
RIVER_TOWN = (Path(__file__).parents[2] / "examples/setups/river-town.yaml").read_text("utf-8")
HOLLOW = """\
ruleset: hollow
max_players: 8
options: {captain: false}
roles: {8: [werewolf, witch]}
define:
  phases:
    day:
      change:
"""


def test_a_step_is_changed_by_keyboard_with_completion_and_help(device, server):
    screen = device(DESKTOP).open(f"{server.url}/studio")
    page, editor, keys = screen.page, screen.field("Setup file"), screen.page.keyboard
    screen.sees("Ready for")
    write_in(editor, HOLLOW + " " * 8)

    def accept(typed, suggestion):
        # A list that opens at one letter is out of use for a moment at the next.
        with screen.in_a_moment(0):
            keys.type(typed)
        offered = page.get_by_role("listbox", name="Suggestions")
        expect(offered.get_by_role("option", selected=True)).to_have_text(suggestion)
        expect(page.locator(".cm-tooltip-autocomplete-disabled")).to_have_count(0)
        page.wait_for_timeout(100)  # A list that has only just opened ignores Enter.
        keys.press("Enter")

    accept("vo", "vote")
    accept("{ti", "tie")
    accept("[lo", "lot")
    expect(page.locator(".editor-help")).to_contain_text("One of the tied is drawn in public.")
    assert draft_in(editor).endswith("        vote: {tie: [lot]}")
    day = page.get_by_role("region", name="Day")
    expect(day.locator(".course-name")).to_have_text(["dawn", "vote", "lot", "eliminate"])
    screen.field("Show the steps that the options switch off").check()
    expect(day.locator(".off")).to_contain_text("if captain and number = 1")

    editor.focus()
    keys.type("s")
    expect(page.locator(".cm-lintRange-error")).to_have_text("vote: {tie: [lots]}")
    screen.audit()
    keys.press("Escape")
    keys.press("Tab")
    expect(editor).not_to_be_focused()
    screen.press("Undo the edit")
    screen.sees("Ready for 8 players.")
    editor.get_by_text("change").hover()
    expect(page.locator(".cm-tooltip")).to_contain_text("the fields that it has in place of")


def test_suggestions_know_the_changed_step_and_the_drafts_own_names(device, server):
    screen = device(DESKTOP).open(f"{server.url}/studio")
    screen.sees("Ready for")

    def offered(text, first):
        write_in(screen.field("Setup file"), text)
        screen.page.keyboard.press("Control+Space")
        labels = screen.page.locator(".cm-completionLabel")
        expect(labels.filter(has_text=first).first).to_be_attached()
        return labels.all_inner_texts()

    assert "fixed_time" not in offered(HOLLOW + "        vote:\n" + " " * 10, "closes_at")
    further = RIVER_TOWN + "      - step: speeches\n        "
    assert "election" not in offered(further + "speakers: chosen:", "mayor")
    offered(further + "led_by: mark:", "Mayor")
    offered(further + "window: ", "witch")


def test_a_game_with_its_own_day_is_read_and_hosted_on_a_phone(device, server):
    screen = device(SMALL_PHONE, has_touch=True, is_mobile=True).open(f"{server.url}/studio")
    screen.sees("Ready for")
    write_in(screen.field("Setup file"), RIVER_TOWN)
    screen.sees("Ready for 6–12 players.")
    screen.press("More: Seats", "Play one game")
    story = screen.page.get_by_role("region", name=words("Game 1, with 7 players"))
    for told in ("is attacked tonight", "Elected:", "why it went this way"):
        expect(story).to_contain_text(words(told))
    expect(story).not_to_contain_text("votes for")
    screen.field("Show every card, ballot and statement").check()
    expect(story).to_contain_text(words("Witch votes for"))
    screen.audit()
    screen.press("Play another")
    screen.sees("Game 2, with 7 players")

    screen.press("Host this setup for 7")
    screen.field("Your name").fill("Ann")
    screen.press("Open the lobby", "Add 6 bots")
    screen.sees("River Town")
