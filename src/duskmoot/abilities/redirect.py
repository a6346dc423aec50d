"""Sending actions elsewhere."""

from typing import Literal

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.model.parts import Diversion, Effect, Sway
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

    def sway(self) -> Sway:
        return "sends" if self.actions == "outgoing" else "draws"

    def summary(self) -> Text:
        return Text("trait-redirects")


class Swapped(Diversion, tag="swapped"):
    """What is aimed at the holder lands on the mark's other player.

    Swaps that share a player apply one after another, in the seat order of those who made them.
    """

    intent = "hinder"

    def received(self, table: Table, mark: Mark, action: Action, target: int) -> int:
        swaps = sorted(
            (swap.deed.id if swap.deed else 0, seat.id, swap.other)
            for seat in table.seats
            for _, swap in table.traits(seat, Swapped)
            if swap.other is not None and seat.id < swap.other
        )
        for _, one, other in swaps:
            target = {one: other, other: one}.get(target, target)
        return target


class Swap(Effect, tag="swap"):
    """For this phase, all that is aimed at either of two targets lands on the other.

    With one target, the user is the other.
    """

    stage = "redirect"
    intent = "hinder"
    blurb = "trait-swaps"

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        one, other = [*targets, table.seats[action.actor]][:2]
        for holder, landing in ((one, other), (other, one)) if one is not other else ():
            add_mark(table, holder, Swapped(), action.cause(), lasts=1, other=landing.id)

    def sway(self) -> Sway:
        return "swaps"
