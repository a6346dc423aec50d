"""The most lopsided casts that a plan can deal.

Giving roles to draws is a matching problem. Roles are matched in order of preference, and one
that is matched may move to another draw but is never dropped, so the result is a true extreme.
"""

from collections.abc import Collection
from itertools import chain

from duskmoot.setups.odds.draws import DrawPlan


def extreme(plan: DrawPlan, *favoured: Collection[str], including: str | None = None) -> list[str]:
    """A cast with as many of the first favoured roles as can be, then of the second, and so on.

    It is shorter than the plan if no full cast exists.
    """
    matching = _Matching(plan)
    if including in plan.offers:
        matching.add(str(including))
    preferred = (name for tier in favoured for name in plan.names if name in tier)
    for name in chain(preferred, plan.names):
        while len(matching.cast) < plan.size and matching.add(name):
            pass
        if len(matching.cast) == plan.size:
            break
    return sorted(matching.cast)


def span(plan: DrawPlan, roles: Collection[str]) -> tuple[int, int]:
    """The fewest and the most seats that these roles can hold together."""
    fewest, most = extreme(plan, others(plan, roles)), extreme(plan, roles)
    return sum(name in roles for name in fewest), sum(name in roles for name in most)


def copies(plan: DrawPlan, role: str) -> tuple[int, int]:
    """The span of one role. Where nothing can run out, each draw decides for itself."""
    if not plan.contested and not any(draw.keep for draw in plan.draws):
        draws = [(plan.draws[at], most) for at, most in plan.offers.get(role, ())]
        return sum(draw.forced(role) for draw, _ in draws), sum(most for _, most in draws)
    return span(plan, {role})


def others(plan: DrawPlan, roles: Collection[str]) -> set[str]:
    return set(plan.names).difference(roles)


class _Matching:
    def __init__(self, plan: DrawPlan) -> None:
        self._plan = plan
        self._given: list[dict[str, int]] = [{} for _ in plan.draws]
        self._room = [draw.count for draw in plan.draws]
        self.cast: list[str] = []

    def add(self, name: str) -> bool:
        if name in self._plan.unique and name in self.cast:
            return False
        placed = self._place(name, set(), {name})
        if placed:
            self.cast.append(name)
        return placed

    def _place(self, name: str, tried: set[int], moved: set[str]) -> bool:
        """Give the role to a draw with room, or to a full one whose own role can go elsewhere."""
        offering = [
            at for at, most in self._plan.offers[name] if self._given[at].get(name, 0) < most
        ]
        for at in offering:
            if self._room[at]:
                self._room[at] -= 1
                self._given[at][name] = self._given[at].get(name, 0) + 1
                return True
        for at in offering:
            if at in tried:
                continue
            tried.add(at)
            given = self._given[at]
            for other in [other for other in given if given[other] and other not in moved]:
                moved.add(other)
                if self._place(other, tried, moved):
                    given[other] -= 1
                    given[name] = given.get(name, 0) + 1
                    return True
        return False
