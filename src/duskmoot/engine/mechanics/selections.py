"""The players whom a phase's steps have picked out, kept by name for `chosen:NAME`."""

from functools import lru_cache

from duskmoot.engine.model.conditions import Atom, Both, parse
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table


def select(table: Table, name: str, seat: int) -> None:
    """Put a player at the end of a list, unless they are on it."""
    listed = table.state.chosen.get(name, ())
    if seat not in listed:
        table.state.chosen[name] = (*listed, seat)


def in_order(table: Table, condition: str, actor: Seat | None = None) -> list[int]:
    """The living who meet a condition: by seat or, if it begins with a list, as they joined it."""
    seats = table.ids_where(condition, actor)
    if (name := _leading_list(condition)) is None:
        return [*seats]
    return [seat for seat in table.state.chosen.get(name, ()) if seat in seats]


@lru_cache(maxsize=1024)
def _leading_list(condition: str) -> str | None:
    first = parse(condition)
    if isinstance(first, Both):
        first = first.parts[0]
    return first.name if isinstance(first, Atom) and first.key == "chosen" else None
