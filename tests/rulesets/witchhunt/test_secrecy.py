import pytest
from msgspec.structs import replace

from duskmoot.engine.messages.commands import Act, Pass, Withdraw
from duskmoot.engine.model.state import Deal
from tests.rulesets.witchhunt.tables import WITCHHUNT, cast, close, start, vote
from tests.support.secrecy import (
    assert_alike,
    assert_indistinguishable,
    assert_views_follow_events,
    swapped,
)

FULL_NIGHTS = {"end_night_early": False}
RULES = WITCHHUNT.rules(FULL_NIGHTS)
JUNIOR, SPY, WITCH, OTHER_JUNIOR, OTHER_SPY, OTHER_WITCH, VILLAGER = range(7)
TABLE = cast(
    "oracle/junior",
    "gambler/spy",
    "survivalist/witch",
    "recluse/junior",
    "fanatic/spy",
    "hunter/witch",
    "inquisitor",
    "priest",
    "judge",
    "undertaker",
    "emissary",
    "nun",
)


def reassigned(deal, first, second):
    """The same roles, but two seats have each other's assignments."""
    hands = list(deal.hands)
    for seat, other in ((first, second), (second, first)):
        hands[seat] = replace(hands[seat], assignment=deal.hands[other].assignment)
    return Deal(tuple(hands))


def sparing(*seats):
    """Lets every command through that is not aimed at these seats, since the dead see all."""
    return lambda command: not {*seats} & {*getattr(command, "choices", ())}


def twins(*deals, night=None):
    return [start(deal, night, **FULL_NIGHTS) for deal in deals]


@pytest.mark.parametrize("seed", range(3))
def test_juniors_cannot_tell_a_spy_from_a_witch_before_or_after_they_join(seed):
    viewers = [JUNIOR, OTHER_JUNIOR, "public"]
    games = assert_indistinguishable(
        RULES,
        TABLE,
        reassigned(TABLE, SPY, WITCH),
        viewers,
        seed=seed,
        acts=sparing(JUNIOR, OTHER_JUNIOR, SPY, WITCH),
    )
    assert all(game.holds("group:coven", JUNIOR) for game in games)


def test_a_junior_cannot_tell_whether_the_last_witch_is_alive():
    deal = cast("oracle/junior", "gambler/spy", "fanatic/witch", *["recluse"] * 4)
    games = twins(deal, reassigned(deal, SPY, WITCH))
    for game in games:
        vote(game, "vote", WITCH, [3, 4, 5, 6])
        close(game, 3)
        vote(game, "kill", 3, [SPY])
    assert [channel.members for channel in games[0].channels(JUNIOR)] == [None, (JUNIOR, SPY)]
    assert_alike(*games, JUNIOR)


@pytest.mark.parametrize(
    ("viewer", "first", "second"),
    [(SPY, WITCH, JUNIOR), (SPY, WITCH, VILLAGER), (WITCH, JUNIOR, SPY), (JUNIOR, SPY, VILLAGER)],
)
def test_outside_teams_stay_hidden_until_the_coven_fails(viewer, first, second):
    # The Oracle's vision would rightly differ where a plain Villager is involved.
    deal = Deal((replace(TABLE.hands[0], role="thief"), *TABLE.hands[1:]))
    games = twins(deal, reassigned(deal, first, second), night=1)
    for victim in (8, 9):
        for game in games:
            witches = [seat for seat in game.living if game.holds("group:coven", seat)]
            vote(game, "kill", victim, witches)
        assert_alike(*games, viewer)
        for game in games:
            close(game, 2)
        assert_alike(*games, viewer)


def test_spies_and_witches_can_tell_everybody_apart_once_they_have_joined():
    games = twins(TABLE, reassigned(TABLE, JUNIOR, WITCH), night=1)
    for game in games:
        close(game, 2)
    seen = [game.view(SPY).seats[WITCH].identity.assignment for game in games]
    assert seen == ["witch", None]


