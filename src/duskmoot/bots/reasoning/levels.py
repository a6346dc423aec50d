"""How well the reasoning bot plays."""

from typing import NamedTuple


class Level(NamedTuple):
    hunch: float
    """How far a feeling moves its choices, beside the evidence."""


NOVICE = Level(hunch=4)
DEFAULT = Level(hunch=0.04)
EXPERT = Level(hunch=0.01)
