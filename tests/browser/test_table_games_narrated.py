"""Games that are made of the general steps, narrated to their ends on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.clumsy.hand import SMALL_PHONE
from tests.browser.living_room import Narrator, at_home

pytestmark = pytest.mark.browser

NAMES = ["Ann", "Bo", "Cy", "Dara", "Ed", "Flo", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lu"]


def seated(server, screen, setup, players):
    person = server.open_room(setup, "Narrator", part="overseer", gathering="narrated")
    person.ask("seat-names", text="\n".join(NAMES[:players]))
    screen.open(at_home(server, f"/g/{person.code}#token={person.token}"))
    return person


def narrating(server, screen, setup, cast):
    person = seated(server, screen, setup, len(cast.split()))
    person.ask("deal-by-hand", hands=[{"role": role} for role in cast.split()])
    return Narrator(screen, person)


def hands(narrator, candidate, *voters):
    many = len(voters) > 1
    narrator.do(candidate, *voters, f"Count {len(voters)} hands" if many else "Count one hand")


def test_narrating_langrensha(device, server):
    screen = device(SMALL_PHONE)
    cast = "werewolf " * 4 + "guard witch seer hunter" + " villager" * 4
    narrator = narrating(server, screen, "langrensha/twelve-guard", cast)
    narrator.says("Guard, open your eyes.")
    narrator.do(8)
    narrator.do(7)
    narrator.signals("Hana is attacked tonight.")
    narrator.do("Choose", 0)
    narrator.says("Seer, open your eyes.")
    narrator.do(1)
    narrator.signals("Bo is a Werewolf.")
    narrator.do("Next")
    narrator.do("Wake the table")

    for seat in (6, 1, 2, 9, 9):
        narrator.do(seat)
    screen.sees("tap each player whose hand is up")
    narrator.do("Next")
    narrator.says("Standing for election: Bo, Cy, and Gus.")
    narrator.do(2)
    narrator.go_to(lambda cue: cue["motions"])
    hands(narrator, 6, 4, 5)
    hands(narrator, 1, 3, 8)
    screen.sees("Standing: Bo, Gus")
    narrator.do("Close the vote")
    narrator.says("It is a tie between Bo and Gus.")
    narrator.go_to(lambda cue: cue["motions"])
    hands(narrator, 6, 4)
    narrator.do("Close the vote")
    narrator.says("Gus is elected Sheriff.")
    narrator.go_to(lambda cue: any(o["prompts"][0]["ability"] == "shoot" for o in cue["openings"]))
    narrator.says("Hana, have you a last move?")
    narrator.do(1)
    narrator.go_to(lambda _: narrator.view["step"]["name"] == "direction")
    narrator.says("Gus, which way round does the talk go?")
    narrator.do("Clockwise")
    screen.sees("Next: Jo, Kit, Lu, Cy")
    screen.audit()
    screen.unfold("Somebody makes a move")
    narrator.do("Cy", "Explode")
    narrator.says("Cy explodes.")
    narrator.go_to(lambda _: narrator.view["step"]["speaker"] is not None)
    narrator.do("All have spoken")
    hands(narrator, 3, 6)
    hands(narrator, 6, 3)
    screen.sees("Gus ×1.5")
    narrator.do("Close the vote")
    screen.sees("Victory for the good side!")


def test_narrating_hollow_from_real_cards_with_two_left_over(device, server):
    screen = device(SMALL_PHONE)
    cast = "werewolf(2), thief, cupid, seer, witch, little-girl, villager"
    setup = {"type": "uploaded", "text": f"ruleset: hollow\nroles:\n  8: [{cast}]"}
    person = seated(server, screen, setup, 8)
    printout = device().open(at_home(server, f"/print/{person.code}"))
    printout.sees("Lay the 2 that are left over face down")
    expect(printout.page.locator(".paper-card")).to_have_count(10)
    screen.press("Enter real cards")
    drawn = ("Werewolf", "Thief", "Cupid", "Witch", "Little Girl")
    for name, role in zip(NAMES, drawn, strict=False):
        screen.choose(name, role)
    screen.press("Start")
    screen.sees("Night 1")

    narrator = Narrator(screen, person)
    narrator.signals("The undealt cards: Seer and Werewolf.")
    narrator.do("Werewolf")
    narrator.signals("Your role: Werewolf.")
    narrator.do("Next")
    narrator.do(1, 5)
    narrator.says("Lovers, I have touched your shoulders.")
    narrator.do("Next")
    screen.sees("Nobody wakes.")
    narrator.do("Next")
    narrator.do(6)
    screen.sees("Did the wolves catch her peeking?")
    narrator.do("Caught peeking")
    narrator.signals("Ed is attacked tonight.")
    narrator.do("Ed")
    expect(screen.button("Nothing more")).to_be_visible()
    narrator.do(0)
    narrator.go_to(lambda cue: cue["motions"])
    assert narrator.living == [1, 2, 3, 4, 5, 6, 7]
    narrator.says("We elect a Captain")
    hands(narrator, 2, 3, 4)
    narrator.do("Close the vote")
    hands(narrator, 1, 2)
    narrator.do("Close the vote")
    screen.sees("Victory for the village!")
    assert narrator.living == [2, 3, 4, 6, 7]


def test_narrating_sport(device, server):
    screen = device(SMALL_PHONE)
    narrator = narrating(
        server, screen, "sport/standard", "don mafia mafia sheriff" + " citizen" * 6
    )
    narrator.says("The black team meets")
    expect(screen.page.get_by_role("timer")).to_be_visible()
    narrator.go_to(lambda cue: not cue["eyes_closed"])
    narrator.do("All have spoken")
    screen.sees("Eyes stay shut.")
    narrator.do("Enter each one’s own choice", 9)
    screen.sees("For #2 Bo")
    narrator.do(9)
    narrator.do(9)
    narrator.go_to(lambda cue: not cue["eyes_closed"])
    screen.sees("Which three players are black?")
    narrator.do(0, 1, 2)
    narrator.says("#10 Jo makes a best move")
    narrator.do("Next")
    for nominee in (1, 0):
        narrator.do(nominee)
        narrator.do("Next")
    screen.sees("Nominated: #2 Bo, #1 Ann")
    narrator.do("All have spoken")
    screen.unfold("Send a player off")
    narrator.do("#9 Ivo")
    for _ in range(2):
        narrator.go_to(lambda cue: cue["motions"])
        hands(narrator, 1, 3, 4, 5, 6)
        narrator.do("Close the vote")
    narrator.says("all leaving? Raise your hand.")
    hands(narrator, "Yes (0)", 3, 4, 5, 6, 7)
    screen.sees("5 needed")
    narrator.do("Close the vote")
    narrator.go_to(lambda cue: cue["eyes_closed"])
    narrator.do("A miss")
    narrator.go_to(lambda cue: not cue["eyes_closed"])
    narrator.says("The black team has missed.")
    narrator.do(2)
    narrator.do("All have spoken")
    screen.sees("Victory for Red!")


def test_narrating_aiwolf_takes_one_tap_for_all_its_turns(device, server):
    screen = device(SMALL_PHONE)
    cast = "seer werewolf possessed villager villager"
    narrator = narrating(server, screen, "aiwolf/standard", cast)
    narrator.do(2)
    narrator.signals("Cy is not a Werewolf.")
    narrator.go_to(lambda cue: not cue["eyes_closed"])
    screen.sees("and 15 more")
    narrator.do("All have spoken")
    narrator.do("Undo")
    screen.sees("and 15 more")
    narrator.do("All have spoken")
    hands(narrator, 1, 0, 3)
    narrator.do("Close the vote")
    screen.sees("Victory for the village!")
