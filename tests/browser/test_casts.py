import pytest
from playwright.sync_api import expect

from tests.browser.screen import DESKTOP, words

pytestmark = pytest.mark.browser


def finish_one(server):
    host = server.open_room("forum/matrix6", part="overseer")
    players = [host.invite(f"P{seat}") for seat in range(9)]
    host.ask("start")
    for seat in host.view["seats"]:
        if seat["identity"]["side"] == "mafia":
            host.ask("dismiss", member=players[seat["id"]].member)


def test_the_scenarios_page_lists_the_casts_of_a_setup_with_a_plus_in_its_name(device, server):
    screen = device().open(f"{server.url}/scenarios?setup=forum/c9++")
    nothing = screen.page.locator(".casts > li", has_text="TTTTTTT")
    screen.sees("nobody is told which")
    screen.click(screen.page.get_by_role("button", name="Show all"))
    expect(nothing).to_contain_text("1/128")
    expect(nothing).to_contain_text("Serial Killer")
    screen.click(screen.page.get_by_role("link", name="Print"))
    screen.sees("C9++")


def test_a_lobby_gives_its_casts_and_past_results_beside_the_estimate(device, server):
    server.app.state.studio.allowance.games = 4
    finish_one(server)
    screen = device(DESKTOP, estimates=True).enter(server.open_room("forum/matrix6"))
    expect(screen.page.locator(".played-here")).to_contain_text(
        words("where players left or joined, counted apart: 1")
    )
    screen.click(screen.page.locator("summary", has_text="Possible casts").first)
    expect(screen.page.locator(".casts").first.locator("> li")).to_have_count(6)
    screen.press("Let bots estimate it")
    expect(screen.page.locator(".rates > li")).to_have_count(2, timeout=60_000)
    screen.audit()