@pytest.mark.parametrize("angel", [0, 4], ids=["a former Witch", "a Villager"])
def test_angels_see_neither_the_covens_ballots_nor_who_cast_them(angel):
    deal = cast(*["fanatic/witch"] * 4, *["fanatic"] * 5)
    one, other = twins(deal, deal)
    for game in (one, other):
        vote(game, "vote", angel, [1, 2, 3, 5, 6])
        close(game)
    coven = [seat for seat in range(4) if seat != angel]
    vote(one, "kill", 7, coven[:-1])
    one.apply(Pass(coven[-1], "kill"))
    vote(other, "kill", 8, coven)
    other.apply(Withdraw(coven[0], "kill"))
    assert_alike(one, other, angel)
    vote(other, "kill", 7, coven[1:])
    for game in (one, other):
        close(game)
    assert 7 not in one.living
    for viewer in (angel, 7):
        assert_alike(one, other, viewer)
    assert one.history("all") != other.history("all")


def test_angels_see_the_courts_ballots_and_the_living_do_not_see_theirs():
    deal = cast("king", *["fanatic"] * 7, "fanatic/witch")
    one, other = twins(deal, deal)
    for game, choice in ((one, 6), (other, 5)):
        vote(game, "vote", 7, range(5))
        close(game)
        game.apply(Act(0, "summon", (1, 2, 3, 4)))
        vote(game, "court", 8, [1])
        vote(game, "protect", choice, [7])
    assert {poll.name: poll.votes for poll in one.view(7).polls} == {
        "court": {1: (8,)},
        "protect": {7: (6,)},
    }
    for game in (one, other):
        close(game)
    for viewer in (0, 1, 5, 6, 8, "public"):
        assert_alike(one, other, viewer)


COURT = cast("king", "queen", "duke", *["fanatic"] * 6, "fanatic/witch", "fanatic/junior")


@pytest.mark.parametrize("other_king", [1, 3], ids=["the Queen", "a member by choice"])
def test_a_courtier_cannot_tell_who_is_king_or_how_each_got_a_seat(other_king):
    games = twins(COURT, swapped(COURT, 0, other_king), night=1)
    games[0].apply(Act(0, "summon", (3, 4, 5, 6)))
    games[1].apply(Act(other_king, "summon", (6, 5, 4, 3 if other_king == 1 else 0)))
    for game in games:
        vote(game, "court", 7, [0, 1, 2, 3])
        close(game, 2)
    assert games[0].holds("group:court", 4)
    assert_alike(*games, 4)


def test_the_town_is_not_told_the_courts_roster_who_attacked_or_that_the_coven_grew():
    by_court, by_coven = twins(COURT, COURT, night=1)
    by_court.apply(Act(0, "summon", (3, 4, 5, 6)))
    vote(by_court, "court", 7, [0, 1, 2, 3])
    vote(by_coven, "kill", 7, [9])
    by_coven.apply(Act(0, "summon", (3, 4, 5, 9)))
    for game in (by_court, by_coven):
        close(game, 2)
    assert [game.holds("group:coven", 10) for game in (by_court, by_coven)] == [True, False]
    for viewer in (8, "public"):
        assert_alike(by_court, by_coven, viewer)


def test_the_vigilantes_announcement_does_not_hint_at_a_seat():
    deal = cast("vigilante", "gravedigger", *["fanatic"] * 6, "fanatic/witch")
    games = twins(deal, swapped(deal, 0, 2))
    for game in games:
        for victim in (3, 4, 5):
            if game.phase.kind == "night":
                close(game)
            voters = [seat for seat in game.living if seat != victim]
            vote(game, "vote", victim, voters[: len(game.living) // 2 + 1])
            close(game)
    assert games[0].prompts(0)
    for viewer in (1, "public"):
        assert_alike(*games, viewer)


def test_no_secret_choice_shows_through_to_anybody():
    more = cast("king", "queen", "martyr/lover", "henchman/lover")
    assert_views_follow_events(RULES, Deal(TABLE.hands + more.hands), 1)
