"""Taking over another player's role."""

from duskmoot.engine.casting import change
from duskmoot.engine.parts import Effect
from duskmoot.engine.state import Action, Seat
from duskmoot.engine.table import Table
from duskmoot.engine.text import Text


class Assume(Effect, tag="assume"):
    """The user takes the target's role and side, with fresh uses."""

    stage = "convert"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        change(table, table.seats[action.actor], action.cause(), role=target.role, side=target.side)

    def summary(self) -> Text:
        return Text("trait-assumes")
