"""Naming a role in front of the table. These need an input of `roles`."""

from msgspec.structs import replace

from duskmoot.engine.base.text import AbilityId, RoleId, SeatId, Text
from duskmoot.engine.mechanics.resolution import apply_effects
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import AnyEffect, Effect, Intent
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class RoleNamed(Fact, tag="role-named"):
    flavoured_by = "ability"
    seat: SeatId
    ability: AbilityId
    roles: tuple[RoleId, ...]


class RoleStated(Fact, tag="role-stated"):
    seat: SeatId
    target: SeatId
    roles: tuple[RoleId, ...]
    right: bool


def _named_roles(table: Table, action: Action) -> tuple[str, ...]:
    return tuple(word for word in action.words if word in table.charter.roles)


class NameRole(Effect, tag="name-role"):
    """`then` happens to the living holders of the named role. Who they are is not announced."""

    then: tuple[AnyEffect, ...]

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        roles = _named_roles(table, action)
        table.announce(RoleNamed(action.actor, action.ability.name, roles))
        if holders := tuple(seat.id for seat in table.living if seat.role in roles):
            apply_effects(table, replace(action, targets=holders), self.then)

    def summary(self) -> Text | None:
        return self.then[0].summary() if self.then else None


class StateRole(Effect, tag="state-role"):
    """A public guess at the target's role, with the effects of being `right` and `wrong`."""

    right: tuple[AnyEffect, ...] = ()
    wrong: tuple[AnyEffect, ...] = ()

    def purpose(self) -> Intent:
        return self.right[0].purpose() if self.right else self.intent

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        roles = _named_roles(table, action)
        right = target.role in roles
        table.announce(RoleStated(action.actor, target.id, roles, right))
        aimed = replace(action, targets=(target.id,))
        apply_effects(table, aimed, self.right if right else self.wrong)

    def summary(self) -> Text:
        return Text("trait-states-role")
