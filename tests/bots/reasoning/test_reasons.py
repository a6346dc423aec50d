"""A reason is given only where a person would give it."""

from functools import cache
from itertools import pairwise

import pytest

from duskmoot.bots import ReasoningBot, Viewpoint, play_out, turns
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import Act, Deadline, Declare
from duskmoot.engine.messages.facts import Condemned, Died, PhaseBegan, Voted
from duskmoot.rulesets import SETUPS
from tests.support.random_play import deal_of
from tests.support.toy import facts, toy_game

coins = pytest.mark.parametrize("coin", "abcdefgh")
SEER, WITCH, WOLF = 0, 1, 8


@cache
def days(name, players):
    """What was announced in each phase of a few games."""
    setup, phases = SETUPS.built_in(name), []
    for seed in range(10):
        game = Game.start(setup.rules(), setup.deal(players, seed), seed)
        play_out(game, [ReasoningBot(f"coin {seed}")] * players)
        for event in game.history("public"):
            if isinstance(event.fact, PhaseBegan) or not phases:
                phases.append([])
            phases[-1].append(event.fact)
    return phases


def statements(day):
    return [fact for fact in day if isinstance(fact, Declared)]


def talk(game, coin, seats, people=()):
    bot, known = ReasoningBot(coin), len(facts(game, Declared))
    for command in turns(game, [(bot, Viewpoint(game, s, frozenset(people))) for s in seats]):
        game.apply(command)
    return facts(game, Declared)[known:]


def go_on_until(game, reached):
    while not reached():
        game.apply(Deadline())


def offers(game, seat, ability):
    return lambda: any(prompt.ability == ability for prompt in game.prompts(seat))


def first_night(checked, election=False):
    roles = ["seer", "witch", "hunter", *["villager"] * 3, *["werewolf"] * 3]
    rules = SETUPS.built_in("langrensha/nine").rules({"sheriff": election})
    game = Game.start(rules, deal_of(*roles), 0)
    go_on_until(game, lambda: game.prompts(SEER))
    game.apply(Act(SEER, game.prompts(SEER)[0].ability, (checked,)))
    return game


def give_the_floor(game, seat):
    go_on_until(game, lambda: game.wait.speaker() == seat)


def test_an_excuse_for_a_ballot_is_given_only_during_a_vote():
    excuses = 0
    for day in days("langrensha/nine", 9) + days("mafia/quick", 10):
        voting = False
        for fact in day:
            if isinstance(fact, Voted | Condemned):
                voting = isinstance(fact, Voted)
            elif isinstance(fact, Declared) and fact.reason in ("wagon", "survival"):
                assert voting
                excuses += 1
    assert excuses


def test_bots_do_not_agree_in_a_chorus():
    agreements = 0
    for day in days("langrensha/nine", 9):
        said = [each for each in statements(day) if each.statement == "accuse"]
        assert not any(one.reason == other.reason == "agree" for one, other in pairwise(said))
        agreements += sum(each.reason == "agree" for each in said)
    assert agreements


@coins
def test_with_one_speech_a_checker_tells_of_a_villain_at_once_and_fears_no_doubt_yet(coin):
    game = first_night(WOLF)
    give_the_floor(game, SEER)
    assert talk(game, coin, [SEER])[:3] == [
        Declared(SEER, "claim", role="seer"),
        Declared(SEER, "guilty", WOLF, night=1),
        Declared(SEER, "accuse", WOLF, reason="result"),
    ]


@coins
def test_a_checker_who_stands_for_office_gives_any_result(coin):
    game = first_night(3, election=True)
    go_on_until(game, offers(game, SEER, "stand"))
    for seat in (SEER, 4):
        game.apply(Act(seat, "stand"))
    give_the_floor(game, SEER)
    assert Declared(SEER, "innocent", 3, night=1) in talk(game, coin, [SEER])


def test_a_checker_who_is_voted_out_leaves_its_role_and_results():
    game = first_night(WOLF)
    give_the_floor(game, SEER)
    talk(game, "a", [SEER])
    give_the_floor(game, WOLF)
    game.apply(Declare(WOLF, "accuse", SEER))
    go_on_until(game, offers(game, WOLF, "vote"))
    game.apply(Act(WOLF, "vote", (SEER,)))
    give_the_floor(game, SEER)
    assert [death.seat for death in facts(game, Died)] == [SEER]
    assert talk(game, "a", [SEER])[:2] == [
        Declared(SEER, "claim", role="seer"),
        Declared(SEER, "guilty", WOLF, night=1),
    ]


def test_a_healer_who_was_shown_the_victim_says_so():
    game = first_night(WOLF)
    for wolf in (6, 7, 8):
        game.apply(Act(wolf, "kill", (3,)))
    go_on_until(game, offers(game, WITCH, "heal"))
    game.apply(Act(WITCH, "heal", (3,)))
    give_the_floor(game, WITCH)
    game.apply(Declare(WITCH, "claim", role="witch"))
    assert talk(game, "a", [WITCH])[0] == Declared(WITCH, "defend", 3, reason="healed", night=1)


@coins
def test_a_claim_is_called_undisputed_only_when_half_the_table_has_let_it_stand(coin):
    def answer(listeners):
        game = toy_game("seer", "plain", start="day")
        game.apply(Declare(0, "claim", role="seer"))
        for seat in listeners:
            game.apply(Declare(seat, "defend", 1))
        return talk(game, coin, [1], people=[0])[0].reason

    assert answer([]) == "ask-suspect"
    assert answer([2, 3, 4, 5]) == "undisputed"
