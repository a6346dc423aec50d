"""Lovers, and the chains that they form."""

from duskmoot.abilities.link import Link
from duskmoot.abilities.notify import Notice
from duskmoot.engine.model.state import Action, Death, Seat
from duskmoot.engine.model.table import Table

LOVER = "lover"
GRIEF = "grief"


class Match(Link, tag="werewolf-match"):
    """A link in which each of the two learns the other's name."""

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        super().apply_all(table, action, targets)
        for seat, other in zip(targets, reversed(targets), strict=True):
            table.tell(seat.id, Notice("in-love", seat.id, other.id, partners=True))


def chain_of(table: Table, seat: int) -> set[int]:
    """The player and all who are tied to them by love, however many pairs apart."""
    pairs = [
        {holder.id, mark.other}
        for holder in table.seats
        for mark in holder.marks
        if mark.trait.label == LOVER and mark.other is not None
    ]
    chain = {seat}
    while reached := {s for pair in pairs if not chain.isdisjoint(pair) for s in pair} - chain:
        chain |= reached
    return chain


def lovers_alone(table: Table) -> bool:
    """Whether the living lovers are one chain, as large as the count of players."""
    lovers = [seat.id for seat in table.where(f"mark:{LOVER}")]
    if not lovers or len(lovers) != len(table.where("counted")):
        return False
    return chain_of(table, lovers[0]).issuperset(lovers)


def blame(table: Table, seat: Seat) -> Death | None:
    """The death that answers for this player's: their own, or the one that they grieved over."""
    death = seat.death
    while death is not None and death.kind == GRIEF and death.killer is not None:
        death = table.seats[death.killer].death
    return death
