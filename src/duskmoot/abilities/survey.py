"""Checks that answer in part: a category, a parity, roles without names, reports on the dead."""

from typing import Annotated

from duskmoot.abilities.inspect import Identify, Inspection, Listed
from duskmoot.engine.base.text import (
    ModifierId,
    Named,
    Quality,
    RoleCondition,
    RoleId,
    SeatCondition,
    SeatId,
)
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class Categorized(Fact, tag="categorized"):
    seat: SeatId
    categories: tuple[Annotated[str, Named("category")], ...]


class ParityTold(Fact, tag="parity-told"):
    flavoured_by = "quality"
    quality: Quality
    odd: bool
    condition: str


class RolesListed(Fact, tag="roles-listed"):
    flavoured_by = "quality"
    quality: Quality
    roles: tuple[RoleId, ...]
    condition: str


class BaseRoleTold(Fact, tag="base-role-told"):
    """A role without its side. It is `None` for one that has nothing to name."""

    seat: SeatId
    role: RoleId | None
    modifiers: tuple[ModifierId, ...] = ()


class IdentifyBase(Inspection, tag="identify-base"):
    """Names the target's role and modifiers, leaving out any modifier that gives it a side."""

    plain: RoleCondition | None = None
    """The roles that all get the same answer, "vanilla"."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        charter, seen = table.charter, self.seen(table, action, target).role
        role = charter.roles[seen]
        plain = self.plain is not None and seen in table.rules.roles_where(self.plain)
        shown = tuple(name for name in role.modifiers if charter.modifiers[name].side is None)
        fact = BaseRoleTold(
            self.named(table, action, target.id), None if plain else role.base or seen, shown
        )
        table.tell(self.audience(table, action), fact)


class Categorize(Inspection, tag="categorize"):
    """Shows the categories of the target's role, or only the one of a `family`."""

    family: str | None = None

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        charter = table.charter
        categories = tuple(
            name
            for name in charter.roles[self.seen(table, action, target).role].categories
            if self.family in (None, charter.categories[name].family)
        )
        table.tell(
            self.audience(table, action),
            Categorized(self.named(table, action, target.id), categories),
        )


class Parity(Inspection, tag="parity"):
    """Says whether the number of the living who meet a condition is odd or even."""

    asks: SeatCondition
    quality: Quality

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        odd = len(self.meeting(table, action, self.asks, table.living)) % 2 == 1
        table.tell(self.audience(table, action), ParityTold(self.quality, odd, self.asks))


class ListRoles(Inspection, tag="list-roles"):
    """Names the roles of the living who meet a condition, but not the players."""

    asks: SeatCondition
    quality: Quality

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        found = self.meeting(table, action, self.asks, table.living)
        held = (self.seen(table, action, seat).role for seat in found)
        roles = tuple(sorted(held, key=list(table.charter.roles).index))
        table.tell(self.audience(table, action), RolesListed(self.quality, roles, self.asks))


class Survey(Identify, tag="survey", kw_only=True):
    """Identifies every player, living or dead, who meets a condition.

    With a `quality`, the user is also told when nobody does.
    """

    asks: SeatCondition
    quality: Quality | None = None

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        found = self.meeting(table, action, self.asks, table.seats)
        super().apply_all(table, action, found)
        if not found and self.quality is not None:
            table.tell(self.audience(table, action), Listed(self.quality, (), self.asks))
