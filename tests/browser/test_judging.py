"""A judge gives fouls and points, and takes the protocol sheet away."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.screen import words

pytestmark = pytest.mark.browser

SMALL = {"width": 360, "height": 640}
CAST = "citizen citizen citizen citizen citizen citizen sheriff mafia mafia don"


def foul(screen, seat):
    screen.click(screen.page.get_by_role("button", name=words(f"Seat {seat}, ")).last)
    screen.press("Give the foul")


def test_a_host_judges_from_the_desk_and_prints_the_sheet(device, server):
    judge, players = server.seat(CAST, "sport", part="overseer")
    judge.close_until("day 1")
    for speaker, nominee in ((0, 7), (1, 8)):
        players[speaker].act("nominate", nominee)
        players[speaker].act("yield")
    judge.close_until("night 1")
    for shooter in (7, 9):
        players[shooter].act("kill", 0)
    judge.close_step()
    players[0].act("best-move", 7, 9, 1)
    judge.close_until("day 2")
    for seat in (7, 7, 7, 7, 9, 9):
        judge.ask("foul", seat=seat)

    screen = device(SMALL).enter(judge)
    expect(screen.seat(9)).to_contain_text(words("fouls: 2"))
    screen.press("Menu", "Host’s desk")
    screen.audit()
    foul(screen, 10)
    screen.click(screen.page.get_by_role("button", name=words("Seat 10, P10. Fouls: 3")))
    screen.sees("Foul no. 4 for #10 P10? It puts the player out and cancels the day’s vote.")
    screen.press("Give the foul")

    screen.reload()
    screen.page.get_by_label(words("The judge’s points for P1", whole=True)).select_option("0.3")
    expect(screen.page.locator(".score tbody tr").first).to_contain_text("1.55")
    screen.audit()
    screen.click(screen.page.get_by_role("link", name="Open the protocol sheet"))
    screen.sees("Winners: Red")
    night = screen.page.get_by_role("region", name=words("Night 1"))
    expect(night.get_by_role("row").last).to_contain_text("Best move8 10 2")
    assert screen.page.evaluate("document.documentElement.scrollWidth") == SMALL["width"]
    screen.audit()
    with screen.page.expect_download() as saving:
        screen.click(screen.page.get_by_role("link", name="Save as CSV"))
    assert Path(saving.value.path()).read_text("utf-8-sig").splitlines()[1].endswith(",1.55")
    screen.page.emulate_media(media="print")
    expect(screen.button("Print")).to_be_hidden()


def test_a_narrator_gives_a_foul_and_undoes_it(device, server):
    narrator = server.open_room("sport/standard", part="overseer", gathering="narrated")
    narrator.ask("seat-names", text="Ann, Bo, Cy, Dara, Ed, Flo, Gus, Hana, Ivo, Jo")
    narrator.ask("start")
    while (cue := narrator.get("/cue"))["kind"] != "floor" or cue["eyes_closed"]:
        narrator.ask("narrate", cue=cue["number"], tap={"type": "onward"})
    screen = device(SMALL).open(f"{server.url}/g/{narrator.code}#token={narrator.token}")
    screen.unfold("Fouls")
    foul(screen, 4)
    screen.sees("Dara gets foul no. 1.")
    screen.audit()
    screen.press("Undo")
    expect(screen.page.get_by_role("button", name=words("Seat 4, Dara. Fouls: 0"))).to_be_attached()

    for _ in range(3):
        narrator.ask("foul", seat=1)
    screen.press("Next")
    screen.sees("Bo, you may not speak this turn. Do you nominate anybody?")
    expect(screen.seat(1).get_by_text(words("fouls: 3"))).to_be_visible()
