"""What is kept of many games: whole numbers, whose sums do not depend on who added them."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from duskmoot.engine.model.state import Result


@dataclass
class Counts:
    games: int = 0
    draws: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    """By side. A side that was dealt and never won has a count of 0."""
    lengths: Counter[int] = field(default_factory=Counter)
    """By the number of the last phase."""
    examples: dict[str, int] = field(default_factory=dict)
    """By side, the number of the first game that it won."""
    dealt: Counter[str] = field(default_factory=Counter)
    """The games that each role was in."""
    role_wins: Counter[str] = field(default_factory=Counter)
    """Of those, the games that its first holder won. One holder a game keeps trials independent."""
    wins_with: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By a role that was dealt, and a side that won."""
    casts: Counter[int] = field(default_factory=Counter)
    """The games of each cast of a semi-open setup, by its place in the table."""
    cast_wins: Counter[tuple[int, str]] = field(default_factory=Counter)

    def add(self, number: int, cast: list[tuple[str, str]], result: Result, length: int) -> None:
        """Count one game, given each seat's role and side as they were dealt."""
        self.games += 1
        self.draws += not result.winners
        self.lengths[length] += 1
        first_holders: dict[str, int] = {}
        for seat, (role, side) in enumerate(cast):
            if role not in first_holders:
                first_holders[role] = seat
            if side not in self.wins:
                self.wins[side] = 0
        for side in result.sides:
            self.wins[side] += 1
            self.examples.setdefault(side, number)
        for role, seat in first_holders.items():
            self.dealt[role] += 1
            self.role_wins[role] += seat in result.winners
            for side in result.sides:
                self.wins_with[role, side] += 1

    def add_to_cast(self, cast: int, result: Result) -> None:
        self.casts[cast] += 1
        self.cast_wins.update((cast, side) for side in result.sides)

    def merge(self, other: Counts) -> None:
        self.games += other.games
        self.draws += other.draws
        # `update` adds counts and, unlike `+=`, keeps the zeros.
        self.wins.update(other.wins)
        self.lengths.update(other.lengths)
        self.dealt.update(other.dealt)
        for side, number in other.examples.items():
            self.examples[side] = min(number, self.examples.get(side, number))
        self.role_wins.update(other.role_wins)
        self.wins_with.update(other.wins_with)
        self.casts.update(other.casts)
        self.cast_wins.update(other.cast_wins)
