import pytest
from playwright.sync_api import expect

from duskmoot.scripts import play_script, read_scripts
from tests.browser.screen import DESKTOP, words
from tests.support.replays import DOCTOR, MAFIA, reach_the_night, vote_out_the_mafia

pytestmark = pytest.mark.browser

SAVE = "failed: P3 protected P4 with Save."


def test_an_overseer_reads_why_at_dawn_and_a_player_cannot(device, server):
    host, players = reach_the_night(server, part="overseer")
    overseer, player = device(DESKTOP).enter(host), device().enter(players[DOCTOR])
    overseer.tab("Why")
    overseer.sees("Nothing needs explaining yet.")
    host.close_until("day 2")
    overseer.sees(SAVE)
    player.sees("Day 2")
    expect(player.button("Why")).to_have_count(0)


def test_a_finished_game_is_stepped_through_exported_and_opened_again(device, server, tmp_path):
    host, players = reach_the_night(server)
    vote_out_the_mafia(host, players)
    screen = device().enter(host)
    page, moment = screen.page, screen.page.locator(".replay-moment h2")
    screen.click(page.get_by_role("link", name="Watch the replay"))

    screen.sees("Step 1 of")
    screen.press("Next step")
    screen.sees("Step 2 of")
    page.keyboard.press("ArrowLeft")
    screen.sees("Step 1 of")

    screen.press("Night 1")
    screen.sees(SAVE)
    screen.sees("I’ll take <b>P4</b>.")
    diagram = page.locator(".diagram")
    expect(diagram).to_contain_text(words("on P4, and it was stopped."))
    expect(screen.seat(MAFIA)).to_contain_text("Mafia")
    screen.audit()

    screen.field("Seen by").select_option(index=2 + DOCTOR)
    screen.sees("What P3 saw")
    expect(moment).to_have_text(words("Night 1"))
    expect(screen.seat(MAFIA)).not_to_contain_text("Mafia")
    expect(diagram.locator("ol > li")).to_have_text([words("P3 chose P4 for Save.")])
    screen.lacks("I’ll take")
    screen.lacks(SAVE)

    screen.press("This phase as a script")
    with page.expect_download() as script:
        screen.press("Download")
    [night] = read_scripts(script.value.path())
    report = play_script(night).report()
    assert (report["failure"], report["phase"], report["deaths"]) == (None, "day 2", [])
    screen.press("Close")

    screen.press("The end")
    expect(moment).to_have_text("Game over")
    expect(page.get_by_role("row", name=words("P3")).get_by_role("cell").last).to_have_text("P2")
    screen.sees("The seed has the hash that was published at the deal.")
    screen.audit()

    with page.expect_download() as export:
        screen.press("Export the game")
    file = export.value.path()
    (tmp_path / "cut.json").write_bytes(file.read_bytes()[:-500])
    friend = device(DESKTOP).open(f"{server.url}/replay")
    friend.field("Choose a file").set_input_files(tmp_path / "cut.json")
    friend.sees("That file is damaged, so none of it was opened.")
    friend.field("Choose a file").set_input_files(file)
    friend.press("Night 1")
    friend.sees(SAVE)
    friend.audit()
