"""What sets one bot apart from the next. All of it is drawn from the coin and the seat."""

from functools import cache, lru_cache
from hashlib import shake_128
from math import exp
from operator import mul
from statistics import NormalDist

from duskmoot.bots.reasoning.levels import Level

_BYTE = 256
_SPARE = 8
"""The draws of an occasion that are about no player."""
_GUTS = (0.6, 1.0, 1.4)
"""Some go by the evidence, and some by their gut."""
_LASTING = 0.7
"""The share of a hunch's variance that stays all game. The rest is new each day."""


class Temper:
    def __init__(self, coin: str, seat: int, players: int, level: Level) -> None:
        self._coin, self._players = coin, players
        self._share = slice(seat * (players + _SPARE), (seat + 1) * (players + _SPARE))
        feelings = self.draws("temper")
        herd, talk, spite, caution, gut, nerve, contrary, ambition = feelings[players:]
        hunch = level.hunch * _GUTS[gut * len(_GUTS) // _BYTE]
        self.herd = level.herd * 2 * herd / _BYTE
        self.talk = 0.3 + 0.6 * talk / _BYTE
        """The chance that it speaks up when it has nothing new to tell."""
        self.spite = 1 + level.hunch * 2 * spite / _BYTE
        """What accusing it does to a player's standing with it."""
        self.caution = caution / _BYTE
        """How slow it is to come forward with a power, from 0 to 1."""
        self.doubt = level.hunch * 0.7 * (gut / _BYTE) ** 2
        """How far it discounts a case that falls short of proof."""
        self.has_nerve = nerve < _BYTE * level.nerve
        """Whether it would lie about having a power."""
        self.contrary = contrary / _BYTE
        """How ready it is to stand against the table, from 0 to 1."""
        self.ambition = ambition / _BYTE
        """How much it wants an office, from 0 to 1."""
        lasting = _factors(hunch * _LASTING**0.5)
        self._lasting = [*map(lasting.__getitem__, feelings[:players])]
        self._passing = _factors(hunch * (1 - _LASTING) ** 0.5)
        self._whims = _factors(level.hunch / 2.5)

    def mood(self, day: int) -> tuple[list[float], bytes]:
        """Its hunches, above 1 for players whom it has a bad feeling about, and urges to speak."""
        passing, draws = self._passing, self.draws(day)
        hunches = [*map(mul, self._lasting, map(passing.__getitem__, draws))]
        return hunches, draws[self._players :]

    def whims(self, occasion: str) -> list[float]:
        """A factor for each player that has nothing to do with suspicion."""
        return [*map(self._whims.__getitem__, self.draws(occasion))]

    def draws(self, occasion: str | int) -> bytes:
        """One for each player, and then the spare ones."""
        return _table_draws(self._coin, occasion, self._players)[self._share]


@lru_cache(maxsize=256)
def _table_draws(coin: str, occasion: str | int, players: int) -> bytes:
    return shake_128(f"{coin}|{occasion}".encode()).digest(players * (players + _SPARE))


@cache
def _factors(spread: float) -> list[float]:
    """A log-normal draw for each byte. It is rounded, so that every machine has the same."""
    normal = NormalDist()
    return [round(exp(spread * normal.inv_cdf((byte + 0.5) / _BYTE)), 6) for byte in range(_BYTE)]
