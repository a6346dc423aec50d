"""Dice that a script has fixed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from duskmoot.documents import Node
from duskmoot.engine.base.chance import Dice, Luck
from duskmoot.engine.base.spelling import fold

_T = TypeVar("_T")


@dataclass(frozen=True)
class Fix:
    purpose: str
    seat: int | None
    value: Node
    value_as_seat: int | None


class FixedLuck(Luck):
    """Each fix decides the next draw for its purpose. All other draws come from the seed."""

    def __init__(self, fixes: Iterable[Fix] = ()) -> None:
        self.fixes = list(fixes)

    def dice(self, seed: str, tick: int, purpose: str, seat: int | None, nth: int) -> Dice:
        return _FixedDice(self, purpose, seat, (seed, tick, purpose, seat, nth))

    def take(self, purpose: str, seat: int | None) -> Fix | None:
        for fix in self.fixes:
            if fold(fix.purpose) == fold(purpose) and fix.seat in (None, seat):
                self.fixes.remove(fix)
                return fix
        return None


class _FixedDice(Dice):
    def __init__(
        self, luck: FixedLuck, purpose: str, seat: int | None, key: tuple[object, ...]
    ) -> None:
        super().__init__(*key)
        self._take = partial(luck.take, purpose, seat)

    def hits(self, percent: int) -> bool:
        fix = self._take()
        if fix is None:
            return super().hits(percent)
        possible = ["hit"] * (percent > 0) + ["miss"] * (percent < 100)
        return _chosen(fix, possible) == "hit"

    def pick(self, options: Sequence[_T]) -> _T:
        fix = self._take()
        return super().pick(options) if fix is None else _chosen(fix, options)

    def weighted(self, weights: Mapping[_T, float]) -> _T:
        fix = self._take()
        if fix is None:
            return super().weighted(weights)
        return _chosen(fix, [option for option, weight in weights.items() if weight > 0])

    def sample(self, options: Iterable[_T], count: int) -> list[_T]:
        left, fixed = list(options), list[_T]()
        while left and len(fixed) < count and (fix := self._take()):
            fixed.append(_chosen(fix, left))
            left.remove(fixed[-1])
        return fixed + super().sample(left, count - len(fixed))


def _chosen(fix: Fix, options: Sequence[_T]) -> _T:
    for option in options:
        identity = getattr(option, "id", option)
        if type(identity) is int:
            if identity == fix.value_as_seat:
                return option
        elif fold(str(identity)) == fold(fix.value.text()):
            return option
    raise fix.value.error(f"the draw for {fix.purpose} cannot give {fix.value.text()!r}")
