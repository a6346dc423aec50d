"""Sending actions elsewhere."""

from typing import Literal

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.model.parts import Diversion, Effect
from duskmoot.engine.model.state import Action, Mark, Seat
from duskmoot.engine.model.table import Table

Direction = Literal["outgoing", "incoming"]


class Diverted(Diversion, tag="diverted"):
    """The holder's `outgoing` actions, or those `incoming` at the holder, land on somebody else.

    That is the mark's other player or, without one, a random neighbour of the chosen target.
    """

    intent = "hinder"

    actions: Direction = "outgoing"

    def sent(self, table: Table, mark: Mark, action: Action, target: int) -> int:
        return self._moved(table, mark, action, target) if self.actions == "outgoing" else target

    def received(self, table: Table, mark: Mark, action: Action, target: int) -> int:
        return self._moved(table, mark, action, target) if self.actions == "incoming" else target

    def _moved(self, table: Table, mark: Mark, action: Action, target: int) -> int:
        if mark.other is not None:
            return mark.other
        return table.dice(self.label, action.actor).pick(table.neighbours(target) or (target,))


class Redirect(Effect, tag="redirect"):
    """For this phase, moves the first target's `actions` to the second target, or to the user."""

    stage = "redirect"
    intent = "hinder"

    actions: Direction = "outgoing"

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        landing = targets[1].id if len(targets) > 1 else action.actor
        add_mark(table, targets[0], Diverted(self.actions), action.cause(), lasts=1, other=landing)

    def summary(self) -> Text:
        return Text("trait-redirects")
