"""Clues that narrow the suspects down without naming one."""

from duskmoot.abilities.inspect import Inspection
from duskmoot.engine.base.text import Quality, SeatCondition, SeatId
from duskmoot.engine.messages.clues import SoMany
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class Hinted(Fact, tag="hinted"):
    quality: Quality
    seats: tuple[SeatId, ...]
    """At least one of them meets the condition. It is empty if nobody does."""
    condition: str

    def clue(self) -> SoMany | None:
        return SoMany(self.condition, self.seats, 1, len(self.seats)) if self.seats else None


class Hint(Inspection, tag="hint"):
    """Names `among` other living players, of whom at least one meets a condition."""

    asks: SeatCondition
    quality: Quality
    among: int = 2

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        others = [seat for seat in table.living if seat.id != action.actor]
        dice = table.dice(action.ability.name, action.actor)
        named = [seat.id for seat in dice.sample(self.meeting(table, action, self.asks, others), 1)]
        if named:
            named += dice.sample([s.id for s in others if s.id not in named], self.among - 1)
        fact = Hinted(self.quality, tuple(sorted(named)), self.asks)
        table.tell(self.audience(table, action), fact)
