"""The first vote, the defenses and the final vote."""

from duskmoot.engine.base.text import SeatId, Text, names
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.facts import NewRound, NobodyCondemned
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import Vote
from duskmoot.rulesets.mafia.floor import Defense, speaking_order
from duskmoot.rulesets.mafia.interrogation import accused
from duskmoot.rulesets.mafia.verdict import Verdict, VetoPause

LOWEST_THRESHOLD = 2
_CUSTOMARY = {4: 2, 5: 2, 6: 3, 7: 3, 8: 4, 9: 4, 10: 4, 11: 5, 12: 5, 13: 5}


class Indicted(NewRound, tag="mafia-indicted"):
    seats: tuple[SeatId, ...]


def threshold(rule: str, living: int) -> int:
    """The votes that send a player to the defense, and that put a lone defendant out."""
    low = (living - 1) // 2
    by_rule = {
        "half": living // 2,
        "low": low,
        "majority": low + 1,
        "table": _CUSTOMARY.get(living, low),
    }
    return max(LOWEST_THRESHOLD, by_rule[rule])


class Trial(Step, tag="mafia-trial"):
    def run(self, table: Table) -> None:
        needed = threshold(str(table.options["threshold"]), len(table.living))
        if pair := accused(table):
            _hear(table, set(pair), needed)
        else:
            table.next(FirstVote(needed))


def _hear(table: Table, indicted: set[int], needed: int) -> None:
    defendants = tuple([seat for seat in speaking_order(table) if seat in indicted])
    if defendants:
        table.announce(Indicted(defendants))
        table.next(*map(Defense, defendants), FinalVote(needed, defendants))
    else:
        table.announce(NobodyCondemned())


class Round(Vote, tag="mafia-round"):
    timer = "vote_seconds"

    threshold: int

    def ready(self, table: Table) -> bool:
        return self.all_voted(table)


class FirstVote(Round, tag="mafia-first-vote"):
    """Each ballot names any number of players. All who reach the threshold must defend."""

    main = True

    def candidates(self, table: Table, voter: Seat) -> tuple[int, ...]:
        settled = table.where("mark:green-mile or mark:red-carpet")
        return tuple([seat for seat in table.others(voter.id) if table.seats[seat] not in settled])

    def most(self, table: Table) -> int:
        return len(table.seats)

    def needed(self, table: Table) -> int:
        return self.threshold

    def close(self, table: Table) -> None:
        indicted = {seat for seat, votes in self.totals(table).items() if votes >= self.threshold}
        indicted.update(seat.id for seat in table.where("mark:red-carpet"))
        _hear(table, indicted, self.threshold)


class FinalVote(Round, tag="mafia-final-vote"):
    """A lone defendant leaves on reaching the threshold. Of several, the most voted leaves."""

    windows = ("verdict",)

    defendants: tuple[int, ...]

    @property
    def _lone(self) -> bool:
        return len(self.defendants) == 1

    def opens(self, table: Table) -> bool:
        return any(table.seats[seat].alive for seat in self.defendants)

    def open(self, table: Table) -> None:
        self.defendants = tuple([seat for seat in table.living_ids if seat in self.defendants])
        secret = not self._lone and table.options["final_vote"] == "secret"
        ballots.open_poll(table, DAY_POLL, secret=secret)

    def title(self, table: Table) -> Text:
        kind = "lone" if self._lone else str(table.options["final_vote"])
        seats = names(self.defendants)
        return Text(f"step-{self.tag}-{kind}", {"seats": seats, "threshold": self.threshold})

    def may_vote(self, table: Table, seat: Seat) -> bool:
        return super().may_vote(table, seat) and seat.id not in accused(table)

    def candidates(self, table: Table, voter: Seat) -> tuple[int, ...]:
        return tuple([seat for seat in table.others(voter.id) if seat in self.defendants])

    def most(self, table: Table) -> int:
        return 1 if self.poll(table).secret else len(self.defendants)

    def needed(self, table: Table) -> int | None:
        return self.threshold if self._lone else None

    def close(self, table: Table) -> None:
        table.next(VetoPause(), Verdict(self.needed(table) or 1, self.defendants))
