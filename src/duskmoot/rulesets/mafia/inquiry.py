"""The status inquiry: how many of each side are out."""

from duskmoot.engine.base.text import SeatId
from duskmoot.engine.mechanics.ballots import weight
from duskmoot.engine.messages.clues import SoMany
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Memory, Poll, Seat
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.motions import Motion, Moving


class InquiryVoted(Fact, tag="mafia-inquiry-voted"):
    seat: SeatId
    wanted: bool


class InquiryDeclined(Fact, tag="mafia-inquiry-declined"):
    pass


class StatusGiven(Fact, tag="mafia-status-given"):
    mafia: int
    citizens: int
    independents: int

    def clue(self) -> SoMany:
        return SoMany("hostile-side", "dead", self.mafia, self.mafia + self.independents)


class Inquiries(Memory, tag="mafia-inquiries"):
    granted: int = 0


def inquiries_left(table: Table) -> int:
    if table.options["day"] != "trial":
        return 0
    # Views ask this too, so it must not create the record.
    granted = sum(m.granted for m in table.state.memories if isinstance(m, Inquiries))
    return table.number("status_inquiries") - granted


def give_status(table: Table) -> None:
    out = [seat.side for seat in table.seats if not seat.alive]
    mafia, citizens = out.count("mafia"), out.count("citizens")
    table.announce(StatusGiven(mafia, citizens, len(out) - mafia - citizens))


class GiveStatus(Effect, tag="mafia-give-status"):
    """Tells everybody how many of each side are out."""

    blurb = "trait-gives-status"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        give_status(table)


class Inquiry(Motion, tag="mafia-inquiry"):
    """The table votes on whether to spend one of its inquiries."""

    def run(self, table: Table) -> None:
        table.next(Inquiring(self, table.living_ids, Poll("inquiry")))


class Inquiring(Moving, tag="mafia-inquiring"):
    """It is a show of hands, and so keeps its ballots out of the day's polls."""

    ballot = "inquiry"

    rule: Inquiry
    hands: Poll

    def open(self, table: Table) -> None:
        pass

    def poll(self, table: Table) -> Poll:
        return self.hands

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        self.hands.votes[seat.id] = self.seats if choices == ("yes",) else ()
        table.announce(InquiryVoted(seat.id, choices == ("yes",)))

    def close(self, table: Table) -> None:
        ayes = [seat for seat in table.living if self.hands.votes.get(seat.id)]
        if sum(weight(table, seat) for seat in ayes) >= self.needed(table):
            table.memory(Inquiries).granted += 1
            give_status(table)
        else:
            table.announce(InquiryDeclined())
