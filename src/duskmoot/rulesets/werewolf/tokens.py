"""The plain marks of this game: signs that some can see, and keepsakes."""

from duskmoot.engine.base.text import RoleId, SeatCondition
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.model.parts import Trait
from duskmoot.engine.model.state import Mark, Seat
from duskmoot.engine.model.table import Table


class Sign(Trait, tag="werewolf-sign"):
    """A label that is shown to the players who meet a condition."""

    known_to: SeatCondition
    upheld_by: RoleId | None = None
    """It is lifted once every holder of this role has left the game."""


class Keepsake(Trait, tag="werewolf-keepsake", kw_only=True):
    """What a role has drawn or chosen. Two holders of one role trade these in a swap."""

    travels: bool = False
    """In a swap with any other role, it stays with its role too."""


def keep(
    table: Table,
    seat: Seat,
    trait: Trait,
    cause: Cause,
    *,
    other: int | None = None,
    lasts: int | None = None,
) -> None:
    """Give a player a trait that goes when their main role does."""
    add_mark(table, seat, trait, cause, other=other, lasts=lasts).role = seat.role


def marks_named(table: Table, seat: Seat, label: str) -> list[Mark]:
    tick = table.state.tick
    return [mark for mark in seat.marks if mark.starts <= tick and mark.trait.label == label]
