"""Who sits where in each game, so that luck cancels.

Games come in sets of one for each agent. A set shares its deal and its lots, and in it every agent
holds every seat, and so every card, exactly once. A game follows from its number alone.
"""

from typing import NamedTuple

from duskmoot.agents.arena.file import Arena
from duskmoot.engine.base.chance import Dice


class Pairing(NamedTuple):
    seed: str
    agents: list[str]
    """By seat."""


def pairing(arena: Arena, number: int) -> Pairing:
    """Games are numbered from 1."""
    count = len(arena.agents)
    in_set, shift = divmod(number - 1, count)
    seed = f"{arena.seed}/{arena.players}/{in_set}"
    order = Dice(seed, "agents").shuffled(sorted(arena.agents))
    places = Dice(seed, "seats").shuffled(range(arena.players))
    return Pairing(seed, [order[(place + shift) % count] for place in places])
