"""Bots at a table with people, who may say and do anything that the rules allow."""

from contextlib import suppress
from itertools import takewhile

import pytest

from duskmoot.bots import BOTS, ReasoningBot, Viewpoint, turns
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.mechanics.statements import REASONS, Declared
from duskmoot.engine.messages.clues import OnTrial
from duskmoot.engine.messages.commands import Act, Deadline, Declare
from duskmoot.engine.messages.facts import Voted
from duskmoot.engine.messages.phases import Phase
from duskmoot.rulesets import RULESETS, SETUPS
from tests.support.toy import facts

SHAPES = [(s, r, fields.split()) for s, reasons in REASONS.items() for r, fields in reasons.items()]


def any_statement(game, seat, dice):
    statement, reason, fields = dice.pick([s for s in SHAPES if not s[1]] * 6 + SHAPES)
    seats = range(len(game.state.seats))
    dealt = [each.role for each in game.state.seats]
    given = {
        "target": dice.pick(seats),
        "other": dice.pick(seats),
        "role": dice.pick(dealt if dice.hits(60) else sorted(game.rules.charter.roles)),
        "night": dice.pick([None, *range(game.phase.number + 1)]),
    }
    return Declare(seat, statement, reason=reason, **{field: given[field] for field in fields})


def any_move(game, seat, dice):
    """People vote for themselves far more often than chance would have it."""
    prompts = game.prompts(seat)
    ballots = [prompt for prompt in prompts if prompt.kind == "ballot"]
    if ballots and dice.hits(30):
        return Act(seat, ballots[0].ability, (seat,))
    if not prompts or dice.hits(65):
        return any_statement(game, seat, dice)
    prompt = dice.pick(prompts)
    return Act(seat, prompt.ability, random_choices(prompt, dice) if prompt.fields else ())


def play_with_random_talkers(setup, players, seed):
    game, dice = Game.start(setup.rules(), setup.deal(players, seed), seed), Dice("talkers", seed)
    bot, people = BOTS[dice.pick(["novice", "reasoning", "expert"])]("coin"), frozenset({0, 1})
    bots = [(bot, Viewpoint(game, seat, people)) for seat in range(2, players)]
    while game.result is None and game.phase.number < 5:
        step = game.step
        for last_call in (False, False, True):
            for seat in (0, 1, 0) if game.result is None else ():
                with suppress(RefusedError):
                    game.apply(any_move(game, seat, dice))
            for command in turns(game, bots, last_call=last_call):
                game.apply(command)
        if game.result is None and game.step == step:
            game.apply(Deadline())
    return game


@pytest.mark.parametrize("ruleset", RULESETS)
def test_whatever_people_say_the_engine_refuses_no_move_of_a_bot(ruleset):
    setup = SETUPS.standard(ruleset)
    games = [play_with_random_talkers(setup, max(setup.min_players, 8), seed) for seed in range(3)]
    speakers = {said.seat for game in games for said in facts(game, Declared)}
    assert speakers > {0, 1}


def start(name, players, seed, **how):
    setup = SETUPS.built_in(name)
    return Game.start(setup.rules(), setup.deal(players, seed), seed, **how)


def let_bots_play(game, person):
    bot, people = ReasoningBot("coin"), frozenset({person})
    seats = [(bot, Viewpoint(game, seat, people)) for seat in game.living if seat != person]
    for command in turns(game, seats):
        game.apply(command)


def test_no_bot_agrees_with_a_person_who_votes_for_themself():
    for seed in range(20):
        game = start("werewolf/default", 8, seed, phase=Phase("day", 1))
        game.apply(Act(seed % 8, "vote", (seed % 8,)))
        let_bots_play(game, seed % 8)
        assert all(s.other != s.target for s in facts(game, Declared) if s.reason == "agree")


@pytest.mark.parametrize("seed", range(4))
def test_bots_talk_before_any_of_them_votes(seed):
    game = start("mafia/mountainous", 10, seed, phase=Phase("day", 1))
    let_bots_play(game, 0)
    moves = [event.fact for event in game.events if isinstance(event.fact, Declared | Voted)]
    first = next(at for at, move in enumerate(moves) if isinstance(move, Voted))
    assert len({said.seat for said in moves[:first]}) >= 3


@pytest.mark.parametrize(
    ("name", "players"),
    [("langrensha/nine", 9), ("hollow/standard", 9), ("forum/normal", 9), ("aiwolf/standard", 9)],
)
def test_killers_move_to_the_pick_of_a_person_on_their_team(name, players):
    game = start(name, players, 1)
    sides = game.rules.charter.sides
    team = [seat.id for seat in game.state.seats if sides[seat.side].hostile]

    def picks():
        return {s: p for s in team for p in game.prompts(s) if p.kind == "team"}

    while len(picks()) < 2:
        game.apply(Deadline())
    person, prompt = next(iter(picks().items()))
    let_bots_play(game, person)
    taken = [each.chosen for each in picks().values()]
    victim = next(s for s in prompt.fields[0].choices if s not in team and (s,) not in taken)
    game.apply(Act(person, prompt.ability, (victim,)))
    let_bots_play(game, person)
    assert {each.chosen for each in picks().values()} == {(victim,)}


def until_the_floor_is(game, person):
    while game.wait.speaker() != person:
        game.apply(Deadline())


def give_up_the_floor(game, person):
    floor = next(p for p in game.prompts(person) if p.kind == "floor" and p.awaited)
    game.apply(Act(person, floor.ability))


def test_on_the_opening_day_only_the_bot_whom_a_person_asks_speaks():
    game = start("mafia/standard", 10, 1)
    until_the_floor_is(game, 0)
    game.apply(Declare(0, "accuse", 2, reason="ask-suspect"))
    give_up_the_floor(game, 0)
    let_bots_play(game, 0)
    opening = [e.fact for e in game.events if e.phase == Phase("day", 0)]
    assert [said.seat for said in opening if isinstance(said, Declared)] == [0, 2]


def test_no_bot_asks_for_the_suspect_of_a_person_whose_turn_is_over():
    for seed in range(6):
        game = start("mafia/standard", 10, seed, phase=Phase("day", 1))
        person = game.wait.speaker()
        game.apply(Declare(person, "claim", role="doctor"))
        give_up_the_floor(game, person)
        let_bots_play(game, person)
        assert "ask-suspect" not in {said.reason for said in facts(game, Declared)}


def test_nor_of_one_who_has_just_reported_a_villain():
    for seed in range(6):
        game = start("mafia/quick", 10, seed, phase=Phase("day", 2))
        game.apply(Declare(0, "claim", role="detective"))
        game.apply(Declare(0, "guilty", 5))
        let_bots_play(game, 0)
        assert "ask-suspect" not in {said.reason for said in facts(game, Declared)}


def test_a_bot_on_trial_speaks_in_its_defense():
    tried = 0
    for seed in range(6):
        game = start("mafia/standard", 10, seed, phase=Phase("day", 1))
        while game.phase == Phase("day", 1):
            let_bots_play(game, 0)
            if game.phase == Phase("day", 1):
                game.apply(Deadline())
        heard = [event.fact for event in game.events]
        for at, fact in enumerate(heard):
            if isinstance(trial := fact.clue(), OnTrial):
                after = takewhile(lambda fact: not isinstance(fact, Voted), heard[at:])
                speakers = {said.seat for said in after if isinstance(said, Declared)}
                assert speakers >= set(trial.seats) - {0}
                tried += 1
    assert tried
