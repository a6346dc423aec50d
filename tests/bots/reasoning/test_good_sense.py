"""What a person at the table would call absurd. Seats 0 and up have the roles given."""

from itertools import groupby

import pytest

from duskmoot.bots import ReasoningBot, Viewpoint, moves, turns
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import Act, Deadline, Declare
from duskmoot.engine.messages.facts import Condemned
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.procedure.polls import Elected
from duskmoot.engine.procedure.speeches import SteppedDown
from duskmoot.rulesets import SETUPS
from tests.support.random_play import deal_of
from tests.support.toy import facts, toy_game

COINS = "abcdefghijkl"


def play(game, coin, seats):
    bot = ReasoningBot(coin)
    for command in turns(game, [(bot, Viewpoint(game, seat)) for seat in seats]):
        game.apply(command)


def ballots(cast, commands, seat):
    """Whom a seat votes for after some commands, with each of the coins."""
    for coin in COINS:
        game = toy_game(*cast, start="day")
        for command in commands:
            game.apply(command)
        play(game, coin, [seat])
        yield game.state.polls["vote"].votes[seat][0]


def dealt(name, roles, phase=None):
    return Game.start(SETUPS.built_in(name).rules(), deal_of(*roles), 0, phase=phase)


def play_until(game, coin, reached):
    for command in moves(game, [ReasoningBot(coin)] * len(game.state.seats)):
        game.apply(command)
        if reached():
            return


TWO_SEERS = (Declare(0, "claim", role="seer"), Declare(1, "claim", role="seer"))


def test_when_two_claim_one_role_the_vote_is_about_them():
    assert sum(seat in (0, 1) for seat in ballots(["seer", "thug"], TWO_SEERS, 3)) >= 10


def test_a_cleared_player_votes_against_the_rival_of_whoever_cleared_them():
    results = Declare(0, "innocent", 3), Declare(1, "innocent", 4)
    found = [*ballots(["seer", "thug"], [*TWO_SEERS, *results], 3)]
    assert found.count(1) >= 9
    assert 0 not in found


def test_nobody_joins_a_wagon_that_has_met_an_undisputed_claim():
    wagon = [Act(voter, "vote", (0,)) for voter in (1, 2, 4)]
    assert [*ballots(["seer", "guard"], wagon, 3)].count(0) >= 4
    assert 0 not in ballots(["seer", "guard"], [*wagon, TWO_SEERS[0]], 3)


def test_a_villain_stays_off_the_wagon_of_a_teammate_who_can_be_saved():
    wagon = [Act(voter, "vote", (0,)) for voter in (2, 3, 4)]
    assert 0 not in ballots(["thug", "thug", "plain", "plain"], wagon, 1)


@pytest.mark.parametrize(("role", "claims"), [("plain", []), ("guard", ["guard"])])
def test_a_cornered_player_names_a_power_unasked_but_not_a_plain_role(role, claims):
    for coin in COINS[:4]:
        game = toy_game(role, "seer", start="day")
        for voter in (1, 2, 3, 4):
            game.apply(Act(voter, "vote", (0,)))
        play(game, coin, [0])
        assert [said.role for said in facts(game, Declared) if said.statement == "claim"] == claims


def test_no_power_is_voted_out_by_a_majority_before_it_could_claim():
    setup, powers = SETUPS.built_in("forum/normal"), 0
    for seed in range(40):
        game = Game.start(setup.rules(), setup.deal(9, seed), seed)
        play_until(game, str(seed), lambda game=game: game.wait.speaker() is not None)
        claims = {s.seat: s.role for s in facts(game, Declared) if s.statement == "claim"}
        powers += not {"cop", "doctor"}.isdisjoint(claims.values())
        for verdict in facts(game, Condemned):
            assert game.state.seats[verdict.seat].role not in ("cop", "doctor") or (
                verdict.seat in claims
            )
    assert powers > 3


def test_candidates_ask_for_votes_and_make_way_for_a_checker():
    gods, reasons, gone = ["seer", "witch", "hunter", "idiot"], set(), []
    for coin in COINS[:6]:
        game = dealt("langrensha/twelve", [*gods, *["villager"] * 4, *["werewolf"] * 4])
        play_until(game, coin, lambda game=game: facts(game, Elected) or game.phase.number > 1)
        reasons |= {said.reason for said in facts(game, Declared)}
        gone += [fact.seat for fact in facts(game, SteppedDown)]
    assert {"campaign", "step-down"} <= reasons
    assert gone
    assert 0 not in gone


def test_in_an_open_election_voters_say_whom_they_back():
    setup = SETUPS.built_in("hollow/standard")
    game = Game.start(setup.rules(), setup.deal(8, 0), 0)
    play_until(game, "a", lambda: facts(game, Elected))
    assert "backing" in {said.reason for said in facts(game, Declared)}


@pytest.mark.parametrize("coin", "abc")
def test_a_team_that_cannot_confer_shoots_the_player_whom_its_checker_has_found(coin):
    roles = ["don", "mafia", "mafia", "sheriff", *["citizen"] * 6]
    game = dealt("sport/standard", roles, Phase("night", 1))
    game.apply(Act(0, "check", (3,)))
    while not (game.wait.speaker() == 0 and game.phase.kind == "day"):
        game.apply(Deadline())
    play(game, coin, [0])
    while game.phase.kind == "day":
        game.apply(Deadline())
    play(game, coin, [0, 1, 2])
    assert game.state.polls["kill"].votes == dict.fromkeys(range(3), (3,))


def test_a_speaker_does_not_go_back_and_forth_between_two_suspects():
    setup = SETUPS.built_in("mafia/standard")
    for seed in range(8):
        game = Game.start(setup.rules(), setup.deal(10, seed), seed)
        play_until(game, str(seed), lambda: False)
        for _, speech in groupby(facts(game, Declared), lambda said: said.seat):
            accused = [said.target for said in speech if said.statement == "accuse"]
            changes = [target for target, _ in groupby(accused)]
            assert len(changes) <= len({*changes}) + 1
