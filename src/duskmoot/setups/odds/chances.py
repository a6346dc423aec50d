"""Each role's exact chance of being dealt at all.

Draws affect one another through unique roles and pools, so the calculation follows every way in
which those can be used up. Roles that all draws treat alike are counted together as one kind,
which keeps the ways few.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from duskmoot.setups.odds.draws import Draw, DrawPlan

MAX_STEPS = 500_000
_LEEWAY = 3
"""Each kind takes a pass of like cost, so one that takes this many times its share is hopeless."""

_Taken = tuple[int, ...]
"""For each kind that can run out, how much of it is gone."""


class TooManyWaysError(Exception):
    """The draws are too entangled to follow in reasonable time."""


@dataclass(frozen=True)
class _Kind:
    names: tuple[str, ...]
    once: bool


def exact_chances(plan: DrawPlan) -> dict[str, float]:
    ways = _Ways(plan)
    dealt = ways.chance_without(None)
    chances: dict[str, float] = {}
    for kind in ways.kinds:
        chances |= dict.fromkeys(kind.names, 1 - ways.chance_without(kind.names[0]) / dealt)
    return {name: chances[name] for name in plan.names}


def _kinds(plan: DrawPlan) -> list[_Kind]:
    alike: dict[tuple[bool, object], list[str]] = defaultdict(list)
    for name in plan.names:
        draws = [draw for draw in plan.draws if name in draw.names]
        lone_ticket = len(draws) == 1 and draws[0].pool and draws[0].weights[name] == 1
        once = name in plan.unique or lone_ticket
        apart = any((d.pool and not once) or (d.keep and d.keep.role == name) for d in draws)
        alike[once, name if apart else tuple(d.weights.get(name) for d in plan.draws)].append(name)
    return [_Kind(tuple(names), once) for (once, _), names in alike.items()]


class _Ways:
    def __init__(self, plan: DrawPlan) -> None:
        self._plan = plan
        self._steps = self._passes = 0
        self.kinds = _kinds(plan)

    def chance_without(self, absent: str | None) -> float:
        """The chance that every draw succeeds, and that none yields the absent role."""
        self._passes += 1
        allowed = MAX_STEPS * min(1, _LEEWAY * self._passes / (len(self.kinds) + 1))
        ways: dict[_Taken, float] = {(0,) * len(self.kinds): 1.0}
        for draw in self._plan.draws:
            offered = [(at, k) for at, k in enumerate(self.kinds) if k.names[0] in draw.weights]
            for _ in range(draw.count):
                self._steps += len(ways) * len(offered)
                if self._steps > allowed:
                    raise TooManyWaysError
                before, ways = ways, defaultdict(float)
                for taken, chance in before.items():
                    for after, share in _outcomes(draw, offered, taken, absent):
                        ways[after] += chance * share
            ways = self._with_pools_refilled(ways)
        return sum(ways.values())

    def _with_pools_refilled(self, ways: dict[_Taken, float]) -> dict[_Taken, float]:
        merged: dict[_Taken, float] = defaultdict(float)
        for taken, chance in ways.items():
            merged[tuple(n * kind.once for n, kind in zip(taken, self.kinds, strict=True))] += (
                chance
            )
        return merged


def _outcomes(
    draw: Draw, offered: list[tuple[int, _Kind]], taken: _Taken, absent: str | None
) -> Iterator[tuple[_Taken, float]]:
    """Where one draw can lead without yielding the absent role, each way with its chance."""
    total = 0.0
    allowed = []
    for at, kind in offered:
        each, members = draw.weights[kind.names[0]], len(kind.names)
        if kind.once:
            members -= taken[at]
        elif draw.pool:
            each -= taken[at]
        total += each * members
        runs_out = kind.once or draw.pool
        after = (*taken[:at], taken[at] + 1, *taken[at + 1 :]) if runs_out else taken
        allowed.append((after, each * (members - (absent == kind.names[0]))))
    drawn = 1.0
    if draw.keep:
        drawn = 1 - draw.keep.percent / 100 if total else 0
        if draw.keep.role != absent:
            yield taken, 1 - drawn
    for after, weight in allowed:
        if weight > 0:
            yield after, drawn * weight / total
