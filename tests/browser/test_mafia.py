import pytest
from playwright.sync_api import expect

from tests.browser.screen import over, play_until
from tests.support.hosting import ServerProcess

pytestmark = pytest.mark.browser


def gather(device, site):
    """Ann hosts, Bo comes by the link and Cy by typing the code. Seven bots fill the table."""
    ann, bo, cy = device(), device(), device()
    ann.open(site.url).page.get_by_role("link", name="Host a game").click()
    ann.press("Host this scenario")
    ann.field("Your name").fill("Ann")
    ann.press("Open the lobby")
    code = ann.page.locator(".lobby-code").inner_text()

    bo.open(ann.page.url)
    cy.open(site.url).field("Game code").fill(f" {code.lower()} ")
    cy.press("Join")
    for guest, name in ((bo, "Bo"), (cy, "Cy")):
        guest.field("Your name").fill(name)
        guest.press("Take a seat")
        guest.sees("The host will start the game.")
    ann.press(*["Add a bot"] * 7)
    cy.sees("10 players are seated.")
    return ann, bo, cy


def test_ten_players_finish_a_game_although_the_server_is_killed_at_night(device, tmp_path):
    with ServerProcess(tmp_path) as site:
        ann, bo, cy = screens = gather(device, site)
        players = [(screen, screen.person(site)) for screen in screens]
        host = players[0][1]
        # So that no deadline overtakes a slow machine, and a night outlasts a restart.
        timers = [
            name for name, option in host.get("/scenario")["options"].items() if option.get("timer")
        ]
        host.ask(
            "set-options",
            options=dict.fromkeys(timers, 3600)
            | {"end_night_early": False, "introductions": "none"},
        )
        ann.press("Start")

        bo.sees("Your role")
        play_until(lambda view: view["phase"] == ["night", 1], host, players)
        cy.sees("Night 1")
        cy.turn_up().tab("Notes")
        cy.field("Your private notes").fill("Ann is too quiet.")
        cy.sees("Saved with your seat.")
        before = [person.view for _, person in players]

        site.kill()
        bo.sees("Reconnecting.")
        bo.turn_up().tab("Notes")
        bo.field("Your private notes").fill("Written in the dark.")
        site.start()

        for screen in screens:
            screen.lacks("Reconnecting.")
        bo.sees("Saved with your seat.")
        assert [person.view for _, person in players] == before
        assert [person.get()["me"]["notes"] for _, person in players[1:]] == [
            "Written in the dark.",
            "Ann is too quiet.",
        ]

        for screen in (bo, cy):
            screen.tab("Table")
        play_until(over, host, players)
        for screen in screens:
            screen.sees("Game over")
            expect(screen.page.locator(".reveal li")).to_have_count(10)
        expect(bo.page.locator(".reveal li", has_text="Godfather")).to_have_count(1)
        bo.audit()

        ann.press("Play again with this table")
        cy.sees("10 players are seated.")
        assert cy.person(site).code != host.code
