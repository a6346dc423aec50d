import pytest
from playwright.sync_api import expect

from duskmoot.engine.model.state import Deal, Hand
from tests.browser.screen import DESKTOP, over, play_until, words
from tests.browser.test_nothing_is_lost import choose_channel

pytestmark = pytest.mark.browser


def test_a_table_votes_for_a_mode_and_plays_it_to_the_end(device, server):
    host = server.open_room("werewolf/default")
    guest = host.invite("Bo")
    host.ask("add-bots", count=6)
    hosting, voting = device(DESKTOP).enter(host), device().enter(guest)
    hosting.click(hosting.field("Let the players vote for a scenario"))
    voting.press("Classic")
    expect(hosting.page.get_by_role("region", name="Vote for a scenario")).to_contain_text(
        "Classic1"
    )
    voting.audit()

    hosting.press("Start")
    voting.sees("Night 1")
    play_until(over, host, [(hosting, host), (voting, guest)])
    voting.sees("Game over")
    expect(voting.page.locator(".reveal li")).to_have_count(8)


def test_wolves_and_the_dead_have_chats_of_their_own_and_commands_can_be_typed(device, server):
    roles = ["wolf", "traitor", "villager", "seer", "priest", "villager", "villager", "villager"]
    host, players = server.seat(Deal(tuple(map(Hand, roles))), "werewolf")
    wolf, traitor, victim, priest = (device(DESKTOP).enter(players[seat]) for seat in (0, 1, 2, 4))

    for screen in (wolf, traitor):
        choose_channel(screen, "Wolfchat")
    wolf.say("P3 tonight.")
    traitor.sees("P3 tonight.")
    wolf.say("/kil p9")
    expect(wolf.page.locator(".composer [role=alert]")).to_contain_text("p9")
    expect(wolf.page.locator(".composer textarea")).to_have_value("/kil p9")
    wolf.say("!kill 3")
    expect(wolf.seat(2)).to_have_attribute("aria-pressed", "true")
    assert host.posts == ["P3 tonight."]
    assert players[2].posts == []

    host.close_until("day 1")
    expect(victim.seat(2).get_by_role("img", name="Out of the game")).to_be_visible()
    choose_channel(victim, "dead")
    victim.say("It was dark.")
    victim.sees("It was dark.")
    expect(priest.page.get_by_role("group", name="Channels")).to_have_count(0)
    expect(priest.page.get_by_role("region", name="News")).to_contain_text(words("seer × 1"))

    # A day ability cannot be taken back, so it is picked up, aimed and confirmed.
    priest.click(priest.prompt("bless").get_by_role("button", name="Choose"))
    priest.tap(3)
    assert "bless" in [prompt["ability"] for prompt in players[4].view["prompts"]]
    priest.press("Confirm for good")
    expect(priest.prompt("bless")).to_have_count(0)
    assert players[4].view["polls"][0]["votes"] == {}


def test_the_role_reference_is_filtered_by_category(device, server):
    screen = device().open(f"{server.url}/scenarios?setup=werewolf/default")
    screen.unfold("Find a role")
    screen.press("Village", "Spy")
    names = screen.page.locator("article h3")
    expect(names.filter(has_text=words("Seer", whole=True))).to_have_count(1)
    for other in ("Wolf", "Villager", "Sorcerer"):
        expect(names.filter(has_text=words(other, whole=True))).to_have_count(0)
