"""The votes of a day: under an interrogation, and from the first vote to the final one."""

from duskmoot.engine.base.text import Argument, SeatId, Text, names
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.messages.clues import OnTrial
from duskmoot.engine.messages.facts import CountReadOut, NewRound
from duskmoot.engine.model.state import Memory, Seat
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.challenges import Rotation
from duskmoot.engine.procedure.polls import PollStep, Voting
from duskmoot.rulesets.mafia.interrogation import accused

LOWEST_THRESHOLD = 2
_CUSTOMARY = {4: 2, 5: 2, 6: 3, 7: 3, 8: 4, 9: 4, 10: 4, 11: 5, 12: 5, 13: 5}
_DEFENDANTS = "defendants"


class Indicted(NewRound, tag="mafia-indicted"):
    seats: tuple[SeatId, ...]

    def clue(self) -> OnTrial:
        return OnTrial(self.seats)


class VotesCounted(CountReadOut, tag="mafia-votes-counted"):
    pass


class Trial(Memory, tag="mafia-trial"):
    threshold: int = LOWEST_THRESHOLD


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


class SetThreshold(PhaseStep, tag="mafia-set-threshold"):
    """The measure `needed-today` then stays as it is, whoever leaves during the trial."""

    def run(self, table: Table) -> None:
        rule = str(table.options["threshold"])
        table.memory(Trial).threshold = threshold(rule, len(table.living))


class Indict(PhaseStep, tag="mafia-indict"):
    """Those who must defend become `chosen:defendants`, round the table from the day's opener."""

    def run(self, table: Table) -> None:
        opener = table.memory(Rotation).opener or 0
        voted = [seat.id for seat in table.where("chosen:first-vote or mark:red-carpet")]
        seats = tuple(sorted(accused(table) or voted, key=lambda seat: (seat < opener, seat)))
        table.state.chosen[_DEFENDANTS] = seats
        if seats:
            table.announce(Indicted(seats))


class DayPoll(PollStep, tag="mafia-poll"):
    """Under an interrogation, the others vote between the accused, one of whom must leave."""

    def first_round(self, table: Table) -> Voting:
        return Interrogating(self) if accused(table) else DayVoting(self)


class DayVoting(Voting, tag="mafia-day-voting"):
    def details(self, table: Table) -> dict[str, Argument]:
        return dict.fromkeys(("needed", "threshold"), self.needed(table) or 0)

    def count(self, table: Table, needed: int) -> None:
        super().count(table, needed or 1)


class Interrogating(DayVoting, tag="mafia-voting"):
    """A vote between the accused, for as long as there are any."""

    accused: tuple[int, ...] = ()

    def open(self, table: Table) -> None:
        super().open(table)
        self.accused = accused(table)

    def title(self, table: Table) -> Text:
        if self.accused:
            return Text("step-mafia-interrogation", {"seats": names(self.accused)})
        return super().title(table)

    def may_vote(self, table: Table, seat: Seat) -> bool:
        return seat.id not in self.accused and super().may_vote(table, seat)

    def candidates(self, table: Table, voter: Seat | None) -> tuple[int, ...]:
        return self.accused or super().candidates(table, voter)

    def review(self, table: Table) -> None:
        if self.accused:
            self.accused = accused(table)
        super().review(table)

    def count(self, table: Table, needed: int) -> None:
        if pair := accused(table):
            leaders = ballots.leaders(self.totals(table))
            self.rule.decide(table, (ballots.draw_lot(table, leaders or pair),))
        else:
            super().count(table, needed)


class FinalPoll(PollStep, tag="mafia-final-poll"):
    """A lone defendant leaves if an open vote reaches the threshold. Of several, the most voted."""

    def first_round(self, table: Table) -> Voting:
        return FinalVoting(self, defendants=tuple([s.id for s in table.where("chosen:defendants")]))


class FinalVoting(Interrogating, tag="mafia-final-voting"):
    defendants: tuple[int, ...] = ()

    def opens(self, table: Table) -> bool:
        return bool(self.defendants)

    def open(self, table: Table) -> None:
        super().open(table)
        self.poll(table).secret &= len(self.defendants) > 1

    def title(self, table: Table) -> Text:
        lone = len(self.defendants) == 1
        kind = "lone" if lone else "secret" if self.poll(table).secret else "open"
        details = self.details(table) | {"seats": names(self.defendants)}
        return Text(f"step-mafia-final-vote-{kind}", details)

    def most(self, table: Table) -> int:
        return super().most(table) if self.poll(table).secret else len(self.defendants)

    def needed(self, table: Table) -> int | None:
        if len(self.defendants) == 1 and self.rule.needs is None:
            return table.memory(Trial).threshold
        return super().needed(table)

    def count(self, table: Table, needed: int) -> None:
        counts = self.totals(table)
        for seat in self.defendants:
            if table.seats[seat].alive:
                table.announce(VotesCounted(seat, counts.get(seat, 0)))
        super().count(table, needed)
