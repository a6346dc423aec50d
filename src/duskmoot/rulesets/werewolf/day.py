"""The day's vote, in which totems and absences count."""

from duskmoot.abilities.absence import Absent
from duskmoot.abilities.notify import Notice
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.deaths import strike, take_kills
from duskmoot.engine.mechanics.teams import Votes
from duskmoot.engine.mechanics.wins import CHECK_WIN
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.parts import Suffrage
from duskmoot.engine.model.state import Kill, Seat
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import Eliminate, last_ballots
from duskmoot.engine.procedure.polls import PollStep, Voting
from duskmoot.rulesets.werewolf.village import Village

_FEWEST_FOR_A_LONG_DAY = 7
_MOODS = {"impatient": 1, "pacifist": -1}


class Daybreak(PhaseStep, tag="werewolf-daybreak"):
    """The day's effects begin."""

    def run(self, table: Table) -> None:
        table.memory(Village).hour = "voting"
        for seat in table.bearers(Absent):
            table.tell(seat.id, Notice("absent", seat.id))


class DayPoll(PollStep, tag="werewolf-poll"):
    """The impatient count against everybody, and half abstaining end the day."""

    def first_round(self, table: Table) -> Voting:
        return DayVoting(self, short=len(table.living) < _FEWEST_FOR_A_LONG_DAY)


class DayVoting(Voting, tag="werewolf-voting"):
    short: bool = False
    carried: bool = False
    """A majority has closed it."""

    def usual_seconds(self, table: Table) -> int:
        usual = table.number("day_seconds")
        return min(usual, table.number("short_day_seconds")) if self.short else usual

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        """Repeating a vote does not make it the last one cast."""
        poll = self.poll(table)
        before = dict(poll.votes)
        super().answer(table, seat, prompt, choices)
        if poll.votes == before:
            poll.votes = before

    @property
    def is_usual(self) -> bool:
        """Otherwise a setup has changed what decides it, and it is counted as any poll is."""
        rule = self.rule
        return (rule.closes_at, rule.needs, rule.picks) == ("majority", None, "leader")

    def needed(self, table: Table) -> int | None:
        """As far as the village knows: some absences are secret."""
        if not self.is_usual:
            return super().needed(table)
        absences = [table.traits(seat, Absent) for seat in table.living]
        return sum(all(a.seen_by != "all" for a, _ in own) for own in absences) // 2 + 1

    def totals(self, table: Table) -> dict[int, float]:
        return _totals(table, self.poll(table).votes, _moods(table))

    def review(self, table: Table) -> None:
        poll = self.poll(table)
        moods = everybody = _moods(table)
        if self.rule.voters != "anyone":
            moods = {s: mood for s, mood in moods.items() if self.may_vote(table, table.seats[s])}
        poll.votes = {voter: ballot for voter, ballot in poll.votes.items() if voter in moods}
        if not self.is_usual:
            super().review(table)
            return
        counts = _totals(table, poll.votes, everybody)
        abstainers = [s for s, m in moods.items() if m < 0 or (not m and poll.votes.get(s) == ())]
        if 2 * max(counts.values(), default=0) > len(moods):
            self.carried = True
            table.close(self)
        elif 2 * len(abstainers) >= len(moods):
            table.drop(self)
            self.unseal(table)
            table.memory(Village).abstained = True
        elif table.options["plurality"] and all(poll.votes.get(seat) for seat in moods):
            table.close(self)

    def count(self, table: Table, needed: int) -> None:
        """At the deadline, a lead is enough."""
        if self.is_usual:
            top = ballots.leaders(self.totals(table))
            self.settle(table, top[:1] if self.carried else top)
        else:
            super().count(table, needed)


def _moods(table: Table) -> dict[int, int]:
    """The impatience of each player who can vote. Below zero, it is pacifism."""
    moods = dict.fromkeys(table.living_ids, 0)
    for seat in table.living:
        for mark in seat.marks:
            if mark.trait.name in _MOODS and mark.starts <= table.state.tick:
                moods[seat.id] += _MOODS[mark.trait.name]
    for seat in table.bearers(Suffrage):
        if not ballots.may_vote(table, seat):
            del moods[seat.id]
    return moods


def _totals(table: Table, votes: Votes, moods: dict[int, int]) -> dict[int, float]:
    counts = {
        candidate: sum([ballots.weight(table, table.seats[voter]) for voter in against])
        for candidate, against in _voters(votes, moods).items()
    }
    return {candidate: count for candidate, count in counts.items() if count > 0}


def _voters(votes: Votes, moods: dict[int, int]) -> dict[int, list[int]]:
    """Who counts against whom, in the order of voting. The impatient come last."""
    voters: dict[int, list[int]] = {}
    for voter, ballot in votes.items():
        for candidate in ballot if moods.get(voter, -1) >= 0 else ():
            voters.setdefault(candidate, []).append(voter)
    if impatient := [seat for seat, mood in moods.items() if mood > 0]:
        for candidate, against in voters.items():
            against += [seat for seat in impatient if seat != candidate and seat not in against]
    return voters


class Lynch(Eliminate, tag="werewolf-lynch"):
    """The desperate take their last voter along. The evening's reckoning follows in any case."""

    def run(self, table: Table) -> None:
        table.memory(Village).hour = "evening"
        voters = _voters(last_ballots(table), _moods(table))
        chosen = table.state.chosen.get(self.source)
        if not chosen:
            table.next(*table.flow.after_action(table))
        super().run(table)
        take_kills(table)
        if table.holds("martyr fell", table.seats[0]) and table.flow.result(table) is not None:
            # The game ends before anybody can grieve.
            table.next(CHECK_WIN)
            return
        for seat, voter in [(seat, voters[seat][-1]) for seat in chosen or () if seat in voters]:
            mark = table.mark(table.seats[seat], "desperate")
            if mark and not table.seats[seat].alive and table.seats[voter].alive:
                table.announce(Notice("desperation", seat, voter))
                strike(table, Kill(voter, "desperation", Cause("desperation", mark.deed), seat))
