"""What a table can expect from a setup."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress

from msgspec import Struct

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.mechanics.casting import new_seat
from duskmoot.setups.deals.cast_table import CastTable, widest
from duskmoot.setups.deals.dealing import Dealing, Hands, UnseatedError
from duskmoot.setups.language.dealers import Cast
from duskmoot.setups.odds.chances import TooManyWaysError, exact_chances
from duskmoot.setups.odds.extremes import copies, extreme, others

SAMPLES = 200


class Forecast(Struct, frozen=True):
    chances: dict[str, float]
    """For each role, main or secondary, the chance that somebody is dealt it."""
    counts: dict[str, tuple[int, int]]
    """The fewest and the most players who hold each role."""
    sides: dict[str, tuple[int, int]]
    """The fewest and the most players on each side."""
    exact: bool = True
    """Otherwise it comes from sample deals: a dealer's, or draws too entangled to work out."""


def forecast(table: CastTable) -> Forecast:
    if not table.rows[1:]:
        return _of_one_cast(table.rows[0].dealing)
    each = [(row.chance, _of_one_cast(row.dealing)) for row in table.rows]
    chances = {
        name: round(sum(chance * one.chances.get(name, 0.0) for chance, one in each), 12)
        for name in table.possible
    }
    counts, sides = widest([one.counts for _, one in each]), widest([one.sides for _, one in each])
    return Forecast(
        {name: chance for name, chance in chances.items() if chance},
        {name: counts[name] for name in table.possible if name in counts},
        {side: sides[side] for side in table.rules.charter.sides if side in sides},
        all(one.exact for _, one in each),
    )


def _of_one_cast(dealing: Dealing) -> Forecast:
    if dealing.obstacle is not None:
        raise dealing.refusal(dealing.obstacle)
    if dealing.design.dealer is not None:
        deals = list(dealing.samples(SAMPLES))
        counts = dict.fromkeys(dealing.possible, (0, dealing.players))
        return Forecast(_frequencies(dealing, deals), counts, _side_ranges(dealing, deals), False)
    if dealing.fixed_hands is not None and not dealing.main.contested:
        held = Counter(dealing.main.roll(Dice()))
        counts = {name: (held[name], held[name]) for name in dealing.possible}
        return Forecast(
            dict.fromkeys(counts, 1.0), counts, _side_ranges(dealing, [dealing.fixed_hands])
        )
    counts = {name: count for name in dealing.possible if (count := _count(dealing, name))[1]}
    sides = _side_ranges(dealing, list(_lopsided(dealing)))
    try:
        main, secondary = exact_chances(dealing.main), exact_chances(dealing.secondary)
    except TooManyWaysError:
        return Forecast(_frequencies(dealing, list(dealing.samples(SAMPLES))), counts, sides, False)
    chances = {
        name: round(1 - (1 - main.get(name, 0)) * (1 - secondary.get(name, 0)), 12)
        for name in dealing.possible
    }
    return Forecast({name: chance for name, chance in chances.items() if chance}, counts, sides)


def leaning(dealing: Dealing, side: str) -> Iterator[Cast]:
    """The casts with the most and with the fewest players on a side."""
    charter, main, assignments = dealing.rules.charter, dealing.main, dealing.assignments
    roles = {name for name in main.names if charter.roles[name].side == side}
    assigned = {name for name in assignments.names if charter.assignments[name] == side}
    yield Cast(extreme(main, roles), (), extreme(assignments, assigned))
    rest = others(assignments, assigned)
    yield Cast(extreme(main, others(main, roles)), (), extreme(assignments, rest))


def _count(dealing: Dealing, role: str) -> tuple[int, int]:
    main, secondary = copies(dealing.main, role), copies(dealing.secondary, role)
    return main[0] + secondary[0], main[1] + secondary[1]


def _lopsided(dealing: Dealing) -> Iterator[Hands]:
    for side in dealing.rules.charter.sides:
        for cast in leaning(dealing, side):
            with suppress(UnseatedError):
                yield dealing.seat(cast, Dice(side))


def _frequencies(dealing: Dealing, deals: Collection[Hands]) -> dict[str, float]:
    seen = Counter(
        name for hands in deals for name in {n for h in hands for n in (h.role, *h.secondary)}
    )
    return {name: seen[name] / len(deals) for name in dealing.possible if seen[name]}


def _side_ranges(dealing: Dealing, deals: Collection[Hands]) -> dict[str, tuple[int, int]]:
    charter = dealing.rules.charter
    sizes = [Counter(new_seat(charter, 0, hand).side for hand in hands) for hands in deals]
    return {
        side: (min(size[side] for size in sizes), max(size[side] for size in sizes))
        for side in charter.sides
        if any(size[side] for size in sizes)
    }
