"""The cards that were left over at the deal."""

from duskmoot.engine.base.text import RoleId, Text
from duskmoot.engine.mechanics.casting import change
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class UndealtShown(Fact, tag="undealt-shown"):
    roles: tuple[RoleId, ...]


class ShowUndealt(Effect, tag="show-undealt"):
    """Shows the target the undealt cards."""

    stage = "inspect"
    intent = "learn"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        table.tell(target.id, UndealtShown(table.state.undealt))


class TakeUndealt(Effect, tag="take-undealt"):
    """The target swaps their card for the undealt one that the user named."""

    stage = "convert"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        cards = list(table.state.undealt)
        if taken := next((word for word in action.words if word in cards), None):
            cards[cards.index(taken)] = target.role
            table.state.undealt = tuple(cards)
            change(table, target, action.cause(), role=taken)

    def summary(self) -> Text:
        return Text("trait-takes-undealt")
