"""Dice that fall every possible way, one run after another."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from duskmoot.engine.base.chance import Dice, Luck

_T = TypeVar("_T")


class Branches(Luck):
    """Steers the draws of repeated runs of one stretch of play through all their outcomes.

    Seats of one kind are interchangeable until a draw singles one out, so a draw among seats
    tries one of each kind and gives it the weight of them all.
    """

    def __init__(self, kinds: Mapping[int, Hashable]) -> None:
        self._kinds = kinds
        self._path: list[tuple[int, int]] = []
        self._reset()

    def _reset(self) -> None:
        self.chance = Fraction(1)
        """How likely this run's draws so far are."""
        self._depth = 0
        self._singled_out: set[int] = set()
        self._drawn: dict[Hashable, Any] = {}

    def runs(self) -> Iterator[None]:
        """Play the stretch once for each item."""
        while True:
            self._reset()
            yield
            while self._path and self._path[-1][0] + 1 == self._path[-1][1]:
                self._path.pop()
            if not self._path:
                return
            taken, count = self._path.pop()
            self._path.append((taken + 1, count))

    def dice(self, seed: str, tick: int, purpose: str, seat: int | None, nth: int) -> Dice:
        return self.dice_for("game", tick, purpose, seat, nth)

    def dice_for(self, *key: Hashable) -> Dice:
        return _BranchingDice(self, key)

    def draw(self, key: Hashable, weighted: Iterable[tuple[_T, Fraction | int]]) -> _T:
        """One of the options. A key that has been drawn in this run gives the same again."""
        if key not in self._drawn:
            options = [(option, weight) for option, weight in weighted if weight]
            if self._depth == len(self._path):
                self._path.append((0, len(options)))
            option, weight = options[self._path[self._depth][0]]
            self._depth += 1
            self.chance *= Fraction(weight) / sum(weight for _, weight in options)
            self._drawn[key] = option
        drawn: _T = self._drawn[key]
        return drawn

    def pick(self, key: Hashable, options: Sequence[_T]) -> _T:
        option = self.draw(key, self._representatives(options))
        if isinstance(option, int):
            self._singled_out.add(option)
        return option

    def _representatives(self, options: Sequence[_T]) -> Iterator[tuple[_T, int]]:
        alike: dict[Hashable, list[_T]] = {}
        for place, option in enumerate(options):
            anonymous = isinstance(option, int) and option not in self._singled_out
            kind = self._kinds[option] if anonymous and isinstance(option, int) else place
            alike.setdefault(kind, []).append(option)
        yield from ((group[0], len(group)) for group in alike.values())


class _BranchingDice(Dice):
    def __init__(self, branches: Branches, key: Hashable) -> None:
        self._branches = branches
        self._name = key
        self._count = 0

    def _next(self) -> Hashable:
        self._count += 1
        return self._name, self._count

    def below(self, bound: int) -> int:
        return self._branches.draw(self._next(), ((number, 1) for number in range(bound)))

    def pick(self, options: Sequence[_T]) -> _T:
        return self._branches.pick(self._next(), options)

    def hits(self, percent: int) -> bool:
        return self._branches.draw(self._next(), ((True, percent), (False, 100 - percent)))

    def weighted(self, weights: Mapping[_T, float]) -> _T:
        exact = ((option, Fraction(str(weight))) for option, weight in weights.items())
        return self._branches.draw(self._next(), exact)

    def sample(self, options: Iterable[_T], count: int) -> list[_T]:
        left, taken = list(options), list[_T]()
        while left and len(taken) < count:
            taken.append(self.pick(left))
            left.remove(taken[-1])
        return taken
