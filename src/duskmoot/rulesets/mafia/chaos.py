"""The handshake that some tables play in place of the last vote."""

from duskmoot.engine.base.text import SeatId
from duskmoot.engine.mechanics.wins import finish, result_for
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.polls import PollStep, Voting


class HandsShaken(Fact, tag="mafia-hands-shaken"):
    seat: SeatId | None


class Handshake(PollStep, tag="mafia-trust"):
    """Each player names one whom they trust. One who is named twice decides the game."""

    def first_round(self, table: Table) -> Voting:
        return Trusting(self)


class Trusting(Voting, tag="mafia-trusting"):
    kind = "decision"
    ballot = "trust"

    def may_vote(self, table: Table, seat: Seat) -> bool:
        return seat.alive

    def count(self, table: Table, needed: int) -> None:
        trusted = next((seat for seat, votes in self.totals(table).items() if votes > 1), None)
        del table.state.polls[self.ballot]
        table.announce(HandsShaken(trusted))
        if trusted is not None:
            sides = ("mafia" if table.seats[trusted].side == "mafia" else "citizens",)
            also = next((win.also for win in table.charter.wins if win.sides == sides), None)
            finish(table, result_for(table, sides, also))
