"""Rows of entries by player count, which add up to a tally."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from duskmoot.documents import Node
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold, nearest, unknown
from duskmoot.setups.language.entries import MAX_COUNT, Entry, Source, parse_entry
from duskmoot.setups.language.problems import Problems

MAX_UNSEATED = 100


@dataclass(frozen=True)
class Row:
    players: int
    changes: Mapping[Source, int]
    """What it adds to the tally or takes away, never more than there is."""
    file: str
    line: int | None
    sound: bool = True
    """It was read without an error."""


Rows = tuple[Row, ...]
"""In the order of their player counts."""


def tally(rows: Rows, players: int) -> dict[Source, int]:
    counts: Counter[Source] = Counter()
    for row in rows:
        if row.players <= players:
            counts.update(row.changes)
    return dict(sorted((+counts).items()))


class Names:
    """What an entry may name: roles or assignments, and sets."""

    def __init__(
        self,
        kind: str,
        members: Iterable[str],
        sets: Iterable[str] = (),
        respell: Callable[[str], str] = str,
    ) -> None:
        """`respell` reads a name with modifiers, and raises if they do not fit."""
        self._respell = respell
        self._kind = kind
        self._members = {fold(name): name for name in members}
        self._sets = {fold(name): name for name in sets}

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._members

    def member(self, name: str) -> str:
        if (key := fold(name)) in self._members:
            return self._members[key]
        if key not in self._sets and (spelled := fold(self._respell(name))) in self._members:
            return self._members[spelled]
        if key in self._sets:
            advice = f'there is a set of that name, which an entry calls "#{self._sets[key]}"'
            raise DefinitionError(f"unknown {self._kind} {name!r}; {advice}")
        raise DefinitionError(unknown(self._kind, name, self._members.values()))

    def resolve(self, source: Source) -> Source:
        """The same source, with every name as it is defined."""
        if not source.is_set:
            return Source.among(*map(self.member, source.names))
        (name,) = source.names
        if (key := fold(name)) in self._sets:
            return Source((self._sets[key],), is_set=True)
        if key in self._members:
            raise DefinitionError(f"unknown set {name!r}; for the {self._kind}, leave out the #")
        raise DefinitionError(unknown("set", name, self._sets.values()))


def read_entry(node: Node) -> Entry:
    if isinstance(node.value, list):
        raise node.error("expected an entry, but found a list; write a subtraction as -name")
    if isinstance(node.value, dict):
        raise node.error("expected an entry, but found a mapping; write a count as name(2)")
    return parse_entry(node.text())


def read_default(node: Node, names: Names) -> Source:
    entry = read_entry(node)
    if entry.count != 1:
        raise node.error("the default entry fills one seat at a time; it takes no sign or count")
    return names.resolve(entry.source)


def read_rows(node: Node, names: Names, problems: Problems, *, seated: bool = True) -> Rows:
    """With `seated`, each draw takes up a seat, so a tally may not outgrow its row's number."""
    rows: list[Row] = []
    held: Counter[Source] = Counter()
    for players, row in sorted(_numbered(node, problems).items()):
        errors = problems.errors
        changes = read_changes(row, f"row {players}", held, names, problems)
        held.update(changes)
        if held.total() > (players if seated else MAX_UNSEATED):
            room = f"{players} seats" if seated else f"a limit of {MAX_UNSEATED}"
            problems.error(
                row,
                f"row {players} brings the tally to {held.total()} for {room}; "
                "subtract an entry, or move one to a later row",
            )
        rows.append(Row(players, changes, row.file, row.line, problems.errors == errors))
    return tuple(rows)


def player_count(written: str) -> int:
    written = written.removesuffix(".0")
    if not written.isdecimal():
        raise DefinitionError(f"expected a number of players, but found {written[:60]!r}")
    if len(written) > 9 or not 1 <= int(written) <= MAX_COUNT:
        raise DefinitionError(f"a number of players must be from 1 to {MAX_COUNT:,}")
    return int(written)


def _numbered(node: Node, problems: Problems) -> dict[int, Node]:
    rows: dict[int, Node] = {}
    with problems.at(node):
        if isinstance(node.value, list):
            raise node.expected("rows such as `6: [godfather, doctor]`")
        for number, row in node.mapping().items():
            with problems.at(row):
                if (first := rows.setdefault(player_count(number), row)) is not row:
                    raise row.error(f"row {number} is repeated; it is already on line {first.line}")
    return rows


def _entries(row: Node, names: Names, problems: Problems) -> list[tuple[Entry, Node]]:
    for comment in row.comments:
        problems.error(Node(None, row.file, comment.line), comment.advice)
    entries = []
    with problems.at(row):
        if len(row.items()) > MAX_COUNT:
            raise row.error(f"a row may have at most {MAX_COUNT:,} entries")
        for node in row.items():
            with problems.at(node):
                entries.append((_resolved(read_entry(node), names), node))
    return entries


def _resolved(entry: Entry, names: Names) -> Entry:
    try:
        return Entry(names.resolve(entry.source), entry.count)
    except DefinitionError:
        # Subtracting an unknown name is one more subtraction that matches nothing.
        if entry.count < 0:
            return entry
        raise


def read_changes(
    row: Node, label: str, held: Counter[Source], names: Names, problems: Problems
) -> dict[Source, int]:
    """What a list of entries adds to a tally or takes from it."""
    entries = _entries(row, names, problems)
    changes: Counter[Source] = Counter()
    for entry, _ in entries:
        changes[entry.source] += entry.count
    for entry, node in entries:
        if entry.count < 0 and held[entry.source] + changes[entry.source] < 0:
            added = any(other.source == entry.source and other.count > 0 for other, _ in entries)
            if held[entry.source] or added:
                fault = "takes away more than the tally holds, and stops at zero"
            else:
                fault = f"matches nothing and changes nothing{_suggestion(entry, held + changes)}"
            problems.warn(node, f"in {label}, {node.text()!r} {fault}")
            changes[entry.source] = -held[entry.source]
    return {source: count for source, count in sorted(changes.items()) if count}


def _suggestion(entry: Entry, held: Iterable[Source]) -> str:
    sources = {str(source): source for source in held}
    wanted = set(map(fold, entry.source.names))
    overlapping = [key for key, s in sources.items() if wanted & set(map(fold, s.names))]
    near = nearest(str(entry.source), overlapping or sources) or next(iter(overlapping), None)
    return f"; did you mean {str(Entry(sources[near], entry.count))!r}?" if near else ""
