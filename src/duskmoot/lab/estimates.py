"""Estimates with their 95% intervals."""

from collections.abc import Mapping
from math import hypot, sqrt
from statistics import NormalDist

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


def rate(hits: int, trials: int) -> Estimate:
    """Wilson's score interval, which stays sound near 0 and 1."""
    if trials == 0:
        return Estimate(0, 0, 1)
    share, weight = hits / trials, _Z**2 / trials
    centre = (share + weight / 2) / (1 + weight)
    spread = _Z * sqrt((share * (1 - share) + weight / 4) / trials) / (1 + weight)
    return Estimate(share, max(0.0, centre - spread), min(1.0, centre + spread))


def difference(first: Estimate, second: Estimate) -> Estimate:
    """Newcombe's interval for the difference of two rates."""
    gap = first.value - second.value
    below = hypot(first.value - first.low, second.high - second.value)
    above = hypot(first.high - first.value, second.value - second.low)
    return Estimate(gap, gap - below, gap + above)


def mean(histogram: Mapping[int, int]) -> Estimate:
    count = sum(histogram.values())
    if count == 0:
        return Estimate(0, 0, 0)
    average = sum(value * times for value, times in histogram.items()) / count
    squares = sum(times * (value - average) ** 2 for value, times in sorted(histogram.items()))
    spread = _Z * sqrt(squares / max(1, count - 1) / count)
    return Estimate(average, average - spread, average + spread)
