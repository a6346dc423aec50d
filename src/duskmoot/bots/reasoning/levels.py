"""How well the reasoning bot plays. These are all the numbers that are fitted to people's games."""

from typing import NamedTuple


class Level(NamedTuple):
    hunch: float
    """How far feelings move its choices: the spread of their logarithms."""
    herd: float
    """How it is drawn to a wagon: the logarithm of the pull of the whole table."""
    reading: float
    """How much it makes of past votes, defences and night kills, from 0 to 1."""
    loyalty: float
    """A villain's wish to vote a teammate out is divided by this."""
    nerve: float
    """The chance that a villain lies about having a power, when there is cause to, and that a
    team seizes a chance to win by voting as a block."""


NOVICE = Level(hunch=2.4, herd=6, reading=0, loyalty=3, nerve=0.2)
DEFAULT = Level(hunch=1.25, herd=3.5, reading=0.25, loyalty=5, nerve=0.9)
EXPERT = Level(hunch=0.4, herd=1.5, reading=1, loyalty=5, nerve=0.9)
