"""What seers, investigators and prophets learn."""

from typing import Literal

from duskmoot.abilities.inspect import Checked, Compare, Compared, Identified, Inspection
from duskmoot.engine.base.text import RoleId, SeatId
from duskmoot.engine.mechanics.knowledge import learn
from duskmoot.engine.messages.clues import SoMany
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.state import Action, Identity, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.changes import PLAIN_WOLF, cover_role, inherited_role
from duskmoot.rulesets.werewolf.lovers import chain_of

PLAIN_VILLAGER = "villager"
_NAMES_IN_A_PRAYER = 3
"""One in this many of the living."""


def apparent_role(table: Table, seat: Seat) -> str:
    """What a seer makes of a player who is under no deceit."""
    if table.holds("Cursed or holds:cursed-villager", seat):
        return PLAIN_WOLF
    if table.holds("mark:unmistakable or Safe", seat):
        return seat.role
    if table.holds("Innocent", seat):
        return PLAIN_VILLAGER
    if table.holds("side:neutral and not Win Stealer and not Team Switcher", seat):
        return seat.role
    return PLAIN_WOLF if table.holds("Wolf", seat) else cover_role(table)


class Vision(Inspection, tag="werewolf-vision"):
    """Shows the target's apparent `role`, or only whether that is `wolf`."""

    shows: Literal["role", "wolf"] = "role"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        role = apparent_role(table, self.seen(table, action, target))
        deceived = [table.holds("mark:deceit", s) for s in (table.seats[action.actor], target)]
        if deceived.count(True) == 1:
            role = cover_role(table) if role == PLAIN_WOLF else PLAIN_WOLF
        audience = self.audience(table, action)
        if self.shows == "wolf":
            table.tell(audience, Checked(target.id, "wolf", role == PLAIN_WOLF, "Wolf"))
        else:
            learn(table, target, Identity(role), [seat for seat in audience if seat != target.id])
            table.tell(audience, Identified(target.id, role))


class CompareTeams(Compare, tag="werewolf-compare-teams"):
    """Lovers match, whatever their sides."""

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        seats = tuple(target.id for target in targets)
        if chain_of(table, seats[0]).issuperset(seats):
            table.tell(self.audience(table, action), Compared(seats, self.aspects, same=True))
        else:
            super().apply_all(table, action, targets)


class Prayed(Fact, tag="werewolf-prayed"):
    """At least one of the seats holds the role. With no seats, no living player does."""

    role: RoleId
    seats: tuple[SeatId, ...]

    def clue(self) -> SoMany | None:
        return SoMany(f"role:{self.role}", self.seats, 1, len(self.seats)) if self.seats else None


class Pray(Inspection, tag="werewolf-pray"):
    """Narrows down who holds the role that the user has named."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        for role in action.words:
            table.tell(self.audience(table, action), Prayed(role, self._names(table, action, role)))

    def _names(self, table: Table, action: Action, role: str) -> tuple[int, ...]:
        holders = [
            seat.id
            for seat in table.living
            if role in (seat.role, inherited_role(table, seat), *seat.secondary)
        ]
        if not holders:
            return ()
        dice = table.dice(action.ability.name, action.actor)
        holder = dice.pick(holders)
        others = [seat for seat in table.others(action.actor) if seat != holder]
        decoys = dice.sample(others, len(table.living) // _NAMES_IN_A_PRAYER - 1)
        return tuple(sorted((holder, *decoys)))
