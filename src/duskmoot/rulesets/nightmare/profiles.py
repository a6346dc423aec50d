"""Each player's three public traits, which the newspaper's clues point at."""

from itertools import product
from math import ceil

from msgspec import field

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.model.state import Memory

CLOTHING = "scarf hat cloak boots collar gloves coat hood apron"
BELONGINGS = "lantern pipe watch stick ring keys cards flask thimble"
HABITS = "whistle limp cough nails seeds mutter ink snuff laugh"
LISTS = tuple(names.split() for names in (CLOTHING, BELONGINGS, HABITS))

PLAYERS_TO_A_TRAIT = 4


class Profiles(Memory, tag="nightmare-profiles"):
    traits: list[tuple[str, ...]] = field(default_factory=list)
    """By seat."""

    def fitting(self, trait: str) -> tuple[int, ...]:
        return tuple(seat for seat, profile in enumerate(self.traits) if trait in profile)

    def in_play(self) -> list[str]:
        return [trait for values in LISTS for trait in values if self.fitting(trait)]


def deal_profiles(players: int, dice: Dice) -> list[tuple[str, ...]]:
    """Different profiles, over which each list's values are spread as evenly as can be.

    Players are dealt in rounds that use each value once. Every round turns the second and third
    list against the first by its own pair of offsets, so no profile comes twice.
    """
    width = min(max(ceil(players / PLAYERS_TO_A_TRAIT), 2), len(LISTS[0]))
    lists = [dice.sample(values, width) for values in LISTS]
    rounds = dice.sample(product([0], range(width), range(width)), ceil(players / width))
    profiles = [
        tuple(values[(place + turn) % width] for values, turn in zip(lists, offsets, strict=True))
        for offsets in rounds
        for place in range(width)
    ]
    return dice.shuffled(profiles[:players])
