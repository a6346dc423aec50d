"""A pause in which a secret role may step in, which does not tell whether anybody can."""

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


class Offer(Wait, tag="mafia-offer"):
    """A chance to step in for the player in `seat`. Declining it is as silent as not having it."""

    timer = "pause_seconds"
    window: ClassVar[str]

    seat: int
    declined: tuple[int, ...] = ()

    def opens(self, table: Table) -> bool:
        return table.seats[self.seat].alive and self.window in table.roster.windows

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
