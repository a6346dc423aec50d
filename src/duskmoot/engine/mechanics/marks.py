"""Putting traits on players and taking them off."""

from collections.abc import Callable
from typing import Any, Literal

from duskmoot.engine.base.errors import RunawayError
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.facts import Marked
from duskmoot.engine.model.parts import Appearance, Attention, Deferred, Trait
from duskmoot.engine.model.state import Mark, Seat
from duskmoot.engine.model.table import Table

MAX_MARKS = 1000


def add_mark(
    table: Table,
    seat: Seat,
    trait: Trait,
    cause: Cause,
    *,
    after: int = 0,
    lasts: int | None = None,
    other: int | None = None,
) -> Mark:
    """Give a player a trait that begins `after` some phases and `lasts` some, or for good."""
    if len(seat.marks) >= MAX_MARKS:
        raise RunawayError(f"abilities have left {MAX_MARKS} marks on one player")
    starts = table.state.tick + after
    ends = None if lasts is None else starts + lasts
    mark = Mark(trait, starts, ends, trait.charges, other, cause.deed)
    seat.marks.append(mark)
    table.record(Marked(seat.id, trait.label, cause))
    return mark


def remove_marks(seat: Seat, doomed: Callable[[Mark], bool]) -> None:
    seat.marks[:] = [mark for mark in seat.marks if not doomed(mark)]


def spend_charge(seat: Seat, mark: Mark) -> None:
    if mark.charges is not None:
        mark.charges -= 1
        if mark.charges == 0:
            seat.marks[:] = [other for other in seat.marks if other is not mark]


def expire_marks(table: Table) -> None:
    tick = table.state.tick
    for seat in table.seats:
        if seat.marks:
            seat.marks[:] = [mark for mark in seat.marks if mark.ends is None or tick < mark.ends]


def deferred(table: Table) -> list[tuple[Deferred, Seat, Mark]]:
    waiting: list[tuple[Any, Seat, Mark]] = []
    for seat in table.seats:
        if seat.marks:
            for mark in seat.marks:
                if Deferred in mark.trait.__kinds__ and mark.starts <= table.state.tick:
                    waiting.append((mark.trait, seat, mark))
    return waiting


def fall_due(table: Table, until: str) -> None:
    """Do what has been waiting for this stage or moment."""
    if waiting := deferred(table):
        for trait, seat, mark in sorted(waiting, key=lambda entry: entry[0].turn(entry[2])):
            if trait.until == until:
                trait.fall_due(table, seat, mark)


def attract(
    table: Table, by: int, targets: tuple[int, ...], deed: Literal["visit", "vote"]
) -> None:
    """Let the targets' traits notice what another player has done to them."""
    for target in targets:
        holder = table.seats[target]
        if holder.marks and target != by:
            for trait, _ in table.traits(holder, Attention):
                table.count_work()
                trait.noticed(table, holder, by, deed)


def appearance(table: Table, seat: Seat, check: str) -> Seat:
    """The player as the named check sees them."""
    seen = seat
    for trait, _ in table.traits(seat, Appearance):
        seen = trait.seen_as(table, seen, check)
    return seen
