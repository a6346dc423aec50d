"""Changing what a player is, and whom they are with."""

from duskmoot.engine.casting import add_secondary, change
from duskmoot.engine.groups import join
from duskmoot.engine.parts import Effect
from duskmoot.engine.state import Action, Seat
from duskmoot.engine.table import Table
from duskmoot.engine.text import GroupId, RoleId, SideId, Text


class Convert(Effect, tag="convert"):
    """Gives the target another `role`, another `side`, or a `secondary` role."""

    stage = "convert"
    intent = "harm"

    role: RoleId | None = None
    side: SideId | None = None
    secondary: RoleId | None = None

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        if self.role or self.side:
            change(table, target, action.cause(), role=self.role, side=self.side)
        if self.secondary:
            add_secondary(table, target, self.secondary)

    def summary(self) -> Text:
        return Text("trait-converts")


class Invite(Effect, tag="invite"):
    """Brings the target into a group."""

    stage = "convert"
    intent = "help"

    group: GroupId

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        join(table, self.group, targets)
