"""Ties between players that a death pulls on."""

from typing import Literal

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.mechanics.resolution import react
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.model.parts import AnyEffect, DeathWatch, Effect
from duskmoot.engine.model.state import Action, Mark, Seat
from duskmoot.engine.model.table import Table


class Linked(DeathWatch, tag="linked"):
    """On dying, the holder does `then` to the mark's other player, if that one lives."""

    then: tuple[AnyEffect, ...] = ()

    def holder_died(self, table: Table, holder: Seat, mark: Mark, cause: Cause) -> None:
        if mark.other is not None and table.seats[mark.other].alive:
            react(table, holder.id, self.label, self.then, (mark.other,))


class Link(Effect, tag="link"):
    """Ties the user to the target or, given two targets, the first to the second.

    When the `first`, the `second` or `either` dies, `then` happens to the other.
    """

    stage = "protect"

    name: str
    then: tuple[AnyEffect, ...]
    dying: Literal["first", "second", "either"] = "first"
    lasts: int | None = None
    seen_by: Literal["nobody", "holder", "giver", "all"] = "giver"
    at_once: bool = False
    """It comes before whatever else the death sets off, such as a last shot."""

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        first, second = [table.seats[action.actor], *targets][-2:]
        trait = Linked(self.then, name=self.name, seen_by=self.seen_by, at_once=self.at_once)
        for holder, other, end in ((first, second, "first"), (second, first, "second")):
            if self.dying in (end, "either"):
                add_mark(table, holder, trait, action.cause(), lasts=self.lasts, other=other.id)

    def summary(self) -> Text:
        return Text("trait-links")
