"""The handshake that some tables play in place of the last vote."""

from duskmoot.engine.base.text import SeatId
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.wins import finish, result_for
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.prompts import Prompt, seat_field, seats_in
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table

_TRUST = "trust"
_PLAYERS = 3


class HandsShaken(Fact, tag="mafia-hands-shaken"):
    seat: SeatId | None


class Handshake(Wait, tag="mafia-handshake"):
    """Each of the last three names a player they trust. One who is named twice decides the game."""

    timer = "vote_seconds"

    def opens(self, table: Table) -> bool:
        return len(table.living) == _PLAYERS and not table.where("hostile-side and not side:mafia")

    def open(self, table: Table) -> None:
        ballots.open_poll(table, _TRUST)

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if not seat.alive:
            return []
        named = table.state.polls[_TRUST].votes.get(seat.id)
        fields = seat_field(table.others(seat.id))
        answered = named is not None
        return [Prompt(_TRUST, "decision", fields, answered=answered, chosen=named or None)]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        ballots.cast(table, table.state.polls[_TRUST], seat.id, seats_in(choices or ()))

    def withdraw(self, table: Table, seat: Seat, prompt: Prompt) -> None:
        ballots.retract(table, table.state.polls[_TRUST], seat.id)

    def ready(self, table: Table) -> bool:
        return len(table.state.polls[_TRUST].votes) == len(table.living)

    def close(self, table: Table) -> None:
        counts = ballots.totals(table, table.state.polls.pop(_TRUST))
        trusted = next((seat for seat, count in counts.items() if count > 1), None)
        table.announce(HandsShaken(trusted))
        if trusted is not None:
            sides = ("mafia" if table.seats[trusted].side == "mafia" else "citizens",)
            also = next((win.also for win in table.charter.wins if win.sides == sides), None)
            finish(table, result_for(table, sides, also))
