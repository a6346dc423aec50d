"""What a game of Witchhunt remembers, and the conditions that ask about its past."""

from typing import Literal

from duskmoot.plugin import DAY_POLL, Measure, Memory, Predicate, Seat, Table


class Chronicle(Memory, tag="witchhunt-chronicle"):
    verdict: Literal["open", "spared", "final"] = "open"
    """Today's. A town that has `spared` everybody may still be overruled as the Day closes."""
    halftime: int | None = None
    """The tick of Halftime Night, once it has come."""
    coven_failed: bool = False
    court_disbanded: bool = False
    attacked: tuple[int, ...] = ()
    """Those whom a defence saved from an attack tonight."""


def chronicle(table: Table) -> Chronicle:
    return table.memory(Chronicle)


def _died_on_earlier_night(table: Table, seat: Seat, actor: Seat) -> bool:
    phases = 0 if seat.death is None else table.state.tick - seat.death.tick
    return phases > 0 and (phases % 2 == 0) == (table.phase.kind == "night")


def _lynched_allies(table: Table, actor: Seat) -> int:
    lynched = [seat for seat in table.seats if seat.death and seat.death.kind == DAY_POLL]
    return sum(seat.side == actor.side for seat in lynched)


TESTS: dict[str, Predicate] = {
    "verdict": lambda table, seat, actor: chronicle(table).verdict != "open",
    "halftime": lambda table, seat, actor: chronicle(table).halftime == table.state.tick,
    "died-on-earlier-night": _died_on_earlier_night,
}

MEASURES: dict[str, Measure] = {"lynched-allies": _lynched_allies}
