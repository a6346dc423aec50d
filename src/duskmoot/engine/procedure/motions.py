"""A poll that asks the table for a yes or a no."""

from duskmoot.engine.base.text import Amount, Argument, SeatCondition, SeatId, names
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.selections import in_order
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.prompts import Field, Prompt
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.polls import Balloting, BallotStep

MOTION = "motion"
_YES_OR_NO = (Field("answer", "word", ("yes", "no")),)


class MotionDecided(Fact, tag="motion-decided"):
    seats: tuple[SeatId, ...]
    carried: bool


class Motion(BallotStep, tag="motion", kw_only=True):
    """Yes or no to some players. If enough say yes, they all become `chosen:NAME`."""

    about: SeatCondition = "anyone"
    """The players in question."""
    name: str = MOTION
    needs: Amount = "majority"
    abstain: bool = False
    """A voter may pass, which counts as a no."""
    """The votes in favour that carry it."""

    def run(self, table: Table) -> None:
        table.state.chosen[self.name] = ()
        if seats := tuple(in_order(table, self.about)):
            table.next(Moving(self, seats))


class Moving(Balloting, tag="moving"):
    """A yes is kept as a ballot for all of them, and a no as an empty one."""

    rule: Motion
    seats: tuple[int, ...]

    @property
    def ballot(self) -> str:
        return MOTION

    def details(self, table: Table) -> dict[str, Argument]:
        return {"seats": names(self.seats), "needed": self.needed(table)}

    def needed(self, table: Table) -> int:
        return table.amount(self.rule.needs)

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if not self.may_vote(table, seat):
            return []
        ballot = self.poll(table).votes.get(seat.id)
        chosen = None if ballot is None else ("yes" if ballot else "no",)
        return [
            Prompt(
                self.ballot,
                self.kind,
                _YES_OR_NO,
                can_pass=self.rule.abstain,
                answered=bool(chosen),
                chosen=chosen,
                aliases=self.aliases(),
            )
        ]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        ballots.cast(table, self.poll(table), seat.id, self.seats if choices == ("yes",) else ())

    def close(self, table: Table) -> None:
        self.unseal(table)
        votes = max(ballots.totals(table, self.poll(table)).values(), default=0)
        carried = votes >= self.needed(table)
        table.announce(MotionDecided(self.seats, carried))
        table.state.chosen[self.rule.name] = self.seats if carried else ()
