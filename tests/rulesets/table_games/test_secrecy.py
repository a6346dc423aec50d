"""Twin games that differ in one secret look the same to those who may not know it."""

import pytest
from msgspec.structs import replace

from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Pass
from duskmoot.engine.messages.phases import Phase
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.random_play import deal_of
from tests.support.secrecy import (
    assert_alike,
    assert_indistinguishable,
    assert_views_follow_events,
    swapped,
)

SLOW = {"end_night_early": False}
PUBLIC = "public"
OPEN_TO_ALL = ("vote", "runoff", "yield", "stand", "elect", "elect-runoff", "nominate", "motion")


def start(ruleset, cast, phase=None, undealt=(), **options):
    deal = replace(deal_of(*cast.split()), undealt=undealt)
    return Game.start(RULESETS[ruleset].rules(SLOW | options), deal, 0, phase=phase)


def play_alike(games, viewers, *, to):
    """Let time run out in both games, comparing them at every step, up to a step or a phase."""
    while True:
        for viewer in viewers:
            assert_alike(*games, viewer)
        if to in (games[0].wait.label, str(games[0].phase)):
            return
        for game in games:
            game.apply(Deadline())


@pytest.mark.parametrize(
    ("name", "players", "first", "second", "viewers"),
    [
        ("langrensha/twelve", 12, "witch", "villager", ["werewolf", "seer"]),
        ("langrensha/twelve-guard", 12, "guard", "werewolf", ["hunter", "witch"]),
        ("langrensha/nine", 9, "hunter", "seer", ["werewolf", "villager"]),
        ("hollow/standard", 10, "witch", "cupid", ["werewolf", "hunter"]),
        ("sport/standard", 10, "sheriff", "don", ["citizen"]),
        ("aiwolf/standard", 9, "possessed", "medium", ["werewolf", "seer"]),
    ],
)
def test_two_players_may_swap_roles_unseen(name, players, first, second, viewers):
    setup = SETUPS.built_in(name)
    deal = setup.deal(players, 1)
    seat = [hand.role for hand in deal.hands].index
    secret = {seat(first), seat(second)}

    def acts(command):
        # Elections, nominations and run-offs are as public as the vote.
        own = command.seat in secret and command.ability not in OPEN_TO_ALL
        return not own and secret.isdisjoint(getattr(command, "choices", ()))

    rules = setup.rules(SLOW | ({"rounds": 1} if "aiwolf" in name else {}))
    twin = swapped(deal, *secret)
    assert_indistinguishable(rules, deal, twin, [*map(seat, viewers), PUBLIC], phases=4, acts=acts)


@pytest.mark.parametrize(
    ("name", "players"),
    [
        ("langrensha/twelve-guard", 12),
        ("hollow/standard", 9),
        ("sport/standard", 10),
        ("aiwolf/standard", 5),
    ],
)
def test_no_secret_choice_shows_through(name, players):
    setup = SETUPS.built_in(name)
    assert_views_follow_events(setup.rules(SLOW), setup.deal(players, 2), 2)


@pytest.mark.parametrize("early", [False, True])
def test_the_witchs_step_is_the_same_whether_she_is_dead_spent_or_done(early):
    casts = "witch villager", "villager witch"
    rest = "werewolf seer villager villager"
    games = [
        start("langrensha", f"{c} {rest}", Phase("day", 2), end_night_early=early) for c in casts
    ]
    play_alike(games, [5], to="poll-vote")
    for game in games:
        game.apply(Act(2, "vote", (0,)))
    play_alike(games, [2, 5, PUBLIC], to="witch")
    games[1].apply(Pass(1, "poison"))
    for game in games:
        game.apply(Pass(3, "see"))
    assert not games[1].timer().ready
    play_alike(games, [2, 5, PUBLIC], to="day 3")


