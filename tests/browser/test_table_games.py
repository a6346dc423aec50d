"""Games that are made of the general steps, played to their ends on a small phone."""

import pytest
from playwright.sync_api import expect

from duskmoot.engine.model.state import Deal, Hand
from tests.browser.clumsy.hand import SMALL_PHONE
from tests.browser.screen import DESKTOP, words
from tests.support.hosting import wait_until

pytestmark = pytest.mark.browser

TELEVISION = {"width": 1280, "height": 720}


class Table:
    """The players who have no screen, and a host who sees everything."""

    def __init__(self, server, ruleset, cast, undealt=(), **room):
        deal = Deal(tuple(map(Hand, cast.split())), undealt=undealt)
        self.host, self.players = server.seat(deal, ruleset, part="overseer", **room)

    def television(self, device):
        return device(TELEVISION).open(f"{self.host.site.url}/tv/{self.host.code}")

    def all(self, seats, ability, *choices):
        step = self.host.step
        for seat in seats:
            self.players[seat].ask("act", step=step, ability=ability, choices=choices)

    def go_to(self, name, speaker=None):
        while (step := self.host.view["step"])["name"] != name or (
            speaker is not None and step["speaker"] != speaker
        ):
            self.host.ask("close-step", step=step["number"])

    def finish(self):
        while (view := self.host.view)["step"]:
            self.host.ask("close-step", step=view["step"]["number"])
        return view["result"]["sides"]


def count(screen, heading):
    return screen.page.locator(".votes", has_text=words(heading)).first.locator("li")


def test_langrensha_has_a_witch_an_election_a_badge_and_an_explosion(device, server):
    cast = "witch werewolf werewolf werewolf seer hunter villager villager villager"
    table = Table(server, "langrensha", cast)
    witch = device(SMALL_PHONE).enter(table.players[0])
    wolf = device(DESKTOP).enter(table.players[1], face_up=False)
    television = table.television(device)
    table.all([1], "kill", 6)
    table.go_to("witch")
    witch.sees("P7 is attacked tonight.")
    expect(witch.prompt("poison")).to_be_visible()
    witch.press("P7", "Confirm for good")
    expect(witch.prompt("poison")).to_have_count(0)

    table.go_to("standing")
    witch.sees("Who stands for Sheriff?")
    witch.press("Stand for Sheriff")
    expect(witch.button("Take back")).to_be_visible()
    wolf.press("Stand for Sheriff")
    expect(wolf.button("Take back")).to_be_visible()
    table.all([4], "stand")
    table.go_to("speaking")
    television.sees("Standing: P1, P2, P5")
    wolf.lacks("Explode")
    wolf.press("Step down")
    assert "stepped-down" not in table.host.facts
    wolf.press("Confirm for good")
    witch.sees("Standing: P1, P5")
    table.go_to("poll-elect")
    table.all([5, 6], "elect", 0)
    table.all([7], "elect", 4)
    television.sees("The ballots are sealed")
    expect(count(television, "Election")).to_have_count(0)
    table.go_to("direction")
    expect(count(television, "Election")).to_have_text([words("2P1P6 and P7"), words("1P5P8")])
    witch.sees("Which way round does the talk go?")
    witch.press("Anticlockwise")
    television.sees("Next: P8, P7, P6, P5, and 4 more")
    witch.audit()

    table.go_to("poll-vote")
    witch.tap(2)
    witch.sees("You can still change your choice.")
    table.all([1], "vote", 5)
    table.go_to("last-words")
    # A vote and a half beats one.
    assert 2 not in table.host.living
    television.sees("P3 has the floor for last words.")

    table.go_to("speaking")
    wolf.press("Show my secrets", "Explode")
    wolf.sees("Confirm for good")
    assert 1 in table.host.living
    wolf.press("Confirm for good")
    witch.sees("P2 explodes.")
    table.go_to("witch")
    witch.tap(3)
    witch.press("Confirm for good")
    expect(witch.prompt("poison")).to_have_count(0)
    assert table.finish() == ["good"]
    witch.sees("You won!")


