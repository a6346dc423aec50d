"""Steps that give a secret role time to act, without telling whether anybody can."""

from typing import ClassVar

from msgspec.structs import replace

from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.mechanics import orders
from duskmoot.engine.mechanics.ability_prompts import ability_prompts, on_offer
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table


def could_act(table: Table, window: str) -> bool:
    return window in table.roster.windows


class Pause(Wait, tag="mafia-pause"):
    """It always runs its full time, unless somebody acts in front of everybody."""

    timer = "pause_seconds"


class Offer(Pause, tag="mafia-offer"):
    """A chance to step in for the player in `seat`. Declining it is as silent as not having it."""

    window: ClassVar[str]

    seat: int
    declined: tuple[int, ...] = ()

    def opens(self, table: Table) -> bool:
        return table.seats[self.seat].alive and could_act(table, self.window)

    def title(self, table: Table) -> Text:
        return Text(f"step-{self.tag}", {"seat": SeatName(self.seat)})

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if seat.id in self.declined:
            return []
        offered = ability_prompts(table, seat, (self.window,))
        return [replace(prompt, can_pass=True, awaited=True) for prompt in offered]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        if choices is None:
            self.declined += (seat.id,)
            return
        offered = on_offer(table, seat, (self.window,))
        ability = next(ability for ability in offered if ability.name == prompt.ability)
        orders.submit(table, seat, ability, prompt, choices)

    def review(self, table: Table) -> None:
        if not table.seats[self.seat].alive:
            table.drop(self)
