"""Nights of several steps, and cards that stay undealt."""

import pytest

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.protocol.narration import Choose, Onward, SendOff
from duskmoot.protocol.settings import Uploaded
from duskmoot.rooms.model.documents import Plan
from duskmoot.rooms.narrator import paper_deals
from duskmoot.rulesets import RULESETS
from tests.rooms.narrator.test_calls import Evening, evening

SPORT = "don mafia mafia sheriff" + " citizen" * 6


def test_the_witch_is_called_between_the_wolves_and_the_seer_even_when_she_is_out():
    table = evening("langrensha", "werewolf guard witch seer villager villager", sheriff=False)
    order = ["Guard", "the wolves", "Witch", "Seer"]
    assert table.calls() == order
    table.tap(Onward())
    table.tap(SendOff(2))
    table.next_night()
    assert table.calls() == order


def test_a_role_that_two_steps_offer_is_called_in_the_first_if_the_second_is_for_nobody():
    table = evening("hollow", "werewolf seer villager villager villager")
    assert table.calls() == ["Seer", "the wolves"]
    assert table.cue.kind == "rounds"


def test_the_thief_cupid_and_the_lovers_are_called_on_the_first_night_alone():
    cast = "werewolf thief cupid seer witch little-girl villager villager"
    deal = Deal(tuple(map(Hand, cast.split())), undealt=("villager", "villager"))
    table = Evening(RULESETS["hollow"].rules({"human_host": True}), deal)
    every_night = ["Seer", "the wolves", "Little Girl", "Witch"]
    assert table.calls() == ["Thief", "Cupid", "the lovers", *every_night]
    table.next_night()
    assert table.calls() == every_night


@pytest.mark.parametrize(
    ("ruleset", "cast", "calls"),
    [
        ("langrensha", "werewolf guard witch seer villager villager", 4),
        ("hollow", "werewolf cupid seer witch villager villager", 5),
        ("sport", SPORT, 3),
    ],
)
def test_the_calls_are_counted_through_all_the_steps_of_a_night(ruleset, cast, calls):
    table = evening(ruleset, cast)
    for number in range(1, calls + 1):
        assert table.cue.progress == (number, calls)
        table.tap(Onward())
    assert table.cue.kind == "rounds"


def test_a_cupid_who_pairs_himself_leaves_no_lover_to_be_woken_again():
    table = evening("hollow", "werewolf cupid seer villager villager")
    table.choose(1, 3)
    table.skip_to("the lovers")
    assert table.secrets == ["the lovers: B and D."]
    table.calls()
    assert table.secrets == []


def test_the_cast_is_read_out_with_each_role_once():
    table = evening("sport", SPORT)
    heard = table.speaker.say(table.cue.say[0])
    assert all(heard.count(part) == 1 for part in ("Citizen × 6", "Mafia × 2", "Don", "Citizen"))


def test_the_best_move_wakes_nobody():
    assert evening("sport", SPORT).calls() == ["the black team", "Don", "Sheriff"]


@pytest.mark.parametrize(("shots", "living"), [((9, 9, 9), 9), ((9, 8, 9), 10)])
def test_blind_shots_that_are_entered_singly_kill_only_if_they_agree(shots, living):
    table = evening("sport", SPORT)
    for seat, target in enumerate(shots):
        assert table.cue.blind
        table.tap(Choose(seat, "kill", (target,), alone=True))
    assert table.calls() == ["Don", "Sheriff"]
    assert len(table.game.living) == living


def with_a_thief(last="villager"):
    cast = f"werewolf(2), thief, seer, witch, hunter, cupid, {last}"
    return Plan(Uploaded(f"ruleset: hollow\nroles:\n  8: [{cast}]"))


def dealt(plan, cards, *undealt):
    return paper_deals.deal(plan, [*map(Hand, cards.split())], "seed", undealt)[0].deal


def test_the_cards_that_nobody_drew_are_the_undealt_ones():
    deal = dealt(with_a_thief(), "werewolf seer witch hunter cupid villager villager villager")
    assert sorted(deal.undealt) == ["thief", "werewolf"]
    with pytest.raises(RefusedError, match="deal misfit"):
        dealt(with_a_thief(), "werewolf thief seer witch" + " villager" * 4)


def test_where_a_role_is_left_to_chance_the_undealt_cards_have_to_be_given():
    plan = with_a_thief("little-girl/villager")
    cards = "werewolf werewolf thief seer witch hunter villager villager"
    with pytest.raises(RefusedError, match="deal misfit"):
        dealt(plan, cards)
    assert dealt(plan, cards, "cupid", "little-girl").undealt == ("cupid", "little-girl")


def test_a_narrator_is_the_human_host_of_a_game_that_asks_for_one(server):
    for gathering, judged in (("narrated", True), ("phones", False)):
        host = server.open_room("hollow/standard", part="overseer", gathering=gathering)
        assert host.get()["room"]["options"]["human_host"] is judged
