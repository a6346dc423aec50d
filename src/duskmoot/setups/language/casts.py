"""Whole casts that are drawn: weighted alternatives, and rows looked up by counted letters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from duskmoot.setups.language.entries import Source

LAYERS = ("roles", "secondary", "assignments")

Changes = Mapping[tuple[str, Source], int]
"""What is added to the common rows or taken from them, by layer and entry."""


@dataclass(frozen=True)
class Addition:
    """One line of a table."""

    name: str
    """An alternative's name, or the counts that look a letter's row up, as they are written."""
    changes: Changes
    file: str
    line: int | None

    @property
    def seats(self) -> int:
        return sum(count for (layer, _), count in self.changes.items() if layer == "roles")


@dataclass(frozen=True)
class Alternative:
    adds: Addition
    weight: Fraction
    players: range


@dataclass(frozen=True)
class Letter:
    name: str
    chance: Fraction
    """That of one draw."""
    rows: tuple[tuple[Sequence[int], Addition], ...]
    """Each with the counts at which it applies."""

    def chance_of(self, counts: Sequence[int], draws: int) -> Fraction:
        hit, miss = self.chance, 1 - self.chance
        return sum((comb(draws, n) * hit**n * miss ** (draws - n) for n in counts), Fraction())


@dataclass(frozen=True)
class Outcome:
    """One cast, as the lines of the table that make it."""

    name: str
    chance: Fraction
    lines: tuple[Addition, ...]

    @property
    def changes(self) -> Changes:
        total: Counter[tuple[str, Source]] = Counter()
        for line in self.lines:
            total.update(line.changes)
        return {key: count for key, count in sorted(total.items()) if count}

    @property
    def place(self) -> Addition:
        """The line that brings the most, at which a fault of the cast is reported."""
        return max(self.lines, key=lambda line: line.seats)


@dataclass(frozen=True)
class Casts:
    """With both alternatives and letters, a cast is one of each."""

    alternatives: tuple[Alternative, ...] = ()
    letters: tuple[Letter, ...] = ()
    draws: int = 0
    sound: bool = field(default=True, compare=False)
    """It was read without an error."""

    @property
    def lines(self) -> list[Addition]:
        rows = [row for letter in self.letters for _, row in letter.rows]
        return [*(each.adds for each in self.alternatives), *rows]

    def size(self, players: int) -> int:
        """How many ways the draw can fall, worked out without listing them."""
        letters = sum(bool(letter.chance) for letter in self.letters)
        spellings = comb(letters + self.draws - 1, self.draws) if letters else 1
        return spellings * (len(self._open_to(players)) if self.alternatives else 1)

    def outcomes(self, players: int) -> list[Outcome]:
        """Alternatives as they are written, and letters from the likeliest down."""
        spelled = self._spelled() if self.letters else [Outcome("", Fraction(1), ())]
        if not self.alternatives:
            return spelled
        alternatives = self._open_to(players)
        total = sum(each.weight for each in alternatives)
        return [
            Outcome(
                f"{each.adds.name}, {word.name}" if word.name else each.adds.name,
                each.weight / total * word.chance,
                (each.adds, *word.lines),
            )
            for each in alternatives
            for word in spelled
        ]

    def _open_to(self, players: int) -> list[Alternative]:
        return [each for each in self.alternatives if each.weight and players in each.players]

    def _spelled(self) -> list[Outcome]:
        """Letters that come to the same cast are one outcome, named for the likeliest of them."""
        alike: dict[object, list[Outcome]] = {}
        for outcome in sorted(self._spellings(), key=lambda outcome: -outcome.chance):
            alike.setdefault(tuple(outcome.changes.items()), []).append(outcome)
        merged = [
            Outcome(
                same[0].name + "…" * (len(same) > 1),
                sum((each.chance for each in same), Fraction()),
                same[0].lines,
            )
            for same in alike.values()
        ]
        return sorted(merged, key=lambda outcome: -outcome.chance)

    def _spellings(self) -> Iterator[Outcome]:
        drawable = {letter.name: letter.chance for letter in self.letters if letter.chance}
        for drawn in combinations_with_replacement(drawable, self.draws):
            counts = Counter(drawn)
            orders = factorial(self.draws) // prod(map(factorial, counts.values()))
            chance = Fraction(orders * prod(drawable[name] ** n for name, n in counts.items()))
            rows = [r for each in self.letters for at, r in each.rows if counts[each.name] in at]
            if all(len(name) == 1 for name in drawable):
                name = "".join(drawn)
            else:
                name = " + ".join(f"{count} {letter}" for letter, count in counts.items())
            yield Outcome(name, chance, tuple(rows))
