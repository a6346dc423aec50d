"""Letting bots play a whole game, with no clock."""

from collections.abc import Iterator, Sequence

from duskmoot.bots.viewpoint import Bot, Viewpoint
from duskmoot.engine.commands import Command, Deadline
from duskmoot.engine.errors import RunawayError
from duskmoot.engine.game import Game
from duskmoot.engine.state import Result

MAX_ROUNDS = 100_000


def moves(game: Game, bots: Sequence[Bot]) -> Iterator[Command]:
    """The commands of a game between bots, one for each seat. Apply each before taking the next.

    A step's deadline comes once no bot has anything left to do.
    """
    seats = [(bot, Viewpoint(game, seat)) for seat, bot in enumerate(bots)]
    reconsidering = any(bot.reconsiders for bot in bots)
    for _ in range(MAX_ROUNDS):
        if game.result is not None:
            return
        step, settled = game.step, True
        for bot, viewpoint in seats:
            if (command := bot.move(viewpoint)) is not None:
                prompts, known = game.prompts(viewpoint.seat), len(game.events)
                yield command
                if game.step != step or game.result is not None:
                    settled = False
                    break
                # A changeable answer to a seat's only prompt gives nobody anything new to do.
                routine = (
                    len(prompts) == 1 and not prompts[0].final and len(game.events) <= known + 1
                )
                settled = settled and routine and not reconsidering
        if settled:
            yield Deadline(step=step)
    raise RunawayError(f"the bots did not finish the game in {MAX_ROUNDS} rounds")


def play_out(game: Game, bots: Sequence[Bot]) -> Result:
    for command in moves(game, bots):
        game.apply(command)
    assert game.result is not None
    return game.result
