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
    """The chance that a villain lies about having a power, when there is cause to."""


NOVICE = Level(hunch=1.8, herd=6, reading=0, loyalty=2.5, nerve=0.4)
DEFAULT = Level(hunch=0.9, herd=2.3, reading=1, loyalty=1.2, nerve=0.5)
EXPERT = Level(hunch=0.35, herd=1.2, reading=1, loyalty=1.15, nerve=0.5)
