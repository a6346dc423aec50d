"""Effects that wait for a later step: a poison, a guard's roll, a cure."""

from typing import Literal

from duskmoot.engine.base.text import SeatCondition, Text
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.mechanics.resolution import react
from duskmoot.engine.model.parts import AnyEffect, Effect, Intent, Trait
from duskmoot.engine.model.state import Action, Mark, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.nightmare.ledger import Ledger


class Delay(Effect, tag="nightmare-delay"):
    """Does `then`, as an act of the user's called `name`, at the end of the stage `until`.

    It happens even if the user has died meanwhile.
    """

    name: str
    until: str
    then: tuple[AnyEffect, ...]
    nights: int = 0
    at: Literal["target", "attackers"] = "target"
    """With `attackers`, it is done once to each player who attacked the target in vain."""
    provided: SeatCondition | None = None
    """A condition that the target must meet when the time comes."""
    stacks: bool = True
    """Otherwise a second one that is due at the same time changes nothing."""

    def purpose(self) -> Intent:
        on_target = [effect for effect in self.then if self.at == "target" and effect.to is None]
        return on_target[0].purpose() if on_target else "other"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        after, trait = 2 * self.nights, Delayed(self, name=self.name)
        due = table.state.tick + after
        if not self.stacks and any(m.trait == trait and m.starts == due for m in target.marks):
            return
        if after:
            add_mark(table, target, trait, action.cause(), after=after, lasts=1)
        else:
            target.marks.append(Mark(trait, due, due + 1, deed=action.deed))

    def summary(self) -> Text:
        return Text("trait-delayed", flavour=self.name)


class Delayed(Trait, tag="nightmare-delayed"):
    delay: Delay


def carry_out_delays(table: Table, stage: str) -> None:
    """In the seat order of those who set them."""
    due = [
        (mark.giver, seat.id, trait.delay)
        for seat in table.living
        for trait, mark in table.traits(seat, Delayed)
        if trait.delay.until == stage and mark.giver is not None
    ]
    for giver, target, delay in sorted(due, key=lambda entry: entry[:2]):
        if table.holds(delay.provided, table.seats[target], table.seats[giver]):
            for seat in [target] if delay.at == "target" else attackers(table, target):
                react(table, giver, delay.name, delay.then, (seat,))


def attackers(table: Table, target: int) -> list[int]:
    return sorted({by for by, victim in table.memory(Ledger).repelled if victim == target})


def awaits_delay(table: Table, seat: Seat, actor: Seat) -> bool:
    tick = table.state.tick
    return any(isinstance(mark.trait, Delayed) and mark.starts > tick for mark in seat.marks)
