"""How likely each player is to be a villain, given what has been seen and said.

There are too many ways to seat the villains to go through them. So each player has one number,
the odds of being a villain, and evidence about several players passes messages between theirs.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, filterfalse, pairwise, repeat
from math import prod
from operator import add, mul
from typing import NamedTuple

_SURE = 1e9
_FIRM = 1e4
"""The longest odds short of certainty, however much is heaped up."""
_BROKEN = 1e-5
"""The weight of a seating that breaks a quota. A cover or a conversion can bring that about."""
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
    __slots__ = ("quotas", "ratios", "roles", "settled", "ties")

    def __init__(self) -> None:
        self.settled: dict[int, bool] = {}
        """Whether a player is a villain, where that is known."""
        self.roles: dict[int, str] = {}
        self.ratios: dict[int, float] = {}
        self.ties: list[tuple[int, int, Tie]] = []
        self.quotas: list[Quota] = []

    def copy(self) -> "Evidence":
        other = Evidence()
        other.settled, other.roles, other.ratios = {**self.settled}, {**self.roles}, {**self.ratios}
        other.ties, other.quotas = [*self.ties], [*self.quotas]
        return other

    def is_only_about(self, seat: int) -> bool:
        about = {seat, *self.settled, *self.roles, *self.ratios}
        return len(about) == 1 and not (self.ties or self.quotas)

    def weigh(self, seat: int, ratio: float) -> None:
        self.ratios[seat] = self.ratios.get(seat, 1) * ratio


def suspicions(prior: list[float], floors: dict[int, float], *sources: Evidence) -> list[float]:
    """Each player's chance of being a villain. Of two certainties, the later source's counts.

    `floors` are odds that no evidence can go below, for players who may have changed sides.
    """
    odds = list(prior)
    settled: dict[int, bool] = {}
    quotas: list[Quota] = []
    ties: list[tuple[int, int, Tie]] = []
    for source in sources:
        settled |= source.settled
        quotas += source.quotas
        ties += source.ties
        for seat, ratio in source.ratios.items():
            each = odds[seat] * ratio
            odds[seat] = _FIRM if each > _FIRM else 1 / _FIRM if each < 1 / _FIRM else each
    for seat, villain in settled.items():
        odds[seat] = _SURE if villain else 1 / _SURE
    for seat, floor in floors.items():
        odds[seat] += floor
        if settled.get(seat) is False:
            del settled[seat]
    links = _links(ties) if ties else []
    # Links are cheap, and quotas dear. The last quota has heard all the others already.
    _pass_along(links + links[:-1], odds)
    counts = [*_counts(quotas, settled)]
    for count in counts + counts[:-1]:
        count.pass_messages(odds)
    _pass_along(links, odds)
    return [each / (1 + each) for each in odds]


def clearing(chances: list[float], seat: int) -> list[float]:
    """The same chances for a player who only knows that they are no villain themself.

    Their share goes to the others, most of it to those who are most in doubt.
    """
    own = chances[seat]
    doubt = sum(chances) - sum(map(mul, chances, chances)) - own * (1 - own)
    share = min(1, own / (doubt + 1e-9))
    cleared = [chance + share * chance * (1 - chance) for chance in chances]
    cleared[seat] = 0
    return cleared


_Link = tuple[int, int, Tie, list[float]]
"""All the ties between two players, with what each last heard of the other through them."""


def _links(ties: list[tuple[int, int, Tie]]) -> list[_Link]:
    """Two links between the same players would count each other's news twice."""
    joint: dict[tuple[int, int], Tie] = {}
    for one, other, tie in ties:
        if (other, one) in joint:
            turned = tie.neither, tie.first, tie.second, tie.both
            joint[other, one] = Tie(*map(mul, joint[other, one], turned))
        elif (one, other) in joint:
            joint[one, other] = Tie(*map(mul, joint[one, other], tie))
        else:
            joint[one, other] = tie
    return [(one, other, tie, [1.0, 1.0]) for (one, other), tie in joint.items()]


def _pass_along(links: list[_Link], odds: list[float]) -> None:
    for left, right, (neither, second, first, both), heard in links:
        one, other = odds[left] / heard[0], odds[right] / heard[1]
        heard[0] = to_one = (first + both * other) / (neither + second * other)
        heard[1] = to_other = (second + both * one) / (neither + first * one)
        odds[left], odds[right] = one * to_one, other * to_other


class _Count:
    """A quota on players who are not settled, and what each last heard through it."""

    __slots__ = ("fewest", "heard", "most", "seats")

    def __init__(self, seats: tuple[int, ...], fewest: int, most: int) -> None:
        self.seats, self.fewest, self.most = seats, fewest, most
        self.heard: dict[int, float] = {}

    def pass_messages(self, odds: list[float]) -> None:
        heard = self.heard
        for seat, message in heard.items():
            odds[seat] /= message
        own = tuple(sorted(map(odds.__getitem__, self.seats)))
        messages = _messages(own, self.fewest, self.most)
        for seat in self.seats:
            heard[seat] = message = messages[odds[seat]]
            odds[seat] *= message


def _counts(quotas: list[Quota], settled: dict[int, bool]) -> Iterator[_Count]:
    """The quotas that still limit anything."""
    for seats, fewest, most in quotas:
        unsettled, found = seats, 0
        if settled:
            unsettled = tuple(filterfalse(settled.__contains__, seats))
            found = sum(filter(None, map(settled.get, seats)))
        if unsettled and (fewest > found or most - found < len(unsettled)):
            yield _Count(unsettled, max(0, fewest - found), max(0, most - found))


@lru_cache(maxsize=4096)
def _messages(odds: tuple[float, ...], fewest: int, most: int) -> dict[float, float]:
    """By a player's odds: all ways to fill a quota with them against all ways without.

    The same odds come up again and again, in different seats and games.
    """
    # Every seating gets the last weight, so only those with few villains have to be summed.
    last, steps = _weights(fewest, most, most < len(odds))
    rest = last * prod(map(add, odds, repeat(1)))
    ways, messages = _ways(odds, len(steps)), {}
    for at, each in enumerate(odds):
        if each not in messages:
            without = with_them = rest / (1 + each)
            # Taking a player back out of the sums is quick, but long odds would drown the others.
            sums, share = ways, each
            if each > _LONG:
                sums, share = _ways(odds[:at] + odds[at + 1 :], len(steps)), 0.0
            others = 0.0
            for count, as_many, one_more in steps:
                others = sums[count] - share * others
                without += as_many * others
                with_them += one_more * others
            messages[each] = with_them / without
    return messages


@cache
def _weights(fewest: int, most: int, capped: bool) -> tuple[float, list[tuple[int, float, float]]]:
    """That of very many villains, and by how much those of each count and the next exceed it."""
    weights = [_BROKEN] * fewest + [1.0]
    if capped:
        weights += [1.0] * (most - fewest) + [_BROKEN]
    excesses = pairwise([weight - weights[-1] for weight in weights])
    return weights[-1], [(count, *pair) for count, pair in enumerate(excesses)]


def _ways(odds: tuple[float, ...], counts: int) -> list[float]:
    """The weight of all seatings with 0, 1, 2... villains."""
    # Each row holds those of one count among the first 0, 1, 2... players.
    ways, row = [1.0], [0.0, *accumulate(odds)]
    for _ in range(counts - 2):
        ways.append(row[-1])
        row = [0.0, *accumulate(map(mul, odds, row))]
    return [*ways, row[-1]]