def test_hollow_is_played_on_phones_round_one_table(device, server):
    cast = "thief witch werewolf werewolf seer cupid villager villager"
    table = Table(server, "hollow", cast, ("hunter", "villager"), gathering="phones")
    thief, witch = (device(SMALL_PHONE).enter(p, face_up=False) for p in table.players[:2])
    television = table.television(device)
    for phone in (thief, witch):
        phone.press("Show my move")
    witch.sees("Whom do you suspect most?")
    thief.sees("Do you take one of these cards?")
    thief.press("Hunter", "Confirm for good")
    expect(thief.prompt("take")).to_have_count(0)
    table.go_to("night")
    table.all([2], "kill", 6)
    table.go_to("witch")
    expect(witch.status).to_contain_text("The Witch has her turn.")
    witch.lacks("attacked")
    for phone in (thief, witch):
        phone.press("Show my move")
    thief.sees("Whom do you suspect most?")
    witch.sees("P7 is attacked tonight.")
    witch.press("P7")
    expect(witch.prompt("heal")).to_contain_text("Take back")
    witch.click(witch.prompt("poison").get_by_role("button", name="Choose"))
    witch.tap(2)
    expect(witch.prompt("poison")).to_contain_text("Take back")

    table.go_to("poll-elect")
    assert table.host.living == [0, 1, 3, 4, 5, 6, 7]
    expect(witch.prompt("elect")).to_be_visible()
    witch.tap(0)
    table.all([4, 5], "elect", 0)
    expect(television.page.locator(".friendly .table-arrows > path")).to_have_count(3)
    television.sees("The village elects its Captain.")
    witch.sees("You can still change your choice.")
    table.go_to("poll-vote")
    expect(thief.prompt("vote")).to_be_visible()
    thief.tap(3)
    table.all([3, 4, 5], "vote", 0)
    expect(count(television, "Vote")).to_have_text([words("3P1"), words("2P4P1 ×2")])
    expect(television.page.locator(".friendly .table-arrows")).to_have_count(0)
    television.sees("Captain")
    thief.sees("You can still change your choice.")
    table.host.close_step()

    thief.sees("Look whether you have a move.")
    thief.lacks("Election: the count")
    thief.press("Show my move")
    thief.sees("Whom do you shoot?")
    thief.tap(3)
    thief.press("Confirm for good")
    thief.sees("P1 shoots P4.")
    assert table.finish() == ["village"]
    thief.sees("You won!")


def test_sport_has_numbers_nominations_a_motion_and_a_best_move(device, server):
    table = Table(server, "sport", "citizen don mafia mafia sheriff" + " citizen" * 5)
    phone = device(SMALL_PHONE).enter(table.players[0], face_up=False)
    television = table.television(device)
    table.go_to("speaking")
    phone.sees("#1 P1 has the floor.")
    phone.press("Choose")
    phone.tap(2)
    phone.press("Confirm for good")
    phone.sees("Nominated: #3 P3")
    phone.press("Finish speaking")
    television.sees("#2 P2 has the floor.")
    table.all([1], "nominate", 1)
    television.sees("Nominated: #3 P3, #2 P2")
    table.go_to("poll-vote")
    # Votes that are not cast go to the last nominee, so five for the first make a tie.
    for ballot, following in (("vote", "poll-runoff"), ("runoff", "moving")):
        expect(phone.prompt(ballot)).to_be_visible()
        phone.tap(2)
        phone.sees("You can still change your choice.")
        table.all([4, 5, 6, 7], ballot, 2)
        table.go_to(following)
    phone.press("Yes")
    table.all([4, 5, 6, 7], "motion", "yes")
    table.all([1], "motion", "no")
    expect(count(television, "Motion")).to_have_text([words("5Yes"), words("1No")])
    expect(television.page.locator(".table-arrows > path")).to_have_count(0)
    television.sees("It takes 6 votes.")
    phone.sees("You can still change your choice.")
    table.go_to("night")
    table.all([1, 2, 3], "kill", 0)

    table.go_to("last-words")
    phone.sees("#1 P1 has a last minute.")
    phone.say("Trust five.")
    wait_until(lambda: table.host.posts == ["Trust five."])
    phone.turn_up().press("Choose")
    for seat in (1, 2, 3):
        phone.tap(seat)
    phone.press("Confirm for good")
    phone.sees("#1 P1 makes a best move")
    for black in (1, 2, 3):
        table.go_to("speaking")
        table.all([table.host.view["step"]["speaker"]], "nominate", black)
        while black in table.host.living:
            table.host.close_step()
    assert table.finish() == ["red"]
    phone.sees("You won!")


def test_aiwolf_shows_the_turns_and_opens_its_ballots(device, server):
    table = Table(server, "aiwolf", "seer werewolf possessed villager villager")
    screen = device(DESKTOP).enter(table.players[0])
    screen.tap(1)
    screen.sees("You can still change your choice.")
    table.go_to("speaking")
    screen.sees("and 15 more")
    table.go_to("speaking", speaker=0)
    screen.sees("You have the floor.")
    table.go_to("poll-vote")
    for ballot in ("vote", "runoff"):
        expect(screen.prompt(ballot)).to_be_visible()
        table.all([1], ballot, 0)
        table.all([3] if ballot == "runoff" else [], ballot, 1)
        screen.tap(1)
        screen.sees("You can still change your choice.")
        expect(screen.page.locator(".table-arrows > path")).to_have_count(1)
        table.host.close_step()
        if ballot == "vote":
            expect(count(screen, "Vote: the count")).to_have_count(2)
    assert table.finish() == ["village"]
    screen.sees("You won!")
