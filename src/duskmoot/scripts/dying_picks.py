"""Dying players' picks may be written in any order, since no rulebook gives one."""

from collections import deque
from itertools import islice, takewhile

from duskmoot.documents import Node
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Deadline
from duskmoot.scripts.script_run import ScriptRun
from duskmoot.scripts.verbs import Order, is_open, read_order

_MOST_PICKS = 6


def is_dying_pick(game: Game) -> bool:
    asked = (game.prompts(seat.id) for seat in game.state.seats)
    return game.wait is not None and game.wait.reaction and any(asked)


def take_next(run: ScriptRun, steps: deque[Node]) -> Node:
    """A pick does not wait past another that one of the commands right behind it would make."""
    commands = list(takewhile(lambda s: isinstance(s.value, list), islice(steps, _MOST_PICKS)))
    if len(commands) > 1 and (game := _earlier_pick(run, read_order(run, commands[0]))):
        for place, command in enumerate(commands):
            if is_open(game, read_order(run, command)):
                del steps[place]
                return command
    return steps.popleft()


def _earlier_pick(run: ScriptRun, order: Order) -> Game | None:
    """If the order is a pick itself: the game at the first one that it would wait past."""
    if is_open(run.game, order):
        return None
    game, earlier = run.rehearsal(), None
    while game.wait is not None and game.phase == run.game.phase:
        if is_open(game, order):
            return earlier if game.wait.reaction else None
        if earlier is None and is_dying_pick(game):
            earlier = game.copy()
        game.apply(Deadline())
    return None
