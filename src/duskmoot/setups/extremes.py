"""The most lopsided casts that a plan can deal.

Giving roles to draws is a matching problem. Roles are matched in order of preference, and one
that is matched may move to another draw but is never dropped, so the result is a true extreme.
"""

from collections import Counter
from collections.abc import Collection

from duskmoot.setups.draws import Plan


def extreme(plan: Plan, *favoured: Collection[str], including: str | None = None) -> list[str]:
    """A cast with as many of the first favoured roles as can be, then of the second, and so on.

    It is shorter than the plan if no full cast exists.
    """
    matching = _Matching(plan)
    if including is not None:
        matching.add(including)
    preferred = [name for tier in favoured for name in plan.names if name in tier]
    for name in dict.fromkeys([*preferred, *plan.names]):
        while len(matching.cast) < plan.size and matching.add(name):
            pass
    return sorted(matching.cast)


def span(plan: Plan, roles: Collection[str]) -> tuple[int, int]:
    """The fewest and the most seats that these roles can hold together."""
    fewest, most = extreme(plan, others(plan, roles)), extreme(plan, roles)
    return sum(name in roles for name in fewest), sum(name in roles for name in most)


def others(plan: Plan, roles: Collection[str]) -> set[str]:
    return set(plan.names).difference(roles)


class _Matching:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._given: list[Counter[str]] = [Counter() for _ in plan.draws]
        self.cast: list[str] = []

    def add(self, name: str) -> bool:
        if name in self._plan.unique and name in self.cast:
            return False
        placed = self._place(name, set(), {name})
        if placed:
            self.cast.append(name)
        return placed

    def _place(self, name: str, tried: set[int], moving: set[str]) -> bool:
        """Give the role to a draw with room, or to a full one whose own role can go elsewhere."""
        offering = [at for at in range(len(self._given)) if self._offers(at, name)]
        for at in offering:
            if self._given[at].total() < self._plan.draws[at].count:
                self._given[at][name] += 1
                return True
        for at in offering:
            if at in tried:
                continue
            tried.add(at)
            for other in +self._given[at]:
                if other not in moving and self._place(other, tried, moving | {other}):
                    self._given[at].update({other: -1, name: 1})
                    return True
        return False

    def _offers(self, at: int, name: str) -> bool:
        draw = self._plan.draws[at]
        if draw.pool:
            return self._given[at][name] < draw.weights.get(name, 0)
        return name in draw.weights or (draw.keep is not None and name == draw.keep.role)
