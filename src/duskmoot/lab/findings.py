"""What a simulation found, with the policy and the uncertainty behind every figure."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec import Struct

from duskmoot.lab.counts import Counts
from duskmoot.lab.estimates import Estimate, difference, mean, rate
from duskmoot.setups import ListedCast, Setup

CAVEAT = "Bots are not people: these figures describe this policy, and talk changes everything."


class RoleFindings(Struct, frozen=True):
    games: int
    """Those that it was dealt in."""
    wins: Estimate
    impact: dict[str, Estimate]
    """By side: its win rate with this role, less its rate without. Empty if none was played."""


class CastFindings(Struct, frozen=True):
    name: str
    chance: str
    """Exact, as a fraction."""
    roles: dict[str, int]
    """Its entries, without the default's seats."""
    games: int
    wins: dict[str, int]
    rates: dict[str, Estimate]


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
    casts: tuple[CastFindings, ...] = ()
    """Those of a semi-open setup that came up."""


class Report(Struct, frozen=True):
    setup: str
    ruleset: str
    policy: str
    seed: str
    tables: list[Findings]
    interrupted: bool = False


def findings_of(
    setup: Setup, players: int, counts: Counts, without: Mapping[str, Counts]
) -> Findings:
    charter = setup.rules().charter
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
        tuple(_by_cast(setup.casts(players), sides, counts)),
    )


def _by_cast(casts: list[ListedCast], sides: list[str], counts: Counts) -> Iterator[CastFindings]:
    for place, games in sorted(counts.casts.items()):
        cast, wins = casts[place], {side: counts.cast_wins[place, side] for side in sides}
        rates = {side: rate(count, games) for side, count in wins.items()}
        roles = dict(Counter(cast.tally.roles) + Counter(cast.tally.secondary))
        yield CastFindings(cast.name, str(cast.chance), roles, games, wins, rates)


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
