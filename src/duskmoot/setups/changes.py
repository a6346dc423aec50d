"""A host's changes to a cast, which hold at every size of table."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec import Struct

from duskmoot.definitions.modifiers.naming import with_roles
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import unknown
from duskmoot.setups.language.entries import Entry, Source
from duskmoot.setups.language.rows import Rows, tally
from duskmoot.setups.setup import Setup

Tallies = dict[int, Counter[Source]]
"""By number of players."""


class CastChange(Struct, frozen=True):
    """The host asked for `count` of an entry, at a table where the setup deals `usual`."""

    usual: int
    count: int

    def applied_to(self, usual: int) -> int:
        """What is taken out stays out, and what is brought in does not come a second time."""
        if not self.count:
            return 0
        if not self.usual:
            return max(self.count, usual)
        return max(0, usual + self.count - self.usual)


def entries(setup: Setup, players: int) -> dict[str, int]:
    """How often each entry is dealt, main or secondary. A role goes by its id."""
    found = Counter(tally(setup.design.roles, players))
    found.update(tally(setup.design.secondary, players))
    return {str(source): count for source, count in found.items()}


def changed_rows(base: Setup, changes: Mapping[str, CastChange]) -> dict[str, dict[str, list[str]]]:
    """The `roles` and `secondary` of a setup file. The lowest row is the smallest table."""
    design, roles = base.design, with_roles(base.rules(), changes).charter.roles
    main = _sources(design.roles, [name for name, role in roles.items() if not role.secondary])
    extra = _sources(design.secondary, [name for name in roles if name not in main])
    if stray := [key for key in changes if key not in main and key not in extra]:
        raise DefinitionError(unknown("role", stray[0], roles))
    own = {main[key]: change for key, change in changes.items() if key in main}
    held = {extra[key]: change for key, change in changes.items() if key not in main}
    sizes = range(base.min_players, base.max_players + 1)
    seated = _seated(base, {n: _changed(design.roles, own, n) for n in sizes}, own)
    secondary = {n: _changed(design.secondary, held, n) for n in seated}
    return {"roles": _rows(seated), "secondary": _rows(secondary)}


def _sources(rows: Rows, roles: list[str]) -> dict[str, Source]:
    written = [source for row in rows for source in row.changes]
    return {str(source): source for source in (*written, *map(Source.among, roles))}


def _changed(rows: Rows, changes: Mapping[Source, CastChange], players: int) -> Counter[Source]:
    counts = Counter(tally(rows, players))
    for source, change in changes.items():
        counts[source] = change.applied_to(counts[source])
    return +counts


def _seated(base: Setup, wanted: Tallies, own: Collection[Source]) -> Tallies:
    """Casts with no more roles than seats.

    A role takes a seat of the default's. Where a table has none to give, it takes a larger table,
    and if that cannot help, the seat of the role that the setup brings in last.
    """
    default = base.design.conventions.default
    if default is None:
        wanted = {n: _topped_up(wanted, n) for n in wanted}
    else:
        for counts in wanted.values():
            del counts[default]
    fewest = next((n for n, counts in wanted.items() if default and counts.total() <= n), 0)
    arrivals = dict.fromkeys(source for row in base.design.roles for source in row.changes)
    seated = {n: counts for n, counts in wanted.items() if n >= fewest}
    for players, counts in seated.items():
        for source in reversed(arrivals):
            if source not in own:
                counts[source] -= min(counts[source], max(0, counts.total() - players))
    return {n: +counts for n, counts in seated.items() if counts.total() <= n} or wanted


def _topped_up(wanted: Tallies, players: int) -> Counter[Source]:
    """With no default, an empty seat gets the role that a larger table would bring in."""
    larger = (counts for n, counts in wanted.items() if n >= players <= counts.total())
    return next(larger, wanted[players]).copy()


def _rows(tallies: Tallies) -> dict[str, list[str]]:
    rows: dict[str, list[str]] = {}
    before: Counter[Source] = Counter()
    for players, counts in tallies.items():
        steps = {source: counts[source] - before[source] for source in sorted(counts | before)}
        row = [str(Entry(source, step)) for source, step in steps.items() if step]
        if row or not rows:
            rows[str(players)] = row
        before = counts
    return rows
