"""A tally with its sets looked up: the draws that make a cast."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from duskmoot.engine.base.chance import Dice


class Keep(NamedTuple):
    """A role that a seat keeps at some chance, and also when nothing is left to draw."""

    role: str
    percent: int


@dataclass(frozen=True)
class Draw:
    weights: Mapping[str, float]
    """All above zero."""
    count: int
    pool: bool = False
    """The weights are tickets, and a drawn ticket is not put back."""
    keep: Keep | None = None

    @cached_property
    def names(self) -> tuple[str, ...]:
        return (*self.weights, self.keep.role) if self.keep else tuple(self.weights)

    def most(self, name: str) -> int:
        """How often it can yield one of its names."""
        return min(self.count, int(self.weights[name])) if self.pool else self.count

    def forced(self, name: str) -> int:
        """How often it has nothing else to yield."""
        return max(0, self.count - sum(self.most(other) for other in self.names if other != name))


@dataclass(frozen=True)
class DrawPlan:
    draws: tuple[Draw, ...]
    """In the order in which they are made."""
    unique: frozenset[str] = frozenset()

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Everything that some draw holds."""
        return tuple(dict.fromkeys(name for draw in self.draws for name in draw.names))

    @cached_property
    def size(self) -> int:
        return sum(draw.count for draw in self.draws)

    @cached_property
    def offers(self) -> dict[str, list[tuple[int, int]]]:
        """For each name, the draws that hold it, with how often each can yield it."""
        found: dict[str, list[tuple[int, int]]] = {name: [] for name in self.names}
        for at, draw in enumerate(self.draws):
            for name in draw.names:
                found[name].append((at, draw.most(name)))
        return found

    def roll(self, dice: Dice) -> list[str] | None:
        """One cast, or `None` where the unique roles drawn first leave a later draw nothing."""
        cast: list[str] = []
        taken: set[str] = set()
        for draw in self.draws:
            left = {name: weight for name, weight in draw.weights.items() if name not in taken}
            for _ in range(draw.count):
                if draw.keep and (not left or dice.hits(draw.keep.percent)):
                    cast.append(draw.keep.role)
                    continue
                if not left:
                    return None
                name = dice.weighted(left) if len(left) > 1 else next(iter(left))
                cast.append(name)
                left[name] -= draw.pool
                if name in self.unique:
                    taken.add(name)
                if name in taken or not left[name]:
                    del left[name]
        return cast

    @cached_property
    def contested(self) -> list[str]:
        """The unique roles that more than one draw might yield."""
        return [
            name
            for name, offers in self.offers.items()
            if name in self.unique and sum(n for at, n in offers if not self.draws[at].keep) > 1
        ]
