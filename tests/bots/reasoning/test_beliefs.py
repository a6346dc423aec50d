from itertools import combinations
from math import prod

import pytest

from duskmoot.abilities.hint import Hinted
from duskmoot.abilities.inspect import Compared, Counted, Listed
from duskmoot.bots import ReasoningBot, Viewpoint
from duskmoot.bots.reasoning.knowledge.beliefs import Evidence, Quota, suspicions
from duskmoot.bots.reasoning.levels import EXPERT
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import Act, Declare
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import Condemned, Died
from duskmoot.rulesets import SETUPS
from duskmoot.rulesets.mafia.inquiry import StatusGiven
from tests.support.toy import play, toy_game

BOSS = "roles: {boss: {side: gang, passives: [{is: disguise, role: plain}]}}"


def chances(game, seat):
    return ReasoningBot("coin").mind(Viewpoint(game, seat)).suspicions


def about(*values):
    return pytest.approx(values, abs=0.05)


def tell(game, seat, fact):
    game.events.append(Event(fact, game.phase, None if seat is None else (seat,)))


def dealt(name, players):
    setup = SETUPS.built_in(name)
    return Game.start(setup.rules(), setup.deal(players, 0), 0)


def holder(game, role):
    return next(seat.id for seat in game.state.seats if seat.role == role)


def test_at_the_deal_the_villains_of_the_cast_are_shared_among_the_others():
    assert chances(toy_game(), 0) == about(0, 0.25, 0.25, 0.25, 0.25)


def test_a_villain_knows_the_team_and_so_everybody_else():
    assert chances(toy_game("thug", "plain"), 0) == about(1, 0, 0, 0, 0, 0, 1)


@pytest.mark.parametrize(
    ("name", "players"), [("werewolf/default", 10), ("witchhunt/standard", 12)]
)
def test_villains_are_counted_from_the_bounds_of_a_secret_cast_and_from_assignments(name, players):
    game = dealt(name, players)
    honest = next(seat.id for seat in game.state.seats if seat.side == "village")
    assert sum(chances(game, honest)) == pytest.approx(3, abs=0.15)


def test_a_check_convicts_one_player_and_with_that_clears_the_rest():
    game = play(toy_game("seer"), Act(0, "see", (5,)))
    assert chances(game, 0) == about(0, 0, 0, 0, 0, 1)
    assert chances(game, 1) == about(0.2, 0, 0.2, 0.2, 0.2, 0.2)


def test_a_clean_check_leaves_a_doubt_only_where_the_cast_has_a_disguise():
    plain = play(toy_game("seer", "thug"), Act(0, "see", (2,)))
    masked = play(toy_game("seer", "boss", extra=BOSS), Act(0, "see", (2,)))
    assert chances(plain, 0)[2] < 0.01
    # The player is the boss, or one of four plain players.
    assert chances(masked, 0)[2] == pytest.approx(1 / 5, abs=0.03)


def test_a_rulesets_own_check_is_understood_by_trying_it():
    game = dealt("werewolf/default", 10)
    seer, traitor = holder(game, "seer"), holder(game, "traitor")
    game.apply(Act(seer, "see", (traitor,)))
    # A Traitor looks like a Villager, so that vision clears nobody.
    assert chances(game, seer)[traitor] > 0.15


@pytest.mark.parametrize(
    ("fact", "expected"),
    [
        (Counted("gang", 0, "side:gang", (1, 2)), (0, 0, 0, 0.5, 0.5)),
        (Counted("town", 2, "side:town", (1, 2)), (0, 0, 0, 0.5, 0.5)),
        (Hinted("gang", (3, 4), "side:gang"), (0, 0, 0, 0.5, 0.5)),
        (Listed("gang", (4,), "side:gang"), (0, 0, 0, 0, 1)),
        (Compared((3, 4), ("nature",), same=False), (0, 0, 0, 0.5, 0.5)),
    ],
)
def test_results_about_several_players_narrow_the_suspects_down(fact, expected):
    game = toy_game()
    tell(game, 0, fact)
    assert chances(game, 0) == pytest.approx(expected, abs=0.15)


def test_a_role_shown_at_a_death_settles_it():
    game = play(toy_game("thug", "plain", start="day", reveal="role"), Act(1, "vote", (0,)))
    assert chances(game, 1) == about(1, 0, 0.2, 0.2, 0.2, 0.2, 0.2)


def test_the_hosts_count_of_the_dead_is_believed():
    game = play(toy_game("thug", "plain", start="day"), Act(1, "vote", (0,)))
    tell(game, None, StatusGiven(1, 0, 0))
    assert chances(game, 1)[0] > 0.85


