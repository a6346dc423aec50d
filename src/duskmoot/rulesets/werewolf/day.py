"""The day's vote."""

from msgspec.structs import replace

from duskmoot.abilities.absence import Absent
from duskmoot.abilities.notify import Notice
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.mechanics.deaths import Deaths, strike, take_kills
from duskmoot.engine.mechanics.wins import CheckWin
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import Condemned, NobodyCondemned
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.state import Kill, Seat
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import Vote
from duskmoot.rulesets.werewolf.reckoning import Reckoning
from duskmoot.rulesets.werewolf.tokens import marks_named
from duskmoot.rulesets.werewolf.village import Village, hurried

_FEWEST_FOR_A_LONG_DAY = 7


class Sunrise(Step, tag="werewolf-sunrise"):
    """The day's effects begin."""

    def run(self, table: Table) -> None:
        table.memory(Village).hour = "voting"
        for seat in table.living:
            if table.traits(seat, Absent):
                table.tell(seat.id, Notice("absent", seat.id))
        table.next(CheckWin(), DayVote(short=len(table.living) < _FEWEST_FOR_A_LONG_DAY))


def _impatience(table: Table, seat: Seat) -> int:
    """Below zero, it is pacifism."""
    if not seat.marks:
        return 0
    return len(marks_named(table, seat, "impatient")) - len(marks_named(table, seat, "pacifist"))


class DayVote(Vote, tag="werewolf-day-vote"):
    """A majority decides at once, and at the deadline so does a lead."""

    windows = ("day",)
    main = True

    short: bool = False

    def seconds(self, table: Table) -> int:
        usual = table.number("day_seconds")
        short = min(usual, table.number("short_day_seconds"))
        return hurried(table, short if self.short else usual)

    def candidates(self, table: Table, voter: Seat) -> tuple[int, ...]:
        return table.living_ids

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        return [replace(prompt, aliases=("lynch",)) for prompt in super().prompts(table, seat)]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        """Repeating a vote does not make it the last one cast."""
        poll = self.poll(table)
        before = dict(poll.votes)
        super().answer(table, seat, prompt, choices)
        if poll.votes == before:
            poll.votes = before

    def may_abstain(self, table: Table) -> bool:
        if table.options["abstain"] == "restricted":
            return table.phase.number > 1 and not table.memory(Village).abstained
        return table.options["abstain"] == "free"

    def needed(self, table: Table) -> int:
        """As far as the village knows: some absences are secret."""
        missing = [
            seat
            for seat in table.living
            if any(absence.seen_by == "all" for absence, _ in table.traits(seat, Absent))
        ]
        return (len(table.living) - len(missing)) // 2 + 1

    def totals(self, table: Table) -> dict[int, int]:
        return _weighed(table, self._voters(table, self._moods(table)))

    def review(self, table: Table) -> None:
        poll, moods = self.poll(table), self._moods(table)
        if not poll.votes.keys() <= moods.keys():
            poll.votes = {voter: ballot for voter, ballot in poll.votes.items() if voter in moods}
        voters = self._voters(table, moods)
        counts = _weighed(table, voters)
        abstainers = [
            seat
            for seat, mood in moods.items()
            if mood < 0 or (not mood and poll.votes.get(seat) == ())
        ]
        if 2 * max(counts.values(), default=0) > len(moods):
            table.drop(self)
            table.next(Verdict({seat: voters[seat][-1] for seat in ballots.leaders(counts)[:1]}))
        elif 2 * len(abstainers) >= len(moods):
            table.drop(self)
            table.memory(Village).abstained = True
            table.next(Verdict({}))
        elif table.options["plurality"] and all(poll.votes.get(seat) for seat in moods):
            table.close(self)

    def close(self, table: Table) -> None:
        voters = self._voters(table, self._moods(table))
        leaders = ballots.leaders(_weighed(table, voters))
        tied = len(leaders) > 1
        if tied and (not table.options["plurality"] or len(leaders) == len(table.living)):
            leaders = ()
        table.next(Verdict({seat: voters[seat][-1] for seat in leaders}))

    def _moods(self, table: Table) -> dict[int, int]:
        """The impatience of each player who may vote."""
        return {s.id: _impatience(table, s) for s in table.living if self.may_vote(table, s)}

    def _voters(self, table: Table, moods: dict[int, int]) -> dict[int, list[int]]:
        """Who counts against whom, in the order of voting. The impatient come last."""
        voters: dict[int, list[int]] = {}
        for voter, ballot in self.poll(table).votes.items():
            if ballot and moods.get(voter, -1) >= 0:
                voters.setdefault(ballot[0], []).append(voter)
        if impatient := [seat for seat, mood in moods.items() if mood > 0]:
            for candidate, against in voters.items():
                against += [seat for seat in impatient if seat != candidate and seat not in against]
        return voters


def _weighed(table: Table, voters: dict[int, list[int]]) -> dict[int, int]:
    counts = {
        candidate: sum(ballots.weight(table, table.seats[voter]) for voter in against)
        for candidate, against in voters.items()
    }
    return {candidate: count for candidate, count in counts.items() if count > 0}


class Verdict(Step, tag="werewolf-verdict"):
    """Carry out the vote. No protection helps, but an immunity does."""

    last_voters: dict[int, int]
    """For each of the condemned."""

    def run(self, table: Table) -> None:
        table.memory(Village).hour = "evening"
        table.next(Deaths(), Reckoning())
        if not self.last_voters:
            table.announce(NobodyCondemned())
        for seat in self.last_voters:
            table.announce(Condemned(seat))
            strike(table, Kill(seat, DAY_POLL, Cause(DAY_POLL)))
        take_kills(table)
        if table.holds("martyr fell", table.seats[0]) and table.flow.result(table) is not None:
            # The game ends before anybody can grieve.
            table.next(CheckWin())
            return
        for seat, voter in self.last_voters.items():
            mark = table.mark(table.seats[seat], "desperate")
            if mark and not table.seats[seat].alive and table.seats[voter].alive:
                table.announce(Notice("desperation", seat, voter))
                strike(table, Kill(voter, "desperation", Cause("desperation", mark.deed), seat))
