"""Players that see only their own view."""

from collections.abc import Callable, Mapping
from functools import partial

from duskmoot.bots.play import moves, play_out, turns
from duskmoot.bots.random_bot import RandomBot
from duskmoot.bots.reasoning import ReasoningBot
from duskmoot.bots.reasoning.levels import EXPERT, NOVICE
from duskmoot.bots.viewpoint import Bot, Viewpoint

BOTS: Mapping[str, Callable[[str], Bot]] = {
    "random": RandomBot,
    "novice": partial(ReasoningBot, level=NOVICE),
    "reasoning": ReasoningBot,
    "expert": partial(ReasoningBot, level=EXPERT),
}
"""Each is made from a coin: a seed that all bots of a game share and that is not the game's."""

__all__ = ["BOTS", "Bot", "RandomBot", "ReasoningBot", "Viewpoint", "moves", "play_out", "turns"]
