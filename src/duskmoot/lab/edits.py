"""Changing a setup's rows, and showing the change."""

import difflib
from collections import Counter
from collections.abc import Mapping

from duskmoot.documents import dump, from_plain
from duskmoot.engine.base.spelling import fold, lookup
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Setup
from duskmoot.setups.language.entries import Entry, Source, parse_entry

Change = Mapping[str, int]
"""How many draws of each entry a row gains or loses."""


def edited(setup: Setup, players: int, change: Change) -> Setup:
    """The setup with a change to one row, which like any row carries on to larger tables."""
    if not any(change.values()):
        return setup
    fields = setup.design.document.plain()
    key = lookup("roles", fields) or "roles"
    written = setup.design.document.find(key).mapping()
    rows = {int(size): [entry.text() for entry in row.items()] for size, row in written.items()}
    rows[players] = _row([*rows.get(players, ()), *entries(change)])
    first = min(rows)
    fields[key] = {str(size): rows[size] for size in sorted(rows) if rows[size] or size == first}
    return SETUPS.parse(dump(from_plain(fields, setup.name)), setup.name)


def entries(change: Change) -> list[str]:
    return [str(Entry(parse_entry(key).source, count)) for key, count in change.items() if count]


def _row(written: list[str]) -> list[str]:
    """Matching entries summed, so that taking out what a row adds leaves no trace."""
    counts: Counter[object] = Counter()
    sources: dict[object, Source] = {}
    for entry in map(parse_entry, written):
        key = (entry.source.is_set, frozenset(map(fold, entry.source.names)))
        sources.setdefault(key, entry.source)
        counts[key] += entry.count
    return [str(Entry(sources[key], count)) for key, count in counts.items() if count]


def diff(before: Setup, after: Setup) -> str:
    old, new = (setup.export().splitlines(keepends=True) for setup in (before, after))
    return "".join(difflib.unified_diff(old, new, before.name, f"{before.name}, tuned"))
