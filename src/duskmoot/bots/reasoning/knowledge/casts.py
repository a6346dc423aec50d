"""Which roles can be in play together, as far as the table knows."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

Row = tuple[float, tuple[str, ...]]
"""One cast of a semi-open setup: its chance, and its main roles."""


class Copies(NamedTuple):
    fewest: int
    most: int


_NO_COPIES = Copies(0, 0)


class Casts:
    """With no rows, each role keeps to its own bounds, whatever the others do."""

    def __init__(self, copies: Mapping[str, Copies], players: int, rows: Iterable[Row]) -> None:
        self.copies = copies
        self._rows = [(chance, Counter(roles)) for chance, roles in rows]
        spare = players - sum(each.fewest for each in copies.values())
        self._filled = spare / (sum(most - fewest for fewest, most in copies.values()) or 1)
        self._fits: dict[tuple[str, ...], list[tuple[float, Counter[str]]]] = {}
        self._expected: dict[tuple[str, tuple[str, ...]], float] = {}
        self._unchallenged: dict[tuple[str, tuple[str, ...]], float] = {}

    def free(self, role: str, known: tuple[str, ...]) -> int:
        """The most holders that a role can have besides the `known` roles, which are in play."""
        if self._rows:
            most = max([cast[role] for _, cast in self._fitting(known)], default=0)
        else:
            most = self.copies.get(role, _NO_COPIES).most
        return max(0, most - known.count(role))

    def expected(self, role: str, known: tuple[str, ...] = ()) -> float:
        """How many such holders to expect. It is 0 only if there can be none."""
        if (expected := self._expected.get((role, known))) is None:
            expected = self._expected[role, known] = self._expect(role, known)
        return expected

    def unchallenged(self, role: str, known: tuple[str, ...], witnesses: frozenset[str]) -> float:
        """The chance that nobody's own card, out of `witnesses`, gives the lie to a false claim."""
        if not self._rows:
            return max(0, 1 - self.expected(role, known))
        if (role, known) not in self._unchallenged:
            rows, shown = self._fitting(known), Counter(known)
            safe = sum(
                chance
                for chance, cast in rows
                if all(self.expected(role, (*known, h)) for h in cast - shown if h in witnesses)
            )
            self._unchallenged[role, known] = safe / sum(chance for chance, _ in rows)
        return self._unchallenged[role, known]

    def _expect(self, role: str, known: tuple[str, ...]) -> float:
        shown = known.count(role)
        if self._rows:
            rows = self._fitting(known)
            further = sum(chance * max(0, cast[role] - shown) for chance, cast in rows)
            return further / sum(chance for chance, _ in rows)
        fewest, most = self.copies.get(role, _NO_COPIES)
        unsure = most - max(fewest, shown)
        return max(0, fewest - shown) + max(0, unsure) * max(self._filled, 0.01)

    def _fitting(self, known: tuple[str, ...]) -> list[tuple[float, Counter[str]]]:
        """Roles can change in play, and then no cast may fit."""
        if known not in self._fits:
            wanted = Counter(known).items()
            fits = [row for row in self._rows if all(row[1][role] >= n for role, n in wanted)]
            self._fits[known] = fits or self._rows
        return self._fits[known]
