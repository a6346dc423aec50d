"""The days of forum Mafia: free talk, and one changeable ballot each."""

from duskmoot.engine.base.text import Text, names
from duskmoot.engine.mechanics.ballots import DAY_POLL, may_vote, open_poll
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import PluralityVote
from duskmoot.rulesets.mafia.interrogation import accused
from duskmoot.rulesets.mafia.verdict import Verdict, VetoPause


class PluralityDay(PluralityVote, tag="mafia-plurality-day"):
    """The leader leaves at the deadline. Under an interrogation, only the accused can lead."""

    windows = ("day", "verdict")

    accused: tuple[int, ...] = ()

    def open(self, table: Table) -> None:
        open_poll(table, DAY_POLL)
        self.accused = accused(table)

    def title(self, table: Table) -> Text:
        if self.accused:
            return Text("step-mafia-interrogation", {"seats": names(self.accused)})
        return Text(f"step-{self.tag}", {"needed": self.needed(table) or 0})

    def may_vote(self, table: Table, seat: Seat) -> bool:
        return may_vote(table, seat) and seat.id not in self.accused

    def candidates(self, table: Table, voter: Seat) -> tuple[int, ...]:
        return self.accused or table.others(voter.id)

    def review(self, table: Table) -> None:
        if self.accused:
            self.accused = accused(table)

    def close(self, table: Table) -> None:
        table.next(VetoPause(), Verdict(self.needed(table) or 1))


class MajorityDay(PluralityDay, tag="mafia-majority-day"):
    """More than half of the living put a player out at once. Otherwise nobody leaves."""

    def needed(self, table: Table) -> int:
        return len(table.living) // 2 + 1

    def review(self, table: Table) -> None:
        super().review(table)
        if max(self.totals(table).values(), default=0) >= self.needed(table):
            table.close(self)
