"""Reading a setup file's `casts`, `letters` and `draws`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from duskmoot.documents import Node
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold, span
from duskmoot.setups.files.design import Design
from duskmoot.setups.language.casts import LAYERS, Addition, Alternative, Casts, Letter
from duskmoot.setups.language.entries import MAX_COUNT, MAX_NAME, Source
from duskmoot.setups.language.problems import Problems
from duskmoot.setups.language.rows import MAX_UNSEATED, Names, read_changes, tally

KEYS = ("casts", "letters", "draws")
MAX_DRAWS = 30
MAX_LETTERS = 26
MAX_CASTS = 1000
"""Added up over the sizes of table, since a check starts a game with each."""
MAX_OPEN_CASTS = 300
"""The same, where a cast has entries that are drawn in their turn."""

# The digits are limited so that exact chances stay short enough to print.
_DECIMAL = r"(?:\d{1,9}(?:\.\d{0,20})?|\.\d{1,20})(?:[eE][+-]?0?\d)?"
_WEIGHT = re.compile(rf"({_DECIMAL})\s*(?:(%)|/\s*(\d{{1,3}}))?")
_SPAN = re.compile(r"(\d{1,4})(?:\.0)?\s*(?:(\+|or more)|(?:-|–|—|to|\.\.)\s*(\d{1,4}))?")
_PARITY = {"even": 0, "odd": 1}


def read_casts(
    design: Design, fields: Mapping[str, Node], names: Mapping[str, Names], problems: Problems
) -> Casts:
    """`names` are what the entries of each layer may name."""
    errors, reader, casts = problems.errors, _Reader(design, names, problems), Casts()
    if "casts" in fields:
        with problems.at(fields["casts"]):
            casts = Casts(reader.alternatives(fields["casts"]))
    if "letters" in fields or "draws" in fields:
        with problems.at(fields.get("letters") or fields["draws"]):
            draws = _draws(fields)
            casts = replace(casts, letters=reader.letters(fields["letters"], draws), draws=draws)
    if problems.errors == errors:
        place = fields.get("letters") or fields["casts"]
        with problems.at(place):
            _check_size(design, casts)
            _check_seats(design, casts, place, problems)
    return replace(casts, sound=problems.errors == errors)


def _draws(fields: Mapping[str, Node]) -> int:
    if "letters" not in fields:
        raise DefinitionError("`draws` needs `letters` to draw from")
    if "draws" not in fields:
        raise DefinitionError("`letters` needs `draws`, the number of letters that are drawn")
    if not 1 <= (draws := fields["draws"].integer()) <= MAX_DRAWS:
        raise fields["draws"].error(f"`draws` must be from 1 to {MAX_DRAWS}")
    return draws


class _Reader:
    def __init__(self, design: Design, names: Mapping[str, Names], problems: Problems) -> None:
        self._design = design
        self._names = names
        self._problems = problems

    def alternatives(self, node: Node) -> tuple[Alternative, ...]:
        if isinstance(node.value, list):
            written = {str(number): item for number, item in enumerate(node.value, 1)}
            if node.value and not any(isinstance(item.value, list | dict) for item in node.value):
                raise node.error("each cast is a list of its own, as in `- [cop, doctor]`")
        else:
            written = _named(node, "cast", MAX_CASTS)
        if not 0 < len(written) <= MAX_CASTS:
            raise node.error(f"`casts` takes 1 to {MAX_CASTS:,} casts, such as `A: [cop, doctor]`")
        found, weights = [], []
        for name, item in written.items():
            with self._problems.at(item):
                fields = _fields(item, ("weight", "players"))
                sizes = range(self._design.min_players, MAX_COUNT + 1)
                if "players" in fields:
                    sizes = self._sizes(fields["players"])
                adds = self._addition(name, f"the cast {name!r}", item, fields, sizes.start)
                found.append(Alternative(adds, _weight(fields.get("weight")), sizes))
                weights.append(fields.get("weight"))
        if len(found) == len(written):
            _check_percentages(weights, node, whole=len({each.players for each in found}) == 1)
        return tuple(found)

    def _sizes(self, node: Node) -> range:
        sizes, known = _span(node.text(), MAX_COUNT), self._design.sizes
        if sizes.stop <= known.start or sizes.start >= known.stop:
            raise node.error(f"the setup is for {span(known[0], known[-1])} players")
        return range(max(sizes.start, known.start), sizes.stop)

    def letters(self, node: Node, draws: int) -> tuple[Letter, ...]:
        written, found, weights = _named(node, "letter", MAX_LETTERS), [], []
        for name, item in written.items():
            with self._problems.at(item):
                if not isinstance(item.value, dict):
                    raise item.expected("a weight and rows, as in {weight: 15, 1: [cop]}")
                rows = {key: row for key, row in item.value.items() if fold(key) != "weight"}
                if len(item.value) > len(rows) + 1:
                    raise item.error("the key 'weight' is repeated")
                weight = item.find("weight") if len(rows) < len(item.value) else None
                found.append(Letter(name, _weight(weight), self._rows(name, item, rows, draws)))
                weights.append(weight)
        if len(found) < len(written):
            return ()
        if not (total := sum(letter.chance for letter in found)):
            raise node.error("`letters` needs a letter with a weight above zero")
        _check_percentages(weights, node, whole=True)
        return tuple(replace(letter, chance=letter.chance / total) for letter in found)

    def _rows(
        self, letter: str, node: Node, written: Mapping[str, Node], draws: int
    ) -> tuple[tuple[Sequence[int], Addition], ...]:
        rows, errors = [], self._problems.errors
        numbered: dict[int, Node] = {}
        for key, item in written.items():
            with self._problems.at(item):
                if fold(key) in _PARITY:
                    name, counts = fold(key), range(_PARITY[fold(key)], draws + 1, 2)
                else:
                    counts = _counts(key, item, draws, numbered)
                    name = f"{counts[0]}-{counts[-1]}" if counts[1:] else str(counts[0])
                label, least = f"the row {name} of {letter!r}", self._design.min_players
                rows.append((counts, self._addition(name, label, item, _fields(item), least)))
        missing = [n for n in range(min(numbered, default=draws), draws + 1) if n not in numbered]
        if numbered and missing and self._problems.errors == errors:
            self._problems.warn(
                node,
                f"{letter!r} has no row for {missing[0]}, which therefore adds nothing: these rows "
                f"do not add up; extend one, as in `{missing[0] - 1}+`, or write "
                f"`{missing[0]}: []`",
            )
        return tuple(rows)

    def _addition(
        self, name: str, label: str, node: Node, fields: Mapping[str, Node], players: int
    ) -> Addition:
        changes: dict[tuple[str, Source], int] = {}
        for layer in filter(fields.__contains__, LAYERS):
            held = Counter(tally(getattr(self._design, layer), players))
            read = read_changes(fields[layer], label, held, self._names[layer], self._problems)
            changes |= {(layer, source): count for source, count in read.items()}
        return Addition(name, changes, node.file, node.line)


def _named(node: Node, kind: str, limit: int) -> dict[str, Node]:
    if len(node.mapping()) > limit:
        raise node.error(f"a setup may have at most {limit:,} {kind}s")
    named: dict[str, Node] = {}
    seen: dict[str, Node] = {}
    for written, item in node.mapping().items():
        name = " ".join(written.split())
        if not 0 < len(name) <= MAX_NAME or any(unicodedata.category(c) == "Cc" for c in name):
            raise item.error(f"the name of a {kind} takes 1 to {MAX_NAME} printable characters")
        if fold(name) in (*LAYERS, "weight", "draws"):
            raise item.error(f"expected the name of a {kind}, but found the key {name!r}")
        if (first := seen.setdefault(name.casefold(), item)) is not item:
            raise item.error(f"the {kind} {name!r} is repeated; see line {first.line}")
        named[name] = item
    return named


def _fields(node: Node, others: Sequence[str] = ()) -> dict[str, Node]:
    """A bare list is the main roles."""
    if isinstance(node.value, dict):
        return node.fields((*LAYERS, *others))
    if node.value is None and not node.comments:
        raise node.error("expected a list of entries; write [] where nothing is added")
    return {"roles": node}


def _weight(node: Node | None) -> Fraction:
    """Exactly as it is written, which a float is not."""
    if node is None:
        return Fraction(1)
    found = _WEIGHT.fullmatch(unicodedata.normalize("NFKC", node.written).strip())
    if found is None or int(found[3] or 1) == 0:
        raise node.expected("a weight of zero or more, such as 2, 0.5, 1/6 or 15%")
    return Fraction(found[1]) / (100 if found[2] else int(found[3] or 1))


def _check_percentages(weights: Sequence[Node | None], place: Node, *, whole: bool) -> None:
    """A weight is a share of the sum, so 15% would quietly be something else."""
    percent = [
        node is not None and "%" in unicodedata.normalize("NFKC", node.written) for node in weights
    ]
    if any(percent) and not all(percent):
        raise place.error("some weights are percentages; give every one as such, or none")
    if any(percent) and whole and (total := sum(map(_weight, weights))) != 1:
        raise place.error(
            f"the percentages add up to {float(100 * total):.10g}, not 100; "
            "without the % sign, weights need not add up"
        )


def _span(written: str, most: int) -> range:
    found = _SPAN.fullmatch(unicodedata.normalize("NFKC", written).strip().lower())
    if found is None:
        raise DefinitionError(f"expected a count such as 3, 3-4 or 3+, but found {written[:60]!r}")
    first = int(found[1])
    last = max(first, most) if found[2] else int(found[3] or first)
    if last < first:
        raise DefinitionError(f"in {written!r}, put the lower number first")
    return range(first, last + 1)


def _counts(written: str, row: Node, draws: int, taken: dict[int, Node]) -> range:
    counts = _span(written, draws)
    if counts[-1] > draws:
        raise row.error(f"{counts[-1]} cannot come up, since `draws` is {draws}")
    for count in counts:
        if (first := taken.setdefault(count, row)) is not row:
            raise row.error(f"the count {count} already has a row, on line {first.line}")
    return counts


def _check_size(design: Design, casts: Casts) -> None:
    common = [
        source for layer in LAYERS for row in getattr(design, layer) for source in row.changes
    ]
    added = [source for line in casts.lines for _, source in line.changes]
    sources = [*common, *added, design.conventions.default or Source(())]
    is_open = any(source.is_set or source.names[1:] for source in sources)
    limit, total = MAX_OPEN_CASTS if is_open else MAX_CASTS, sum(map(casts.size, design.sizes))
    if total > limit:
        sizes = f" over {len(design.sizes)} sizes of table" if design.sizes[1:] else ""
        why = " where entries such as a/b or #Set are drawn as well" if is_open else ""
        advice = "lower max_players, or " if sizes else ""
        raise DefinitionError(
            f"this makes {total:,} casts{sizes}, and the limit is {limit:,}{why}; "
            f"{advice}have fewer casts, letters or draws"
        )


def _check_seats(design: Design, casts: Casts, place: Node, problems: Problems) -> None:
    """Each line is blamed once, for the smallest table that it overfills."""
    blamed: set[int] = set()
    for players in design.sizes:
        if not (outcomes := casts.outcomes(players)):
            raise place.error(f"no cast can be drawn for {players} players")
        for outcome in outcomes:
            dealt = design.with_cast(outcome)
            for layer in LAYERS:
                room = MAX_UNSEATED if layer == "secondary" else players
                count = sum(tally(getattr(dealt, layer), players).values())
                fits_alone = sum(tally(getattr(design, layer), players).values()) <= room
                if count > room and fits_alone and id(outcome.place) not in blamed:
                    blamed.add(id(outcome.place))
                    what = "secondary roles" if layer == "secondary" else layer
                    limit = f"a limit of {room}" if layer == "secondary" else f"{room} seats"
                    problems.error(
                        outcome.place,
                        f"the cast {outcome.name!r} cannot be seated: it comes to {count} {what} "
                        f"for {limit}; take an entry out, or keep it for a larger table",
                    )
