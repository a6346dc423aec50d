"""What bots say, and what they make of the night. Seats 0 and up have the roles given."""

import pytest

from duskmoot.bots import ReasoningBot, Viewpoint, moves, turns
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import Act, Declare
from duskmoot.engine.messages.facts import Condemned, Voted
from duskmoot.engine.messages.phases import Phase
from duskmoot.rulesets import SETUPS
from tests.support.random_play import deal_of
from tests.support.toy import facts, play, toy_game

coins = pytest.mark.parametrize("coin", "abcd")
PERSON = 0


def talk(game, coin, people=(PERSON,), only=None):
    """Returns what the bots say until they are content."""
    bot, people, known = ReasoningBot(coin), frozenset(people), len(facts(game, Declared))
    seats = only or [seat for seat in game.living if seat not in people]
    for command in turns(game, [(bot, Viewpoint(game, seat, people)) for seat in seats]):
        game.apply(command)
    return facts(game, Declared)[known:]


def forum_night(*roles, choices):
    """The last seat is a lone Goon."""
    rules = SETUPS.built_in("forum/normal").rules()
    deal = deal_of(*roles, *["townie"] * (6 - len(roles)), "goon")
    return play(Game.start(rules, deal, 0, phase=Phase("night", 1)), *choices)


def chances(game, seat):
    return ReasoningBot("coin").mind(Viewpoint(game, seat)).suspicions


def games(name, players, count):
    setup = SETUPS.built_in(name)
    for seed in range(count):
        game = Game.start(setup.rules(), setup.deal(players, seed), seed)
        for command in moves(game, [ReasoningBot(f"coin {seed}")] * players):
            game.apply(command)
        yield game


@coins
def test_a_bot_answers_a_persons_accusation_and_another_takes_it_up(coin):
    game = toy_game("plain", "plain", start="day")
    game.apply(Declare(PERSON, "accuse", 2))
    said = talk(game, coin)
    assert said[0].seat == 2
    assert any(each.target == 2 and each.seat != 2 for each in said[1:4])


@coins
def test_a_bot_that_is_asked_for_its_suspect_names_one(coin):
    game = toy_game("plain", "plain", start="day")
    game.apply(Declare(PERSON, "accuse", 2, reason="ask-suspect"))
    first = talk(game, coin)[0]
    assert (first.seat, first.statement) == (2, "accuse")


@coins
def test_a_power_keeps_its_role_from_an_idle_question_and_names_it_when_cornered(coin):
    game = toy_game("plain", "seer", "plain", start="day")
    game.apply(Declare(PERSON, "accuse", 1, reason="ask-role"))
    assert talk(game, coin, only=[1])[0] == Declared(1, "accuse", PERSON, reason="fishing")
    for voter in (0, 2, 3, 4):
        game.apply(Act(voter, "vote", (1,)))
    game.apply(Declare(PERSON, "accuse", 1, reason="ask-role"))
    assert talk(game, coin, only=[1])[0] == Declared(1, "claim", role="seer", reason="pressed")


@coins
def test_bots_ask_a_cornered_person_for_their_role(coin):
    game = toy_game("plain", "seer", "plain", start="day")
    for voter in (2, 3, 4):
        game.apply(Act(voter, "vote", (PERSON,)))
    game.apply(Declare(1, "claim", role="seer"))
    game.apply(Declare(1, "guilty", PERSON))
    asked = [said.target for said in talk(game, coin, only=[5, 6]) if said.reason == "ask-role"]
    assert asked == [PERSON]


@coins
def test_the_holder_of_a_role_disputes_a_claim_to_it_and_says_why(coin):
    game = toy_game("plain", "seer", start="day")
    game.apply(Declare(PERSON, "claim", role="seer"))
    assert talk(game, coin, only=[1])[:2] == [
        Declared(1, "claim", role="seer", reason="counter"),
        Declared(1, "accuse", PERSON, "seer", "my-role"),
    ]


def test_a_block_and_a_missing_kill_point_at_the_blocked_player():
    game = forum_night("roleblocker", choices=[Act(0, "block", (6,)), Act(6, "kill", (1,))])
    assert chances(game, 0)[6] > 0.7
    game.apply(Declare(0, "claim", role="roleblocker"))
    assert talk(game, "a", (), [0])[0] == Declared(0, "accuse", 6, reason="blocked", night=1)
    assert chances(game, 2)[6] > 0.5


def test_a_kill_despite_a_block_clears_the_blocked_player_of_being_the_last_villain():
    game = forum_night("jailkeeper", choices=[Act(0, "jail", (2,)), Act(6, "kill", (1,))])
    assert chances(game, 0)[2] < 0.02


@pytest.mark.parametrize(("followed", "low", "high"), [(6, 0.85, 1), (2, 0, 0.02)])
def test_a_track_to_the_victim_convicts_and_a_night_at_home_clears(followed, low, high):
    game = forum_night("tracker", choices=[Act(0, "track", (followed,)), Act(6, "kill", (1,))])
    assert low <= chances(game, 0)[followed] <= high


def test_a_claimed_checker_says_that_it_was_blocked():
    blocks = [Act(0, "investigate", (6,)), Act(1, "block", (0,))]
    game = forum_night("cop", "roleblocker", choices=blocks)
    game.apply(Declare(0, "claim", role="cop"))
    assert talk(game, "a", (), [0])[0] == Declared(0, "claim", role="cop", reason="was-blocked")


def test_a_serial_killer_is_no_ally_of_the_mafia():
    game = forum_night("serial-killer", "goon", choices=[])
    bot = ReasoningBot("coin")
    assert [bot.mind(Viewpoint(game, seat)).team() for seat in (0, 1)] == [set(), {6}]


def test_a_player_who_wins_by_being_voted_out_may_tell_a_lie_that_invites_it():
    def first_words(role, coin):
        fool = "roles: {clown: {side: town, wins_if: 'died:vote'}}"
        game = play(toy_game(role, "seer", extra=fool))
        game.apply(Declare(1, "claim", role="seer"))
        return talk(game, coin, (), [0])[:1]

    lie = [Declared(0, "claim", role="seer", reason="counter")]
    assert any(first_words("clown", coin) == lie for coin in "abcdef")
    assert not any(first_words("plain", coin) == lie for coin in "abcdef")


def test_tables_seldom_agree_and_nobody_votes_against_a_player_whom_they_cleared():
    unanimous, cleared = [], 0
    for game in games("mafia/quick", 10, 30):
        ballots, clean = {}, set()
        for fact in [event.fact for event in game.history("public")]:
            if isinstance(fact, Declared) and fact.statement == "innocent":
                clean.add((fact.seat, fact.target))
            elif isinstance(fact, Voted) and fact.targets:
                ballots[fact.seat] = fact.targets[0]
                assert (fact.seat, fact.targets[0]) not in clean
            elif isinstance(fact, Condemned):
                ballots.pop(fact.seat, None)
                unanimous.append({*ballots.values()} == {fact.seat})
                ballots = {}
        cleared += len(clean)
    assert cleared > 20
    assert 0.1 < sum(unanimous) / len(unanimous) < 0.5
