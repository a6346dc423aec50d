import pytest
from playwright.sync_api import expect

from tests.browser.screen import words
from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser

SMALL = {"width": 360, "height": 640}
UNCOVERED = """seat => {
  const { x, y, width } = seat.getBoundingClientRect();
  return seat.contains(document.elementFromPoint(x + width / 2, y + 40));
}"""


def news(screen):
    return screen.page.get_by_role("region", name="News")


@pytest.mark.parametrize("villagers", [6, 10])
def test_on_a_small_phone_every_seat_and_the_question_are_in_sight(device, server, villagers):
    host, _ = server.seat("wolf seer" + " villager" * villagers, "werewolf")
    screen = device(SMALL).enter(host)
    expect(screen.prompt("kill").get_by_role("heading")).to_be_in_viewport(ratio=1)
    assert all(seat.evaluate(UNCOVERED) for seat in screen.page.locator(".seat").all())


def test_an_inquiry_is_a_yes_or_a_no_and_its_ballots_leave_the_mornings_news(device, server):
    roles = "godfather bomber" + " citizen" * 8
    host, players = server.seat(roles, options={"introductions": "none"})
    screen = device().enter(players[5])
    host.close_until("night 1")
    host.act("kill", 9)
    players[1].act("bomb", 4, "1")
    server.advance(10)
    host.close_until("day 2")
    expect(screen.prompt("inquiry").get_by_role("button")).to_have_text(["Yes", "No"])
    for player in players[:7]:
        player.act("inquiry", "yes")
    expect(news(screen)).to_contain_text(words("P7 wants a status inquiry"))
    expect(news(screen)).to_contain_text("bomb")


def test_a_night_that_ends_as_it_begins_is_still_seen_with_the_verdict_before_it(device, server):
    host, players = server.seat("villager wolf" + " villager" * 7, "werewolf")
    host.close_until("day 1")
    host.ask("replace", seat=1, bot=True)
    screen = device().enter(host)
    server.advance(10)
    with screen.in_a_moment():
        for player in players[2:]:
            if host.phase == "day 1":
                player.act("vote", 8)
        wait_until(lambda: host.phase == "day 2")
        screen.sees("Night 2 passes")
    expect(news(screen)).to_contain_text(words("The vote falls on P9."))
    expect(news(screen).locator(".entry-phase")).to_have_text([words("Night 2"), words("Day 2")])


def test_the_table_of_a_finished_game_shows_no_ballots(device, server):
    host, players = server.seat("wolf" + " villager" * 5, "werewolf")
    host.close_until("day 2")
    screen = device().enter(players[1])
    host.ask("pass", step=host.step, ability="vote")
    expect(screen.page.locator(".seat-ballot")).to_have_count(1)
    for player in players[1:5]:
        player.act("vote", 0)
    screen.sees("Game over")
    expect(screen.page.locator(".seat-ballot, .seat-votes")).to_have_count(0)


def test_a_new_angel_is_told_so(device, server):
    host = server.open_room("witchhunt/standard")
    players = [host, *(host.invite(f"P{number}") for number in range(2, 10))]
    host.ask("start")
    victim = next(p for p in players if not p.view["seats"][p.view["seat"]]["groups"])
    while not any(prompt["ability"] == "vote" for prompt in host.view["prompts"]):
        host.close_step()
    for player in [p for p in players if p is not victim][:5]:
        player.act("vote", victim.view["seat"])
    while victim.view["prompts"] or victim.view["seat"] in host.living:
        host.close_step()
    device().enter(victim).sees("You have died and joined the Angels.")
