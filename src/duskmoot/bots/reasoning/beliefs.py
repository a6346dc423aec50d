"""How likely each player is to be a villain, given what has been seen and said.

There are too many ways to seat the villains to go through them. So each player has one number,
the odds of being a villain, and evidence about several players passes messages between theirs.
"""

from itertools import pairwise
from math import prod
from typing import NamedTuple

_SURE = 1e9
_FIRM = 1e4
"""The longest odds short of certainty, however much is heaped up."""
_BROKEN = 1e-5
"""The weight of a seating that breaks a quota. A cover or a conversion can bring that about."""
_SWEEPS = 2
_LONG = 2.0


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
    fewest: int
    most: int


class Evidence:
    def __init__(self) -> None:
        self.settled: dict[int, bool] = {}
        """Whether a player is a villain, where that is known."""
        self.roles: dict[int, str] = {}
        self.ratios: dict[int, float] = {}
        self.ties: list[tuple[int, int, Tie]] = []
        self.quotas: list[Quota] = []

    def is_only_about(self, seat: int) -> bool:
        named = {*self.settled, *self.roles, *self.ratios}
        return named <= {seat} and not (self.ties or self.quotas)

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
            odds[seat] = min(max(odds[seat] * ratio, 1 / _FIRM), _FIRM)
    for seat, villain in settled.items():
        odds[seat] = _SURE if villain else 1 / _SURE
    for seat, floor in floors.items():
        odds[seat] += floor
        if settled.get(seat) is False:
            del settled[seat]
    counts = [_Count(quota, settled) for source in sources for quota in source.quotas]
    factors: list[_Link | _Count] = [
        *_links(sources),
        *[count for count in counts if count.steps],
    ]
    for _ in range(_SWEEPS if len(factors) > 1 else 1):
        for factor in factors:
            factor.pass_messages(odds)
    return [each / (1 + each) for each in odds]


def clearing(chances: list[float], seat: int) -> list[float]:
    """The same chances for a player who only knows that they are no villain themself.

    Their share goes to the others, most of it to those who are most in doubt.
    """
    doubts = [chance * (1 - chance) for chance in chances]
    share = min(1, chances[seat] / (sum(doubts) - doubts[seat] + 1e-9))
    cleared = [chance + share * doubt for chance, doubt in zip(chances, doubts, strict=True)]
    cleared[seat] = 0
    return cleared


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


class _Count:
    """A quota on those of its players who are not settled, and what each last heard through it."""

    __slots__ = ("beyond", "heard", "seats", "steps")

    def __init__(self, quota: Quota, settled: dict[int, bool]) -> None:
        self.seats = [seat for seat in quota.seats if seat not in settled]
        found = len([seat for seat in quota.seats if settled.get(seat)])
        fewest, most = max(0, quota.fewest - found), max(0, quota.most - found)
        weights = [_BROKEN] * fewest + [1.0]
        if most < len(self.seats):
            weights += [1.0] * (most - fewest) + [_BROKEN]
        self.beyond = weights[-1]
        """The weight of a seating with more villains than `steps` goes up to."""
        self.steps = list(pairwise([weight - self.beyond for weight in weights]))
        """For 0, 1, 2... other villains: the further weight without one more, and with."""
        self.heard = [1.0] * len(self.seats)

    def pass_messages(self, odds: list[float]) -> None:
        """For each player, weigh all ways to fill the quota with them against all ways without."""
        own = [odds[seat] / self.heard[at] for at, seat in enumerate(self.seats)]
        ways = _ways(own, len(self.steps))
        rest = self.beyond * prod([1 + each for each in own])
        for at, each in enumerate(own):
            without = with_them = rest / (1 + each)
            # Taking a player back out of the sums is quick, but long odds would drown the others.
            sums, share = ways, each
            if each > _LONG:
                sums, share = _ways(own[:at] + own[at + 1 :], len(ways)), 0.0
            others = 0.0
            for count, (as_many, one_more) in enumerate(self.steps):
                others = sums[count] - share * others
                without += as_many * others
                with_them += one_more * others
            self.heard[at] = with_them / without
            odds[self.seats[at]] = each * with_them / without


def _ways(odds: list[float], counts: int) -> list[float]:
    """The weight of all seatings with 0, 1, 2... villains."""
    ways = [1.0] + [0.0] * (counts - 1)
    downward = range(counts - 1, 0, -1)
    for each in odds:
        for count in downward:
            ways[count] += each * ways[count - 1]
    return ways
