import pytest

from duskmoot.bots import RandomBot, Viewpoint
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Act, Deadline, Pass
from duskmoot.engine.messages.phases import Phase
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.rulesets.mafia.cards import CardDrawn
from duskmoot.rulesets.mafia.trial import threshold
from tests.support.random_play import deal_of, play_randomly

MAFIA = RULESETS["mafia"]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("half", {3: 2, 7: 3, 10: 5, 11: 5}),
        ("low", {4: 2, 7: 3, 10: 4, 11: 5}),
        ("majority", {2: 2, 7: 4, 10: 5, 11: 6}),
        ("table", {3: 2, 5: 2, 6: 3, 7: 3, 8: 4, 10: 4, 11: 5, 13: 5, 14: 6}),
    ],
)
def test_thresholds_follow_their_formulas_and_never_fall_below_two(rule, expected):
    assert {living: threshold(rule, living) for living in expected} == expected


def test_a_night_start_is_refused_with_the_trial_day():
    with pytest.raises(DefinitionError, match="first_phase"):
        MAFIA.rules({"first_phase": "night"})


def test_an_idle_person_with_nine_bots_reaches_the_first_vote_within_two_minutes():
    setup = SETUPS.built_in("mafia/standard")
    game, bot, waited = Game.start(setup.rules(), setup.deal(10, 0), 0), RandomBot("coin"), 0
    while game.wait.label != "mafia-first-vote":
        if move := next(filter(None, (bot.move(Viewpoint(game, s)) for s in range(1, 10))), None):
            game.apply(move)
        else:
            waited += game.timer().seconds
            game.apply(Deadline())
    assert 0 < waited <= 120


def test_a_vote_is_ready_only_once_everybody_has_voted():
    game = Game.start(MAFIA.rules(), deal_of("mafia", *["citizen"] * 4), 0, phase=Phase("day", 1))
    while game.wait.label != "mafia-first-vote":
        game.apply(Deadline())
    for voter in range(5):
        assert not game.timer().ready
        game.apply(Act(voter, "vote", (0,)) if voter else Pass(voter, "vote"))
    assert game.timer().ready


@pytest.mark.parametrize(
    ("deck", "cards"),
    [
        ("godfather", {"silence-of-the-lambs", "identity-reveal", "handcuffs", "face-off"}),
        (
            "mafia-nights",
            {"insomnia", "final-shot", "beautiful-mind", "green-mile", "red-carpet", "vertigo"},
        ),
    ],
)
def test_a_deck_is_drawn_to_its_end_and_refilled_without_the_cards_left_out(deck, cards):
    rules = MAFIA.rules({"last_move_deck": deck, "status_inquiries": 0})
    game, _ = play_randomly(rules, deal_of(*["mafia"] * 6, *["citizen"] * 26), 1)
    drawn = [event.fact.card for event in game.events if isinstance(event.fact, CardDrawn)]
    assert len(drawn) > len(cards)
    assert set(drawn[: len(cards)]) == set(drawn) == cards


def test_a_role_made_of_shared_parts_meets_the_usual_protections():
    vigilante = {"side": "citizens", "abilities": [{"name": "hit", "effects": ["attack"]}]}
    rules = MAFIA.rules(extra={"roles": {"vigilante": vigilante}})
    deal = deal_of("vigilante", "vigilante", "doctor", "mafia", *["citizen"] * 3)
    game = Game.start(rules, deal, 0, phase=Phase("night", 1))
    for command in (Act(0, "hit", (4,)), Act(1, "hit", (5,)), Act(2, "save", (4,)), Deadline()):
        game.apply(command)
    assert game.living == (0, 1, 2, 3, 4, 6)
