"""Being shown something as a step of the night opens."""

from duskmoot.engine.base.text import Quality, SeatCondition, SeatId, Text
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import Briefing
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table


class PointedOut(Fact, tag="pointed-out"):
    flavoured_by = "quality"
    quality: Quality
    seats: tuple[SeatId, ...]


class Told(Briefing, tag="told"):
    """As the step with this `window` opens, the holder is told who meets a condition."""

    window: str
    asks: SeatCondition = "attacked"
    quality: Quality = "attacked"
    during: SeatCondition | None = None
    """A condition on the holder and the game."""

    def brief(self, table: Table, holder: Seat, windows: tuple[str, ...]) -> None:
        if self.window in windows and table.holds(self.during, holder):
            seats = tuple(seat.id for seat in table.where(self.asks, holder))
            table.tell(holder.id, PointedOut(self.quality, seats))

    def summary(self) -> Text:
        return Text("trait-told", flavour=self.quality)
