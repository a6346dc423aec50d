"""Standing for an office."""

from duskmoot.engine.base.text import SeatCondition, SeatId
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Chose, Passed, Withdrew
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.timed import OpenStep, TimedStep

STAND = "stand"


class Stood(Fact, tag="stood"):
    seats: tuple[SeatId, ...]


class Candidacy(TimedStep, tag="candidacy", kw_only=True):
    """Whoever wants to stands, unseen until the step ends. They become `chosen:NAME`."""

    name: str = "candidates"
    who: SeatCondition = "anyone"
    """Who may stand."""

    def run(self, table: Table) -> None:
        table.next(Standing(self))


class Standing(OpenStep, tag="standing"):
    rule: Candidacy
    answers: dict[int, bool] = {}  # noqa: RUF012 (msgspec copies it)

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if not (seat.alive and table.holds(self.rule.who, seat)):
            return []
        stands = self.answers.get(seat.id)
        return [Prompt(STAND, "floor", answered=stands is not None, chosen=() if stands else None)]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        self.answers[seat.id] = choices is not None
        table.tell(seat.id, (Passed if choices is None else Chose)(seat.id, STAND))

    def withdraw(self, table: Table, seat: Seat, prompt: Prompt) -> None:
        del self.answers[seat.id]
        table.tell(seat.id, Withdrew(seat.id, STAND))

    def ready(self, table: Table) -> bool:
        return all(seat.id in self.answers for seat in table.where(self.rule.who))

    def close(self, table: Table) -> None:
        standing = tuple(seat for seat in table.living_ids if self.answers.get(seat))
        table.state.chosen[self.rule.name] = standing
        table.announce(Stood(standing))
