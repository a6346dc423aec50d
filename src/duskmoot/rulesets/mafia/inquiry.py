"""The status inquiry: how many of each side are out."""

from duskmoot.engine.base.text import SeatId, Text
from duskmoot.engine.mechanics.ballots import may_vote, weight
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Withdrew
from duskmoot.engine.messages.prompts import Field, Prompt
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Memory, Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table

_YES_OR_NO = (Field("answer", "word", ("yes", "no")),)


class InquiryVoted(Fact, tag="mafia-inquiry-voted"):
    seat: SeatId
    wanted: bool


class InquiryDeclined(Fact, tag="mafia-inquiry-declined"):
    pass


class StatusGiven(Fact, tag="mafia-status-given"):
    mafia: int
    citizens: int
    independents: int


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

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        give_status(table)

    def summary(self) -> Text:
        return Text("trait-gives-status")


class StatusInquiry(Wait, tag="mafia-status-inquiry"):
    """The table votes on whether to spend one of its inquiries."""

    answers: tuple[tuple[int, bool], ...] = ()

    def opens(self, table: Table) -> bool:
        return len(table.living) < len(table.seats) and inquiries_left(table) > 0

    def title(self, table: Table) -> Text:
        return Text(f"step-{self.tag}", {"needed": len(table.living) // 2 + 1})

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if not may_vote(table, seat):
            return []
        wanted = dict(self.answers).get(seat.id)
        chosen = None if wanted is None else ("yes" if wanted else "no",)
        return [
            Prompt(
                "inquiry",
                "ballot",
                _YES_OR_NO,
                answered=wanted is not None,
                chosen=chosen,
                aliases=("status-inquiry",),
            )
        ]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        wanted = choices == ("yes",)
        self.answers = (*self._others(seat), (seat.id, wanted))
        table.announce(InquiryVoted(seat.id, wanted))

    def withdraw(self, table: Table, seat: Seat, prompt: Prompt) -> None:
        self.answers = self._others(seat)
        table.announce(Withdrew(seat.id, prompt.ability))

    def ready(self, table: Table) -> bool:
        answers = dict(self.answers)
        return all(seat.id in answers for seat in table.living if may_vote(table, seat))

    def close(self, table: Table) -> None:
        votes = sum(weight(table, seat) for seat in table.living if (seat.id, True) in self.answers)
        if 2 * votes > len(table.living):
            table.memory(Inquiries).granted += 1
            give_status(table)
        else:
            table.announce(InquiryDeclined())

    def _others(self, seat: Seat) -> tuple[tuple[int, bool], ...]:
        return tuple([answer for answer in self.answers if answer[0] != seat.id])
