from itertools import islice

import pytest

from duskmoot.abilities.inspect import Checked
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import NobodyDied, Returned, SightGranted
from duskmoot.engine.messages.history import Feed
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.state import Identity
from duskmoot.rulesets import SETUPS
from tests.support.random_play import deal_of, unruly_commands
from tests.support.secrecy import (
    assert_alike,
    assert_indistinguishable,
    assert_views_follow_events,
    swapped,
)
from tests.support.toy import facts, play, toy_game, toy_rules

DEAL = deal_of("seer", "guard", "jailer", "hunter", "plain", "plain", "plain", "thug", "thug")


def test_a_view_shows_only_the_identities_that_its_viewer_was_told():
    game = toy_game("seer", "thug")
    known = {
        viewer: {
            seat.id: seat.identity.role for seat in game.view(viewer).seats if seat.identity.role
        }
        for viewer in (0, 1, "public")
    }
    assert known == {0: {0: "seer"}, 1: {1: "thug", 6: "thug"}, "public": {}}


def test_a_result_reaches_its_owner_alone():
    game = play(toy_game("seer"), Act(0, "see", (5,)))
    assert [fact.answer for fact in facts(game, Checked, 0)] == [True]
    assert facts(game, Checked, 5) == facts(game, Checked, "public") == []


def test_the_end_of_the_game_shows_everybody():
    game = play(toy_game("hunter"), Act(0, "hunt", (5,)))
    assert game.view("public").seats[5].identity == Identity("thug", "gang")


def test_sight_appends_what_was_missed_but_nothing_sealed():
    night = Phase("night", 1)
    secret, sealed = Event(Returned(1), night, (1,)), Event(Returned(2), night, (2,), sealed=True)
    public, sight = Event(NobodyDied(), night, None), Event(SightGranted(0), night, (0,))
    feed = Feed(0)
    assert feed.extend([secret, sealed, public]) == [public]
    assert feed.extend([sight, sealed, secret]) == [sight, secret, secret]


@pytest.mark.parametrize("seed", range(3))
def test_who_holds_which_role_stays_secret(seed):
    rules = toy_rules()
    assert_indistinguishable(rules, DEAL, swapped(DEAL, 6, 7), [1, 4, "public"], seed=seed)
    assert_views_follow_events(rules, DEAL, seed)


def test_the_secrecy_check_notices_a_player_who_does_know():
    games = [Game.start(toy_rules(), deal, 0) for deal in (DEAL, swapped(DEAL, 6, 7))]
    with pytest.raises(AssertionError):
        assert_alike(*games, 8)


@pytest.mark.parametrize(
    "name",
    [
        "mafia/standard",
        "werewolf/default",
        "werewolf/random",
        "witchhunt/standard",
        "nightmare/standard",
        "masquerade/carnival",
    ],
)
def test_what_is_kept_of_a_view_is_what_a_freshly_loaded_game_shows(name):
    setup = SETUPS.built_in(name)
    players = max(setup.min_players, 10)
    game = Game.start(setup.rules(), setup.deal(players, 1), 1)
    for command in islice(unruly_commands(game, 1), 120):
        game.apply(command)
        fresh = Game(game.rules, game.state)
        for viewer in (*range(players), "public", "all"):
            assert game.view(viewer) == fresh.view(viewer), f"{viewer} after {command}"


def test_a_ballot_changes_the_poll_and_leaves_the_seats_shared():
    game = toy_game("hunter", start="day")
    before = game.view(2)
    game.apply(Act(1, "vote", (0,)))
    after = game.view(2)
    assert after.seats is before.seats
    assert (before.polls[0].votes, after.polls[0].votes) == ({}, {1: (0,)})


def test_a_mark_that_a_ballot_leaves_in_silence_is_seen_at_once():
    touchy = "roles: {touchy: {side: town, passives: [{is: remembers, tie: grudge, each: vote}]}}"
    game = toy_game("touchy", extra=touchy, start="day")
    assert not game.view("all").seats[0].badges
    game.apply(Act(1, "vote", (0,)))
    assert [badge.key for badge in game.view("all").seats[0].badges] == ["mark-grudge"]
