"""Taking over another player's role."""

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.casting import change
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class Assume(Effect, tag="assume"):
    """The user takes the target's role and side, with fresh uses."""

    stage = "convert"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        change(table, table.seats[action.actor], action.cause(), role=target.role, side=target.side)

    def summary(self) -> Text:
        return Text("trait-assumes")
