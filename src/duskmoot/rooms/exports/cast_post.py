"""A semi-open setup's table, for the rules post."""

from collections.abc import Iterator, Mapping

from babel.numbers import format_percent

from duskmoot.engine.base.text import Argument, Text, term
from duskmoot.protocol.casts import CastLine, CastTable
from duskmoot.rooms.exports.forum_text import TextBlock

MOST_LISTED = 60
"""A forum limits the length of a post, and the letters' rows say all that a longer list would."""
LIKELIEST = 20


def sections(table: CastTable, language: str) -> Iterator[TextBlock]:
    def percent(share: float) -> str:
        return format_percent(share, "@##%", language)

    def worded(key: str, line: CastLine, **more: Argument) -> Text:
        entries = [*_entries("role", line.entries), *_entries("assignment", line.assignments)]
        if table.default_entry:
            entries += _entries("role", {table.default_entry: line.default_seats})
        listed = tuple(entries) or (Text("casts-nothing"),)
        chance = {"chance": line.chance, "percent": percent(line.share)}
        return Text(key, {"name": line.name, **chance, "entries": listed, **more})

    shortened = bool(table.letters) and len(table.casts) > MOST_LISTED
    shown = sorted(table.casts, key=lambda c: -c.share)[:LIKELIEST] if shortened else table.casts
    lines = [worded("casts-cast", cast) for cast in shown]
    if shortened:
        lines.append(Text("casts-more", {"count": len(table.casts) - len(shown)}))
    key = "casts-secret" if table.secret else "casts-open"
    yield TextBlock(Text(key, {"count": len(table.casts)}), lines)
    if table.letters:
        rows = []
        for letter in table.letters:
            rows.append(
                Text("casts-letter", {"name": letter.name, "percent": percent(letter.share)})
            )
            rows += [worded("casts-row", row, letter=letter.name) for row in letter.rows]
        yield TextBlock(Text("casts-letters", {"count": table.draws}), rows)


def _entries(kind: str, counts: Mapping[str, int]) -> Iterator[Text]:
    for entry, count in counts.items():
        name, *others = (term(kind, each) for each in entry.split("/"))
        for other in others:
            name = Text("casts-either", {"one": name, "other": other})
        if entry.startswith("#"):
            name = Text("casts-set", {"name": entry[1:]})
        if count:
            yield name if count == 1 else Text("rules-post-counted", {"name": name, "count": count})
