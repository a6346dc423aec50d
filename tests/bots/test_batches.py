"""A step that is answered in one batch, against the same answers as single commands."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from duskmoot.bots import RandomBot, moves, play_out
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.errors import IllegalCommandError
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Deadline, Pass
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.rulesets import SETUPS
from tests.support.toy import toy_game

RULESETS = (
    *("mafia", "werewolf", "witchhunt", "nightmare", "masquerade"),
    *("langrensha", "hollow", "sport", "aiwolf", "forum"),
)


def twins(ruleset, data):
    setup = data.draw(st.sampled_from(SETUPS.built_ins(ruleset)))
    most = max(setup.min_players, min(setup.max_players, 14))
    players = data.draw(st.integers(setup.min_players, most))
    seed = data.draw(st.integers(0, 10**6))
    return [Game.start(setup.rules(), setup.deal(players, seed), seed) for _ in range(2)]


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=12)
@given(data=st.data())
def test_random_bots_play_the_same_game_in_batches(ruleset, data):
    batched, single = twins(ruleset, data)
    players = len(single.state.seats)
    play_out(batched, [RandomBot("coin")] * players)
    for command in moves(single, [RandomBot("coin")] * players):
        single.apply(command)
    assert (batched.events, batched.state) == (single.events, single.state)


def interrupts(prompt):
    return prompt.kind == "floor" and not prompt.awaited


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=6)
@given(data=st.data())
def test_any_answers_give_the_same_game_and_nobody_is_passed_over(ruleset, data):
    batched, single = twins(ruleset, data)
    dice, players = Dice(single.state.seed), len(single.state.seats)
    unasked = []

    def pass_over(up_to):
        while unasked and unasked[0] < up_to:
            assert all(map(interrupts, single.prompts(unasked.pop(0))))

    def choose(seat, prompts):
        pass_over(seat)
        assert (seat, prompts) == (unasked.pop(0), single.prompts(seat))
        prompt = dice.pick(prompts)
        choices = None if prompt.can_pass and dice.hits(20) else random_choices(prompt, dice)
        verb = prompt.ability
        single.apply(Pass(seat, verb) if choices is None else Act(seat, verb, choices))
        return prompt, choices

    for _ in range(60):
        if batched.result is not None:
            break
        step, unasked[:] = batched.step, range(players)
        batched.answer_all(choose)
        if batched.step == step and batched.result is None:
            pass_over(players)
            batched.apply(Deadline())
            single.apply(Deadline())
        assert batched.state == single.state
    assert batched.events == single.events


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=3)
@given(data=st.data())
def test_prompts_that_are_kept_are_those_of_a_game_just_loaded(ruleset, data):
    game, _ = twins(ruleset, data)
    dice, seats = Dice(game.state.seed), range(len(game.state.seats))
    for _ in range(120):
        if game.result is not None:
            break
        kept, loaded = [game.prompts(seat) for seat in seats], Game(game.rules, game.state)
        assert kept == [loaded.prompts(seat) for seat in seats]
        offers = [(seat, prompt) for seat in seats for prompt in kept[seat]]
        if not offers or dice.hits(15):
            game.apply(Deadline())
            continue
        seat, prompt = dice.pick(offers)
        game.apply(Act(seat, prompt.ability, random_choices(prompt, dice)))


@pytest.mark.parametrize(
    "choose",
    [
        lambda seat, prompts: (prompts[0], (seat,)),
        lambda seat, prompts: (Prompt("kill", "team"), ()),
    ],
)
def test_a_batch_refuses_what_a_command_would(choose):
    game = toy_game("seer")
    before = game.copy()
    with pytest.raises(IllegalCommandError):
        game.answer_all(choose)
    assert (game.events, game.state) == (before.events, before.state)


def test_views_and_prompts_are_fresh_after_a_batch():
    game = toy_game("seer")
    game.view(0)
    game.answer_all(lambda seat, prompts: (prompts[0], (1,)))
    assert game.prompts(0)[0].chosen == (1,)
    assert game.view(0) == game.copy().view(0)
