"""Remembering particular players, and choosing among players by rule."""

from typing import Literal

from duskmoot.abilities.grant import Label
from duskmoot.abilities.lots import PickOne
from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.model.parts import Attention, Effect
from duskmoot.engine.model.state import Action, Mark, Seat
from duskmoot.engine.model.table import Table


class Tie(Effect, tag="tie"):
    """The user remembers the target. The condition `tied:NAME` then picks the target out."""

    stage = "protect"

    name: str

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        _remember(table.seats[action.actor], Label(name=self.name, seen_by="holder"), target.id)


class Remembers(Attention, tag="remembers"):
    """Ties the holder, under the name `tie`, to whoever has aimed a night's `visit` or a day's
    `vote` at them."""

    each: Literal["visit", "vote"]
    tie: str
    last_only: bool = False
    """Each newcomer takes the place of the one before."""
    lasts: int | None = None

    def noticed(self, table: Table, holder: Seat, by: int, deed: Literal["visit", "vote"]) -> None:
        if deed == self.each:
            if self.last_only:
                remove_marks(holder, lambda mark: mark.trait.label == self.tie)
            ends = None if self.lasts is None else table.state.tick + self.lasts
            _remember(holder, Label(name=self.tie), by, ends)


class PickNearest(PickOne, tag="pick-nearest"):
    """As `pick-one`, but the lot is only among those who sit closest to the user."""

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        circle = table.flow.circle(table)

        def distance(seat: Seat) -> int:
            steps = abs(circle.index(seat.id) - circle.index(action.actor))
            return min(steps, len(circle) - steps)

        least = min(map(distance, targets))
        super().apply_all(table, action, [seat for seat in targets if distance(seat) == least])


def _remember(holder: Seat, tie: Label, other: int, ends: int | None = None) -> None:
    remove_marks(holder, lambda mark: mark.trait.label == tie.label and mark.other == other)
    holder.marks.append(Mark(tie, ends=ends, other=other))
