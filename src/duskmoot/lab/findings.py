"""What a simulation found, with the policy and the uncertainty behind every figure."""

from collections.abc import Mapping

from msgspec import Struct

from duskmoot.engine.model.definitions import Charter
from duskmoot.lab.counts import Counts
from duskmoot.lab.estimates import Estimate, difference, mean, rate

CAVEAT = "Bots are not people: these figures describe this policy, and talk changes everything."


class RoleFindings(Struct, frozen=True):
    games: int
    """Those that it was dealt in."""
    wins: Estimate
    impact: dict[str, Estimate]
    """By side: its win rate with this role, less its rate without. Empty if none was played."""


class Findings(Struct, frozen=True):
    """For one size of table."""

    players: int
    games: int
    wins: dict[str, int]
    draws: int
    rates: dict[str, Estimate]
    length: Estimate
    """The number of the day or night on which games end."""
    lengths: dict[int, int]
    roles: dict[str, RoleFindings]
    examples: dict[str, int]
    """By side, the number of a game that it won."""


class Report(Struct, frozen=True):
    setup: str
    ruleset: str
    policy: str
    seed: str
    tables: list[Findings]
    interrupted: bool = False


def findings_of(
    charter: Charter, players: int, counts: Counts, without: Mapping[str, Counts]
) -> Findings:
    sides = sorted(counts.wins, key=lambda side: ([*charter.sides, side].index(side), side))
    wins = {side: counts.wins[side] for side in sides}
    roles = {
        role: RoleFindings(
            counts.dealt[role],
            rate(counts.role_wins[role], counts.dealt[role]),
            _impact(role, sides, counts, without.get(role)),
        )
        for role in charter.roles
        if role in counts.dealt
    }
    return Findings(
        players,
        counts.games,
        wins,
        counts.draws,
        {side: rate(count, counts.games) for side, count in wins.items()},
        mean(counts.lengths),
        dict(sorted(counts.lengths.items())),
        roles,
        {side: counts.examples[side] for side in sides if side in counts.examples},
    )


def _impact(
    role: str, sides: list[str], counts: Counts, without: Counts | None
) -> dict[str, Estimate]:
    present = counts.dealt[role]
    absent = without.games if without else counts.games - present
    impact = {}
    for side in sides if absent else ():
        wins = counts.wins_with[role, side]
        wins_without = without.wins[side] if without else counts.wins[side] - wins
        impact[side] = difference(rate(wins, present), rate(wins_without, absent))
    return impact
