"""Effects that wait for the morning report or for the coming night."""

from typing import Literal

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.mechanics.resolution import apply_effects
from duskmoot.engine.messages.causes import Cause, Deed
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import AnyEffect, Effect, Intent, Trait
from duskmoot.engine.model.state import Action, Mark, Seat
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table

Hour = Literal["dawn", "night"]


class Delay(Effect, tag="mafia-delay"):
    """Does `then` to the target at the next `dawn`, or along with the next `night`'s shots.

    It lapses if the target is out by then, unless it is `posthumous`. Lower ranks come first.
    """

    then: tuple[AnyEffect, ...]
    until: Hour = "dawn"
    posthumous: bool = False
    rank: int = 0

    def purpose(self) -> Intent:
        return self.then[0].purpose() if self.then else "other"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        self.schedule(table, target, action.cause())

    def schedule(self, table: Table, target: Seat, cause: Cause) -> None:
        target.marks.append(Mark(Due(self, rank=self.rank), table.state.tick + 1, deed=cause.deed))

    def summary(self) -> Text | None:
        return self.then[0].summary() if self.then else None


class Due(Trait, tag="mafia-due"):
    delay: Delay


class FallDue(Step, tag="mafia-fall-due"):
    """The order is by kind and then by target, so that it says nothing about who acted."""

    hour: Hour

    def run(self, table: Table) -> None:
        due = [
            (trait.delay, mark.deed, seat, mark)
            for seat in table.seats
            if seat.marks
            for trait, mark in table.traits(seat, Due)
            if trait.delay.until == self.hour and mark.deed is not None
        ]
        due.sort(key=_order)
        for delay, deed, seat, mark in due:
            remove_marks(seat, mark.__eq__)
            if seat.alive or delay.posthumous:
                action = Action(deed.id, deed.actor, Ability(deed.ability), (seat.id,), done=True)
                apply_effects(table, action, delay.then)


def _order(entry: tuple[Delay, Deed, Seat, Mark]) -> tuple[int, str]:
    return entry[0].rank, entry[1].ability