@pytest.mark.parametrize("ruleset", ["langrensha", "hollow"])
def test_a_heal_looks_like_a_night_with_no_attack(ruleset):
    healed, idle = games = [start(ruleset, "werewolf witch seer villager villager") for _ in "ab"]
    healed.apply(Act(0, "kill", (3,)))
    idle.apply(Pass(0, "kill"))
    play_alike(games, [2, 3, PUBLIC], to="witch")
    healed.apply(Act(1, "heal", (3,)))
    play_alike(games, [2, 3, PUBLIC], to="night 2")


def test_a_hunter_who_holds_his_fire_looks_like_anybody_else():
    casts = "hunter villager", "villager hunter"
    games = [start("langrensha", f"{c} werewolf seer villager", Phase("day", 2)) for c in casts]
    play_alike(games, [3], to="poll-vote")
    for game in games:
        game.apply(Act(2, "vote", (0,)))
    play_alike(games, [2, 3, PUBLIC], to="last-act-pause")
    assert [bool(game.prompts(0)) for game in games] == [True, False]
    games[0].apply(Pass(0, "shoot"))
    play_alike(games, [2, 3, PUBLIC], to="night 3")


def test_the_morning_does_not_tell_the_poisoned_from_the_attacked():
    cast = "werewolf witch hunter villager villager seer"
    games = [start("langrensha", cast, sheriff=False) for _ in "ab"]
    for game, (bitten, poisoned) in zip(games, [(2, 3), (3, 2)], strict=True):
        game.apply(Act(0, "kill", (bitten,)))
        game.apply(Deadline())
        game.apply(Act(1, "poison", (poisoned,)))
    play_alike(games, [3, 4, PUBLIC], to="night 2")


def test_the_nights_dead_do_not_show_in_the_election_even_to_themselves():
    games = [start("langrensha", "werewolf seer villager villager witch") for _ in "ab"]
    for game, victim in zip(games, (1, 2), strict=True):
        game.apply(Act(0, "kill", (victim,)))
    play_alike(games, [1, 2, PUBLIC], to="standing")
    for game in games:
        game.apply(Act(1, "stand"))
        game.apply(Act(3, "stand"))
    play_alike(games, [1, 2, PUBLIC], to="poll-elect")


@pytest.mark.parametrize("ruleset", ["langrensha", "aiwolf"])
def test_a_sealed_ballot_shows_nothing_until_the_count(ruleset):
    games = [start(ruleset, "werewolf seer villager villager", Phase("day", 2)) for _ in "ab"]
    play_alike(games, [], to="poll-vote")
    games[0].apply(Act(1, "vote", (0,)))
    games[1].apply(Act(2, "vote", (3,)))
    for viewer in (0, 3, PUBLIC):
        assert_alike(*games, viewer)


def test_a_black_player_sees_nothing_of_the_others_shots():
    cast = "don mafia sheriff citizen citizen citizen"
    games = [start("sport", cast, Phase("night", 1)) for _ in "ab"]
    games[0].apply(Act(0, "kill", (3,)))
    assert_alike(*games, 1)
    games[1].apply(Act(0, "kill", (4,)))
    for game in games:
        game.apply(Act(1, "kill", (5,)))
    play_alike(games, [1, 3, PUBLIC], to="night 2")


def test_nobody_can_tell_what_the_thief_took_or_that_he_was_undealt():
    rest = "werewolf seer villager villager"
    took = start("hollow", f"thief {rest}", undealt=("witch", "villager"))
    undealt = start("hollow", f"villager {rest}", undealt=("witch", "thief"))
    took.apply(Act(0, "take", ("witch",)))
    play_alike([took, undealt], [1, 2, PUBLIC], to="night 2")


def test_nobody_else_can_tell_whether_cupid_has_paired_anybody():
    games = [start("hollow", "cupid werewolf villager villager seer") for _ in "ab"]
    games[0].apply(Act(0, "pair", (2, 3)))
    play_alike(games, [1, 4, PUBLIC], to="night 2")
