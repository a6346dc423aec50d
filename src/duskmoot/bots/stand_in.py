"""A bot that takes a seat for one step, as when its own player has given no answer."""

from collections.abc import Collection

from duskmoot.bots.reasoning import ReasoningBot
from duskmoot.bots.viewpoint import Bot, Talker, Viewpoint
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Command, Declare


class ForOneStep:
    def __init__(self, bot: Bot, step: int) -> None:
        self._bot, self._step = bot, step
        self.reconsiders = bot.reconsiders

    def move(self, viewpoint: Viewpoint) -> Command | None:
        return self._bot.move(viewpoint) if viewpoint.step == self._step else None

    def speak(self, viewpoint: Viewpoint) -> Declare | None:
        if viewpoint.step == self._step and isinstance(self._bot, Talker):
            return self._bot.speak(viewpoint)
        return None


def stand_ins(
    game: Game, seats: Collection[int], people: frozenset[int], coin: str
) -> list[tuple[Bot, Viewpoint]]:
    """The reasoning bot in these seats for the present step. It waits only for other people."""
    bot, others = ForOneStep(ReasoningBot(coin), game.step), people.difference(seats)
    return [(bot, Viewpoint(game, seat, others)) for seat in sorted(seats)]
