"""How likely each player is to be a villain, given what has been seen and said.

There are too many ways to seat the villains to go through them. So each player has one number,
the odds of being a villain, and evidence about several players passes messages between theirs.
"""

from math import exp, log
from typing import NamedTuple

_SURE = 1e9
_SWEEPS = 6
_CLOSE_ENOUGH = 0.02
"""Of a villain."""
_LONGEST_STRIDE = 3.0


class Likelihood(NamedTuple):
    """How likely an observation of a player is if they are a villain, and if they are not."""

    villain: float
    friend: float

    @property
    def ratio(self) -> float:
        """Never quite 0 or infinite, since some disguises are not known in advance."""
        allowance = 0.002 * (self.villain + self.friend) or 1
        return (self.villain + allowance) / (self.friend + allowance)


class Tie(NamedTuple):
    """How likely an observation of two players is, by which of them are villains."""

    neither: float
    second: float
    first: float
    both: float


class Quota(NamedTuple):
    """How many of some players are villains."""

    seats: tuple[int, ...]
    fewest: float
    most: float


class Evidence:
    def __init__(self) -> None:
        self.settled: dict[int, bool] = {}
        """Whether a player is a villain, where that is known."""
        self.roles: dict[int, str] = {}
        self.ratios: dict[int, float] = {}
        self.ties: list[tuple[int, int, Tie]] = []
        self.quotas: list[Quota] = []

    def weigh(self, seat: int, ratio: float) -> None:
        self.ratios[seat] = self.ratios.get(seat, 1) * ratio


def suspicions(prior: list[float], floors: dict[int, float], *sources: Evidence) -> list[float]:
    """Each player's chance of being a villain. Of two certainties, the later source's counts.

    `floors` are odds that no evidence can go below, for players who may have changed sides.
    """
    odds = list(prior)
    settled: dict[int, bool] = {}
    for source in sources:
        settled |= source.settled
        for seat, ratio in source.ratios.items():
            odds[seat] *= ratio
    for seat, villain in settled.items():
        odds[seat] = _SURE if villain else 1 / _SURE
    for seat, floor in floors.items():
        odds[seat] += floor
        if settled.get(seat) is False:
            del settled[seat]
    links = _links(sources)
    quotas = [_open_part(quota, settled) for source in sources for quota in source.quotas]
    for _ in range(_SWEEPS):
        for link in links:
            link.pass_messages(odds)
        moved = [_meet(quota, odds) for quota in quotas]
        if not (links or any(moved)):
            break
    return [each / (1 + each) for each in odds]


class _Link:
    """All the ties between two players, with what each last heard of the other through them."""

    __slots__ = ("first", "heard", "second", "tie")

    def __init__(self, first: int, second: int, tie: Tie) -> None:
        self.first, self.second, self.tie = first, second, tie
        self.heard = (1.0, 1.0)

    def pass_messages(self, odds: list[float]) -> None:
        neither, second, first, both = self.tie
        one, other = odds[self.first] / self.heard[0], odds[self.second] / self.heard[1]
        to_one = (first + both * other) / (neither + second * other)
        to_other = (second + both * one) / (neither + first * one)
        self.heard = (to_one, to_other)
        odds[self.first], odds[self.second] = one * to_one, other * to_other


def _links(sources: tuple[Evidence, ...]) -> list[_Link]:
    """Two links between the same players would count each other's news twice."""
    links: dict[tuple[int, int], _Link] = {}
    for source in sources:
        for first, second, tie in source.ties:
            if first > second:
                first, second = second, first
                tie = Tie(tie.neither, tie.first, tie.second, tie.both)
            if link := links.get((first, second)):
                link.tie = Tie(*[a * b for a, b in zip(link.tie, tie, strict=True)])
            else:
                links[first, second] = _Link(first, second, tie)
    return list(links.values())


def _open_part(quota: Quota, settled: dict[int, bool]) -> Quota:
    seats = tuple([seat for seat in quota.seats if seat not in settled])
    found = len([seat for seat in quota.seats if settled.get(seat)])
    return Quota(seats, min(quota.fewest - found, len(seats)), max(quota.most - found, 0))


def _meet(quota: Quota, odds: list[float]) -> bool:
    """Scale the odds of its players towards the quota, by one step of Newton's method."""
    expected = spread = 1e-9
    for seat in quota.seats:
        chance = odds[seat] / (1 + odds[seat])
        expected += chance
        spread += chance * (1 - chance)
    wanted = min(max(expected, quota.fewest), quota.most)
    if abs(wanted - expected) < _CLOSE_ENOUGH:
        return False
    stride = log((wanted + 1e-3) / expected) * expected / spread
    scale = exp(max(-_LONGEST_STRIDE, min(stride, _LONGEST_STRIDE)))
    for seat in quota.seats:
        odds[seat] *= scale
    return True
