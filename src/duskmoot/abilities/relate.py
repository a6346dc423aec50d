"""Remembering particular players, and choosing among players by rule."""

from typing import Literal

from msgspec.structs import replace

from duskmoot.abilities.grant import Label
from duskmoot.engine.marks import remove_marks
from duskmoot.engine.parts import AnyEffect, Attention, Effect, Intent
from duskmoot.engine.resolution import apply_effects
from duskmoot.engine.state import Action, Mark, Seat
from duskmoot.engine.table import Table
from duskmoot.engine.text import Text


class Tie(Effect):
    """The user remembers the target. The condition `tied:NAME` then picks the target out."""

    stage = "protect"

    name: str

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        _remember(table.seats[action.actor], Label(name=self.name, seen_by="holder"), target.id)


class Remembers(Attention):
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


class OneOf(Effect):
    """Does `then` to just one of the players whom it falls on, drawn by lot."""

    then: tuple[AnyEffect, ...]
    nearest: bool = False
    """The lot is only among those who sit closest to the user."""

    def purpose(self) -> Intent:
        return self.then[0].purpose() if self.then else self.intent

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        seats = [target.id for target in targets]
        if self.nearest:
            circle = table.flow.circle(table)
            steps = {seat: abs(circle.index(seat) - circle.index(action.actor)) for seat in seats}
            distance = {seat: min(n, len(circle) - n) for seat, n in steps.items()}
            seats = [seat for seat in seats if distance[seat] == min(distance.values())]
        chosen = table.dice(action.ability.name, action.actor).pick(seats)
        apply_effects(table, replace(action, targets=(chosen,)), self.then)

    def summary(self) -> Text | None:
        return self.then[0].summary() if self.then else None


def _remember(holder: Seat, tie: Label, other: int, ends: int | None = None) -> None:
    remove_marks(holder, lambda mark: mark.trait.label == tie.label and mark.other == other)
    holder.marks.append(Mark(tie, ends=ends, other=other))