def test_an_undisputed_claim_of_a_scarce_role_is_believed_along_with_its_result():
    game = toy_game("seer", start="day")
    game.apply(Declare(0, "claim", role="seer"))
    game.apply(Declare(0, "guilty", 5))
    believed = chances(game, 1)
    assert believed[0] < 0.15
    assert believed[5] > 0.7


def test_of_two_who_claim_one_role_one_is_lying_and_its_holder_knows_which():
    game = toy_game("seer", start="day")
    game.apply(Declare(5, "claim", role="seer"))
    assert chances(game, 0)[5] > 0.95
    game.apply(Declare(0, "claim", role="seer"))
    assert chances(game, 1) == pytest.approx((0.5, 0, 0, 0, 0, 0.5), abs=0.1)


def test_a_claim_of_a_role_that_the_listener_shares_is_worth_no_more_for_that():
    game = toy_game("seer", "seer", start="day")
    game.apply(Declare(6, "claim", role="seer"))
    assert chances(game, 0)[6] == pytest.approx(chances(game, 2)[6], abs=0.01)


def test_a_bots_defence_clears_nobody_and_tells_against_it_once_it_proves_wrong():
    game = toy_game("thug", "plain", start="day", reveal="role")
    game.apply(Declare(6, "defend", 0))
    assert chances(game, 1) == pytest.approx((1 / 3, 0, *[1 / 3] * 5))
    play(game, Act(1, "vote", (0,)))
    believed = ReasoningBot("coin", EXPERT).mind(Viewpoint(game, 1)).suspicions
    assert believed[6] > 1.2 * believed[5]


def test_a_persons_defence_counts():
    game = toy_game("plain", "plain", start="day")
    game.apply(Declare(0, "defend", 2))
    believed = ReasoningBot("coin").mind(Viewpoint(game, 1, frozenset({0}))).suspicions
    assert believed[2] < 0.7 * believed[3]


def test_a_game_that_goes_on_shows_that_a_nameless_dead_player_was_a_villain():
    game = toy_game("thug", start="day")
    for seat in (0, 1):
        tell(game, None, Condemned(seat))
        tell(game, None, Died(seat))
    # Two of four would have won, so at most one of the two villains is alive.
    assert sum(chances(game, 2)[2:]) == pytest.approx(1, abs=0.15)


def test_a_death_that_shows_a_villager_may_have_been_the_traitors():
    game = dealt("werewolf/default", 10)
    traitor = holder(game, "traitor")
    tell(game, None, Condemned(traitor))
    tell(game, None, Died(traitor, "villager"))
    # It is the Traitor, or one of three Villagers.
    assert chances(game, holder(game, "harlot"))[traitor] == pytest.approx(1 / 4, abs=0.1)


def test_a_player_who_has_been_told_a_false_role_is_no_liar_for_claiming_it():
    game = dealt("werewolf/alpha", 10)
    told_so = [seat.id for seat in game.state.seats if seat.role in ("villager", "amnesiac")]
    for seat in told_so:
        tell(game, None, Declared(seat, "claim", role="villager"))
    believed = chances(game, holder(game, "harlot"))
    assert max(believed[seat] for seat in told_so) < 0.3


def test_a_claim_of_a_role_that_is_not_in_the_cast_is_a_lie():
    game = toy_game(start="day")
    game.apply(Declare(4, "claim", role="seer"))
    assert chances(game, 0)[4] > 0.9


def test_an_honest_player_who_is_reported_guilty_knows_the_witness_for_a_liar():
    game = toy_game("seer", start="day")
    game.apply(Declare(5, "guilty", 1))
    assert chances(game, 1)[5] > 0.6


def test_once_a_villain_is_shown_the_votes_for_and_against_them_count():
    game = toy_game("thug", "plain", "plain", start="day", reveal="role")
    play(game, *[Act(seat, "vote", (0,)) for seat in (2, 3)], Act(4, "vote", (5,)))
    believed = chances(game, 1)
    assert believed[2] < believed[6] < believed[4]


@pytest.mark.parametrize(("fewest", "most"), [(3, 3), (1, 8), (0, 2), (2, 5)])
def test_a_quota_gives_the_same_chances_as_going_through_every_seating(fewest, most):
    odds = [0.001, 0.05, 0.4, 0.4, 1.5, 3, 40, 900]
    evidence = Evidence()
    evidence.quotas.append(Quota(tuple(range(8)), fewest, most))
    seatings = {
        villains: prod(odds[seat] for seat in villains)
        for count in range(fewest, most + 1)
        for villains in combinations(range(8), count)
    }
    expected = [
        sum(weight for villains, weight in seatings.items() if seat in villains)
        / sum(seatings.values())
        for seat in range(8)
    ]
    assert suspicions(odds, {}, evidence) == pytest.approx(expected, abs=0.002)
