"""Chance, derived from one seed.

Every draw hashes the seed with its own key, so no draw can shift another, and the results are the
same on every Python.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from hashlib import blake2b, sha256
from operator import add
from typing import TypeVar

_T = TypeVar("_T")
_FRACTION_BITS = 53
_FRESH_HASH = blake2b(digest_size=16).copy


def seed_hash(seed: str) -> str:
    """What is published at the deal: the SHA-256 of the seed's UTF-8 text."""
    return sha256(seed.encode()).hexdigest()


class Dice:
    """A stream of draws for one purpose."""

    def __init__(self, *key: object) -> None:
        self._key = "|".join(map(str, key))
        self._drawn = 0

    def below(self, bound: int) -> int:
        self._drawn += 1
        if bound == 1:
            return 0
        hashed = _FRESH_HASH()
        hashed.update(f"{self._key}|{self._drawn}".encode())
        return int.from_bytes(hashed.digest()) % bound

    def pick(self, options: Sequence[_T]) -> _T:
        return options[self.below(len(options))]

    def hits(self, percent: int) -> bool:
        return self.below(100) < percent

    def weighted(self, weights: Mapping[_T, float]) -> _T:
        """One key, in proportion to its weight. None may be negative, and not all may be zero."""
        # Not `sum`, which rounds floats differently from Python 3.12 on.
        total = reduce(add, weights.values(), 0.0)
        point = self.below(1 << _FRACTION_BITS) / (1 << _FRACTION_BITS) * total
        for option, weight in weights.items():
            point -= weight
            if point < 0:
                return option
        return [option for option, weight in weights.items() if weight > 0][-1]

    def sample(self, options: Iterable[_T], count: int) -> list[_T]:
        """Up to `count` different options, in random order."""
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]

    def shuffled(self, options: Iterable[_T]) -> list[_T]:
        left = list(options)
        return self.sample(left, len(left))


class Luck:
    """Where a game gets its dice. Scripts replace it to fix a roll, the solver to try them all."""

    def dice(self, seed: str, tick: int, purpose: str, seat: int | None, nth: int) -> Dice:
        return Dice(seed, tick, purpose, seat, nth)
