import pytest

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.statements import MOST_PER_PHASE, Declared
from duskmoot.engine.messages.commands import Declare
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.toy import facts, play, toy_game


def refusal(game, command):
    before = len(game.events)
    with pytest.raises(RefusedError) as caught:
        game.apply(command)
    assert len(game.events) == before
    return caught.value.reason


def test_a_statement_reaches_everybody_and_need_not_be_true():
    game = toy_game(start="day")
    views = [game.view(seat) for seat in range(5)]
    game.apply(Declare(4, "claim", role="seer"))
    assert facts(game, Declared, "public") == [Declared(4, "claim", role="seer")]
    assert [game.view(seat) for seat in range(5)] == views


def test_only_those_who_may_speak_make_statements():
    assert refusal(toy_game(start="night"), Declare(0, "accuse", 1)) == "not-your-say"


def test_the_allowance_is_for_each_seat_and_each_phase():
    game = toy_game(start="day")
    for _ in range(MOST_PER_PHASE):
        game.apply(Declare(0, "accuse", 1))
    assert refusal(game, Declare(0, "accuse", 1)) == "said-enough"
    assert game.apply(Declare(1, "accuse", 0))
    assert play(play(game)).apply(Declare(0, "accuse", 1))


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Declare(0, "claim"), "malformed-statement"),
        (Declare(0, "claim", 1, "seer"), "malformed-statement"),
        (Declare(0, "claim", role="dragon"), "malformed-statement"),
        (Declare(0, "identify", 1), "malformed-statement"),
        (Declare(0, "shout"), "malformed-statement"),
        (Declare(0, "accuse", 5), "no-such-seat"),
        (Declare(0, "accuse", True), "no-such-seat"),
        (Declare(0, "defend", 0), "about-yourself"),
    ],
)
def test_a_statement_that_makes_no_sense_is_refused(command, reason):
    assert refusal(toy_game(start="day"), command) == reason


def test_every_kind_of_statement_has_its_own_sentence():
    setup = SETUPS.built_in("masquerade/traitors")
    game = Game.start(setup.rules(), setup.deal(6, 0), 0)
    game.apply(Declare(0, "claim", role="inspector"))
    game.apply(Declare(0, "identify", 1, "inspector"))
    for statement in ("guilty", "innocent", "accuse", "defend"):
        game.apply(Declare(0, statement, 1))
    speaker = RULESETS["masquerade"].speaker(charter=game.rules.charter)
    assert len({speaker.say(fact.text()) for fact in facts(game, Declared)}) == 6
    assert not speaker.missing
