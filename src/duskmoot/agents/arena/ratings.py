"""Ratings from games between mixed teams: a Bradley-Terry model with a term for each side.

A side's strength is its own advantage plus the mean rating of its seats, and its chance to win is
in proportion to the exponential of that. So a rating is in log-odds: a team of an agent rated 1
has 2.7 times the odds of an average team on the same side.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import NormalDist
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from duskmoot.agents.arena.results import GameResult, SeatResult
from duskmoot.lab.estimates import Estimate

_K = TypeVar("_K", bound=Hashable)
_Array = NDArray[np.float64]

PRIOR_DEVIATION = 2.0
"""It keeps the rating of an agent that has never lost finite, and is soon outweighed."""
_Z = NormalDist().inv_cdf(0.975)
_MOST_STEPS = 200


def overall(results: Iterable[GameResult], agents: Sequence[str]) -> dict[str, Estimate]:
    """They add up to 0. The intervals are 95%."""
    return _fit(results, lambda seat: seat.agent, [agents])


def by_side(results: Sequence[GameResult]) -> dict[tuple[str, str], Estimate]:
    """By side and agent. Those of one side add up to 0."""
    held = sorted({(seat.side, seat.agent) for result in results for seat in result.seats})
    groups = [[pair for pair in held if pair[0] == side] for side in dict(held)]
    return _fit(results, lambda seat: (seat.side, seat.agent), groups)


def _fit(
    results: Iterable[GameResult], key: Callable[[SeatResult], _K], groups: Sequence[Sequence[_K]]
) -> dict[_K, Estimate]:
    rated = {each: n for n, each in enumerate(each for group in groups for each in group)}
    games = Counter(filter(None, (_teams(result, lambda s: rated[key(s)]) for result in results)))
    sides = sorted({side for teams in games for side, _, _ in teams})
    size = len(rated) + len(sides)
    tables = []
    for teams, times in sorted(games.items()):
        makeup = np.zeros((len(teams), size))
        for row, (side, members, _) in zip(makeup, teams, strict=True):
            np.add.at(row, list(members), 1 / len(members))
            row[len(rated) + sides.index(side)] = 1
        won = np.array([share for _, _, share in teams])
        tables.append((makeup, won / won.sum(), times))
    best, covariance = _most_likely(tables, size)
    estimates = {}
    for group in groups:
        places = [rated[each] for each in group]
        for each in group:
            # Only differences are known, so each is set against the mean of its group.
            contrast = np.zeros(size)
            contrast[places] = -1 / len(group)
            contrast[rated[each]] += 1
            value = float(contrast @ best)
            margin = _Z * float(np.sqrt(contrast @ covariance @ contrast))
            estimates[each] = Estimate(value, value - margin, value + margin)
    return estimates


def _teams(
    result: GameResult, place: Callable[[SeatResult], int]
) -> tuple[tuple[str, tuple[int, ...], float], ...]:
    """Each side as it was dealt, with its members and the share of them that won.

    A draw says nothing, and has none.
    """
    sides: dict[str, list[SeatResult]] = {}
    for seat in result.seats if any(seat.won for seat in result.seats) else ():
        sides.setdefault(seat.side, []).append(seat)
    return tuple(
        (side, tuple(sorted(map(place, seats))), sum(seat.won for seat in seats) / len(seats))
        for side, seats in sorted(sides.items())
    )


def _most_likely(tables: Sequence[tuple[_Array, _Array, int]], size: int) -> tuple[_Array, _Array]:
    """By Newton's method. The covariance is that of the normal curve at the peak."""
    point, prior = np.zeros(size), np.eye(size) / PRIOR_DEVIATION**2
    for _ in range(_MOST_STEPS):
        slope, curvature = -prior @ point, prior.copy()
        for makeup, won, times in tables:
            strength = makeup @ point
            chance = np.exp(strength - np.logaddexp.reduce(strength))
            centred = makeup - chance @ makeup
            slope += times * (won - chance) @ makeup
            curvature += times * (centred.T * chance) @ centred
        step = np.linalg.solve(curvature, slope)
        longest = float(np.abs(step).max(initial=0))
        point += step / max(1, longest)
        if longest < 1e-9:
            break
    return point, np.linalg.inv(curvature).astype(np.float64)
