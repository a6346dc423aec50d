"""Twin games that differ in one secret look the same to those who may not know it."""

import pytest
from msgspec.structs import replace

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline
from duskmoot.engine.messages.facts import GroupMet
from duskmoot.engine.messages.phases import Phase
from duskmoot.rulesets import RULESETS
from tests.support.random_play import deal_of
from tests.support.secrecy import (
    assert_alike,
    assert_indistinguishable,
    assert_views_follow_events,
    swapped,
)

CAST = ["goon", "mafia-roleblocker", "1-shot-cop", "jailkeeper", "tracker", "bus-driver"]
CAST += ["neighborizer", "ascetic-commuter", "mason", "mason", "townie", "townie"]
NIGHT = Phase("night", 1)


def rules_for(cast, **options):
    return RULESETS["forum"].rules({"end_night_early": False, **options}, named=cast)


def night(cast, *orders, possible=None, **options):
    cast = cast.split()
    possible = tuple((possible or " ".join(dict.fromkeys(cast))).split())
    deal = replace(deal_of(*cast), possible=possible)
    game = Game.start(rules_for(possible, **options), deal, 0, phase=NIGHT)
    for seat, ability, *targets in orders:
        game.apply(Act(seat, ability, tuple(targets)))
    game.apply(Deadline())
    return game


@pytest.mark.parametrize(("first", "second", "viewers"), [(2, 10, [0, 4, 8]), (1, 3, [2, 6, 11])])
def test_two_players_may_swap_roles_unseen(first, second, viewers):
    def acts(command):
        # A swap could carry an action to a secret seat.
        aimed = {first, second} & {*getattr(command, "choices", ())}
        own = command.seat in (first, second) and command.ability not in ("vote", "yield")
        return not (aimed or own or command.ability == "swap")

    deal = deal_of(*CAST)
    twin = swapped(deal, first, second)
    assert_indistinguishable(rules_for(CAST), deal, twin, [*viewers, "public"], phases=4, acts=acts)


def test_no_secret_choice_shows_through():
    assert_views_follow_events(rules_for(CAST, multitasking=False), deal_of(*CAST[:8]), 0)


def test_no_result_does_not_say_whether_it_was_a_block_or_a_commute():
    cast = "cop commuter mafia-roleblocker townie townie"
    blocked = night(cast, (0, "investigate", 1), (2, "block", 0))
    missed = night(cast, (0, "investigate", 1), (1, "commute"))
    for viewer in (0, 3, "public"):
        assert_alike(blocked, missed, viewer)


def test_nobody_learns_why_a_kill_failed():
    cast, kill = "goon doctor jailkeeper commuter townie townie", (0, "kill", 3)
    saved, *others = (
        night(cast, kill, order)
        for order in ((1, "protect", 3), (2, "jail", 0), (2, "jail", 3), (3, "commute"))
    )
    for other in others:
        for viewer in (0, 4, "public"):
            assert_alike(saved, other, viewer)


def test_a_death_does_not_show_who_killed():
    cast = "goon vigilante serial-killer townie townie townie townie"
    first, *others = (night(cast, o) for o in ((0, "kill", 3), (1, "shoot", 3), (2, "stab", 3)))
    for other in others:
        for viewer in (3, 4, "public"):
            assert_alike(first, other, viewer)


def test_a_pair_of_masons_cannot_tell_whether_there_is_another():
    options = {"possible": "goon mason townie", "mason_pairs": True}
    four = night("goon mason mason mason mason townie", **options)
    pairs = [event.fact.members for event in four.events if isinstance(event.fact, GroupMet)][1:]
    assert sorted(seat for pair in pairs for seat in pair) == [1, 2, 3, 4]
    for pair in pairs:
        cast = ["goon", *("mason" if seat in pair else "townie" for seat in range(1, 6))]
        assert len(pair) == 2
        assert_alike(four, night(" ".join(cast), **options), pair[0])
