"""What some roles do to the village as a whole: its seating and its clock."""

from typing import Literal

from msgspec import field

from duskmoot.abilities.notify import Notice
from duskmoot.engine.messages.facts import ClockAdjusted
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Memory, Seat
from duskmoot.engine.model.table import Table


class Village(Memory, tag="werewolf-village"):
    hour: Literal["dark", "voting", "evening"] = "dark"
    """It is dark from dusk until the day's effects begin, and evening once the vote is over."""
    abstained: bool = False
    circle: list[int] = field(default_factory=list)
    """The seating, once it has changed."""
    limits: dict[str, int] = field(default_factory=dict)
    """The seconds that a `day` and a `night` may still last."""
    had_stealers: bool = False


def circle(table: Table) -> list[int]:
    return table.memory(Village).circle or list(range(len(table.seats)))


class SwapSeats(Effect, tag="werewolf-swap-seats"):
    """The two targets change places in the circle."""

    stage = "seating"
    blurb = "trait-swaps-seats"

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        places = {targets[0].id: targets[-1].id, targets[-1].id: targets[0].id}
        table.memory(Village).circle = [places.get(seat, seat) for seat in circle(table)]


class Hurry(Effect, tag="werewolf-hurry"):
    """From now on a `day` and a `night` last at most so many seconds."""

    blurb = "trait-hurries"

    day: int
    night: int

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        limits = table.memory(Village).limits = {"day": self.day, "night": self.night}
        table.announce(Notice("hurry"))
        table.announce(ClockAdjusted(at_most=limits[table.phase.kind]))
