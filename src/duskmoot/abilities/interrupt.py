"""Changing the course of a phase from inside it."""

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.resolution import redirect
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class DayEnded(Fact, tag="day-ended"):
    pass


class EndDay(Effect, tag="end-day"):
    """Night falls at once. Deaths that are still to be told are told first."""

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        if table.phase.kind == "day":
            table.announce(DayEnded())
            queue = table.state.queue
            queue[:] = [kept for step in queue for kept in step.unskippable()]

    def summary(self) -> Text:
        return Text("trait-ends-day")


class DrawAttack(Effect, tag="draw-attack"):
    """Tonight's attacks by teams fall on the target, in place of their victims."""

    stage = "redirect"
    intent = "harm"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        for attack in table.team_attacks():
            redirect(table, attack, 0, target.id, action.cause())

    def summary(self) -> Text:
        return Text("trait-risks-life" if self.to == "self" else "trait-redirects")
