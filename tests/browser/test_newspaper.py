import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, words

pytestmark = pytest.mark.browser

CAST = "warlock jester holy-father townsman townsman townsman maniac leshy"


def open_paper(screen, headline):
    screen.click(screen.page.get_by_role("button", name=words(headline)))
    expect(screen.front.get_by_role("heading", name=headline)).to_be_visible()


def part(screen, heading):
    return screen.front.locator("section", has=screen.page.get_by_role("heading", name=heading))


def test_a_player_reads_who_died_what_was_done_and_whom_the_clues_fit(device, server):
    host, players = server.seat(CAST, "nightmare")
    reader = device().enter(players[4])
    host.close_until("night 1")
    players[0].act("dark-magic", 3)
    players[2].act("sermon", 0)
    host.close_until("day 1")

    open_paper(reader, "Death calls in the night")
    expect(part(reader, "Deaths")).to_contain_text(words("P4, struck down by magic"))
    expect(part(reader, "Last night").get_by_role("listitem")).to_have_text(
        [words("The Holy Father gave a sermon"), words("The Warlock drew a circle")]
    )
    expect(part(reader, "Clues").get_by_role("listitem")).to_have_text([words("Fits Host")])
    reader.lacks("Origin")
    reader.audit()

    clue = part(reader, "Clues").locator(".paper-words").text_content()
    reader.press("Earlier issue")
    expect(part(reader, "Residents").get_by_role("listitem").first).to_contain_text(clue)


def test_the_host_edits_the_draft_and_the_edits_show_when_the_game_ends(device, server):
    options = {"newspaper": "reviewed"}
    host, players = server.seat(CAST, "nightmare", options, part="overseer")
    editor, reader = device(DESKTOP).enter(host), device().enter(players[4])
    host.close_until("night 1")
    players[0].act("dark-magic", 3)
    players[1].act("set-up", 5)
    host.close_step()

    open_paper(editor, "Death calls in the night")
    editor.sees("Origin: planted by P2’s Set-up on P6")
    expect(part(editor, "Deaths").get_by_role("button")).to_have_count(0)
    editor.unfold("Overrule a roll or a death")
    editor.click(editor.field("P8 dies"))
    expect(part(editor, "Deaths")).to_contain_text(words("P8, dead of causes unknown"))
    editor.click(part(editor, "Last night").get_by_role("button", name="Edit"))
    editor.field("Text").fill("A <b>cold</b> wind blew.")
    editor.press("Save")
    editor.sees("Before the edit: The Warlock")
    editor.click(part(editor, "Clues").get_by_role("button", name="Strike out").first)
    editor.sees("Struck out by the host")
    editor.audit()
    reader.lacks("Two dead before cockcrow")
    editor.press("Publish")

    open_paper(reader, "Two dead before cockcrow")
    expect(part(reader, "Last night").get_by_role("listitem")).to_have_text(
        [words("A <b>cold</b> wind blew.", whole=True)]
    )
    expect(part(reader, "Clues").get_by_role("listitem")).to_have_count(2)
    reader.lacks("Origin")

    while host.view["result"] is None:
        host.close_step()
    issues = host.view["phase"][1]
    reader.sees(f"No. {issues},")
    for _ in range(issues - 1):
        reader.press("Earlier issue")
    reader.press("Origins and edits")
    for note in ("Before the edit: The Warlock", "left by P1’s Dark Magic", "Ruled true: P8 dies"):
        reader.sees(note)
