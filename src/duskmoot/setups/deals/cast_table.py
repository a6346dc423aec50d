"""Every cast that a design may deal to a table of one size. Most designs have just one."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import Hand, PossibleCast
from duskmoot.setups.deals.dealing import Dealing
from duskmoot.setups.files.design import Design
from duskmoot.setups.odds.extremes import copies

_POINTS = 1 << 96


class CastRow(NamedTuple):
    name: str
    chance: Fraction
    dealing: Dealing


class CastTable:
    def __init__(self, design: Design, rules: Rules, players: int) -> None:
        self.design = design
        self.rules = rules
        self.players = players
        self.common = Dealing(design, rules, players)
        """By the rows that all casts share."""
        self.rows = [CastRow("", Fraction(1), self.common)]
        if design.casts is not None:
            self.rows = [
                CastRow(each.name, each.chance, Dealing(design.with_cast(each), rules, players))
                for each in design.casts.outcomes(min(players, design.sizes[-1]))
            ]

    def drawn(self, seed: int | str) -> int:
        """The number of the row that a game with this seed is dealt."""
        if not self.rows[1:]:
            return 0
        return bisect_right(self._limits, Fraction(Dice(seed, "cast").below(_POINTS), _POINTS))

    @cached_property
    def _limits(self) -> list[Fraction]:
        return list(accumulate(row.chance for row in self.rows))

    def allows(self, hands: Iterable[Hand]) -> bool:
        held = Counter(role for hand in hands for role in (hand.role, *hand.secondary))

        def fits(dealing: Dealing, role: str) -> bool:
            main, secondary = copies(dealing.main, role), copies(dealing.secondary, role)
            return main[0] + secondary[0] <= held[role] <= main[1] + secondary[1]

        roles = {*held, *self.possible}
        return any(all(fits(row.dealing, role) for role in roles) for row in self.rows)

    # What the players are told, which is the same whichever row is drawn

    @cached_property
    def possible(self) -> tuple[str, ...]:
        """Every role that may be dealt, in the charter's order."""
        found = {name for row in self.rows for name in row.dealing.possible}
        return tuple(name for name in self.rules.charter.roles if name in found)

    @cached_property
    def bounds(self) -> dict[str, tuple[int, int]] | None:
        if self.design.casts is None:
            return self.common.bounds
        return widest([row.dealing.bounds or {} for row in self.rows])

    @cached_property
    def published(self) -> tuple[PossibleCast, ...]:
        if self.design.casts is None:
            return ()
        return tuple(PossibleCast(float(row.chance), self._sure(row.dealing)) for row in self.rows)

    def _sure(self, dealing: Dealing) -> tuple[int, ...]:
        return tuple(
            self.possible.index(name)
            for plan in (dealing.main, dealing.secondary)
            for name in plan.names
            for _ in range(copies(plan, name)[0])
        )


def widest(spans: list[dict[str, tuple[int, int]]]) -> dict[str, tuple[int, int]]:
    """For each name, the fewest and the most in any of several casts."""
    names = dict.fromkeys(name for each in spans for name in each)
    found = {name: [each.get(name, (0, 0)) for each in spans] for name in names}
    return {name: (min(at)[0], max(most for _, most in at)) for name, at in found.items()}
