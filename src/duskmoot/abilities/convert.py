"""Changing what a player is, and whom they are with."""

from duskmoot.engine.base.text import GroupId, RoleId, SideId, Text
from duskmoot.engine.mechanics.casting import add_secondary, change
from duskmoot.engine.mechanics.groups import join
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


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
    own: bool = False
    """They join the user in a circle of the user's own, which has its own chat."""

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        if self.own:
            join(table, self.group, [table.seats[action.actor], *targets], action.actor)
        else:
            join(table, self.group, targets)
