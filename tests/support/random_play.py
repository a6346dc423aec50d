"""What must hold in any game of any ruleset."""

import random

from duskmoot.bots import RandomBot, moves
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ability_prompts import random_choices
from duskmoot.engine.messages.commands import Act, Deadline, Pass, Remove, Withdraw
from duskmoot.engine.messages.facts import Attempted, Chose, Died, Killed, Passed, Voted, Withdrew
from duskmoot.engine.model.state import Deal, Hand, State
from duskmoot.rulesets import RULESETS
from tests.support.wording import say_everything, say_views

MAX_COMMANDS = 30_000


def deal_of(*hands):
    """`deal_of("wolf", ("villager", "mayor"))`. Give a `Hand` for an assignment."""

    def hand(spec):
        if isinstance(spec, Hand):
            return spec
        return Hand(spec) if isinstance(spec, str) else Hand(spec[0], tuple(spec[1:]))

    return Deal(tuple(map(hand, hands)))


def bot_commands(game, seed):
    return moves(game, [RandomBot(f"coin {seed}")] * len(game.state.seats))


def unruly_commands(game, seed):
    """Bots, among players who also pass, change their minds, run out of time and leave."""
    rng = random.Random(seed)
    for command in bot_commands(game, seed):
        if rng.random() < 0.8:
            yield command
            continue
        seat = rng.randrange(len(game.state.seats))
        prompts, whim = game.prompts(seat), rng.random()
        prompt = rng.choice(prompts) if prompts else None
        if whim < 0.005 and seat in game.living:
            yield Remove(seat)
        elif whim < 0.05:
            yield Deadline()
        elif prompt and whim < 0.2 and prompt.answered and not prompt.final:
            yield Withdraw(seat, prompt.ability)
        elif prompt and whim < 0.4 and prompt.can_pass:
            yield Pass(seat, prompt.ability)
        elif prompt:
            yield Act(seat, prompt.ability, random_choices(prompt, Dice(rng.random())))


def play_randomly(rules, deal, seed, *, unruly=False):
    """Play to the end, checking that deaths are sound. Returns the game and its commands."""
    game = Game.start(rules, deal, seed)
    played = []
    for command in (unruly_commands if unruly else bot_commands)(game, seed):
        game.apply(command)
        played.append(command)
        assert len(played) < MAX_COMMANDS, f"seed {seed}: the game does not end"
    facts = [event.fact for event in game.events]
    announced = {fact.seat for fact in facts if isinstance(fact, Died)}
    explained = {fact.seat for fact in facts if isinstance(fact, Killed)}
    dead = {seat.id for seat in game.state.seats if not seat.alive}
    assert dead <= announced <= explained, f"seed {seed}: a death went unannounced or unexplained"
    return game, played


def check_game(rules, deal, seed, *, unruly=True, first_come=()):
    """`play_randomly`, and then the same game again with every further check.

    It is saved and loaded at every command, each night's collected choices arrive in another
    order, and all its words must be in the catalogues. `first_come` names the abilities for
    which the rulebook itself lets the order matter.
    """
    game, played = play_randomly(rules, deal, seed, unruly=unruly)
    speaker = RULESETS[rules.charter.ruleset].speaker(charter=rules.charter)
    _check_save_and_load(game, Game.start(rules, deal, seed), played, speaker)
    _check_order_of_arrival(game, Game.start(rules, deal, seed), played, seed, first_come)
    assert not say_everything(game, speaker)
    assert [decode(encode(event), type(event)) for event in game.events] == game.events
    return game


def _check_save_and_load(original, game, played, speaker):
    events, worded = list(game.events), set()
    for command in played:
        game = Game(game.rules, decode(encode(game.state), State))
        if (step := (game.phase, game.wait.label)) not in worded:
            worded.add(step)
            say_views(game, speaker)
        events += game.apply(command)
    assert events == original.events, "a save and load changed the game"


def _check_order_of_arrival(original, game, played, seed, first_come):
    rng, held = random.Random(seed), []

    def release():
        # Each seat's own choices keep their order, as they would from one phone.
        turn = {seat: rng.random() for seat in sorted({command.seat for command in held})}
        for command in sorted(held, key=lambda command: turn[command.seat]):
            game.apply(command)
        held.clear()

    for command in played:
        if _is_collected(game, command, first_come):
            held.append(command)
        else:
            release()
            game.apply(command)
    assert _outcomes(game) == _outcomes(original), "the order of arrival changed the game"


def _is_collected(game, command, first_come):
    if game.phase.kind != "night" or not isinstance(command, Act | Pass):
        return False
    prompts = [prompt for prompt in game.prompts(command.seat) if prompt.ability == command.ability]
    return command.ability not in first_come and any(not prompt.final for prompt in prompts)


def _outcomes(game):
    echoes = Chose | Passed | Voted | Withdrew
    return [event for event in game.events if not isinstance(event.fact, echoes)]


def abilities_attempted(games):
    """The names of the abilities that some games put to use, to show that a sample covers them."""
    facts = (event.fact for game in games for event in game.events)
    return {fact.deed.ability for fact in facts if isinstance(fact, Attempted)}
