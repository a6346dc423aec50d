"""The one poll: to put a player out, to elect one, or to pick some for anything else."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from duskmoot.engine.base.tagged import Variant, any_of
from duskmoot.engine.base.text import Amount, Argument, SeatCondition, SeatId, names
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ballots import DAY_POLL, RUNOFF
from duskmoot.engine.mechanics.selections import in_order
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Voted
from duskmoot.engine.messages.prompts import Prompt, seat_field, seats_in
from duskmoot.engine.model.state import Poll, Seat
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.timed import OpenStep, TimedStep

PollIntent = Literal["harm", "help", "other"]

_BALLOTS: dict[PollIntent, tuple[str, str]] = {
    "harm": (DAY_POLL, RUNOFF),
    "help": ("elect", "elect-runoff"),
    "other": ("pick", "pick-runoff"),
}
"""What a ballot is called, in a first round and in a later one."""

POLL_INTENTS = {ballot: intent for intent, both in _BALLOTS.items() for ballot in both}
"""What a ballot means for those whom it names. Bots, counts and replays go by this."""


class Elected(Fact, tag="elected"):
    seats: tuple[SeatId, ...]


class TieBreak(Variant, tag="tie-break", tag_field="by"):
    """One way to settle a tie. What it leaves unsettled goes to the next in the chain."""

    def settle(self, table: Table, tie: "Tie") -> None:
        """End with `tie.decide` or `tie.pass_on`, or queue steps that will."""
        raise NotImplementedError


AnyTieBreak = TieBreak
globals().update(AnyTieBreak=any_of(TieBreak))


class BallotStep(TimedStep, tag="ballot-step", kw_only=True):
    """What polls and motions share."""

    voters: SeatCondition = "anyone"
    """Who has a ballot, among the living."""
    ballots: Literal["open", "sealed", "secret"] = "open"
    """Sealed ballots are shown when the poll closes, and secret ones never."""
    main: bool | None = None
    """It is the long part of its day. By default, a poll with the window `day` is."""


class PollStep(BallotStep, tag="poll", kw_only=True):
    """The voters name candidates, and those who come out on top become `chosen:NAME`."""

    name: str = DAY_POLL
    """The name of its result, and what a setup's edits call it."""
    intent: PollIntent = "harm"
    """What it means to be chosen. Its ballot is `vote` to harm, `elect` to help, or `pick`."""
    candidates: SeatCondition = "not self"
    """Asked for each voter."""
    most: int = 1
    """How many players one ballot may name."""
    abstain: bool = True
    """A ballot may name nobody."""
    uncast: Literal["lost", "last"] = "lost"
    """With `last`, a ballot that names nobody goes to the last candidate."""
    unopposed: bool = False
    """A lone candidate is chosen without a ballot."""
    needs: Amount | None = None
    """The fewest votes that count, such as 3 or `majority`."""
    picks: Literal["leader", "all"] = "leader"
    """With `all`, everybody who has what it `needs` is chosen."""
    closes_at: Literal["all-voted", "deadline", "majority"] = "all-voted"
    """`majority` closes it the moment that somebody has what it `needs`."""
    tie: tuple[AnyTieBreak, ...] = ()
    """Tried in this order. If none settles it, nobody is chosen."""

    def run(self, table: Table) -> None:
        voting = Voting(self)
        field = voting.field(table)
        if self.unopposed and len(field) == 1:
            self.decide(table, field)
        elif field and voting.opens(table):
            table.next(voting)
        else:
            self.decide(table, ())

    def decide(self, table: Table, seats: tuple[int, ...]) -> None:
        table.state.chosen[self.name] = seats
        if self.intent == "help":
            table.announce(Elected(seats))


class Balloting(OpenStep, tag="balloting"):
    """A round of changeable ballots."""

    timer = "vote_seconds"

    if TYPE_CHECKING:

        @property
        def rule(self) -> BallotStep: ...

    @property
    def ballot(self) -> str:
        """The name of its prompt, and of its count."""
        raise NotImplementedError

    @property
    def main(self) -> bool:  # type: ignore[override]
        return "day" in self.windows if self.rule.main is None else self.rule.main

    @property
    def counts_ballots(self) -> bool:
        return True

    def seconds(self, table: Table) -> int:
        if self.main and self.rule.seconds is None:
            return table.number("day_seconds")
        return super().seconds(table)

    def poll(self, table: Table) -> Poll:
        return table.state.polls[self.ballot]

    def may_vote(self, table: Table, seat: Seat) -> bool:
        return ballots.may_vote(table, seat) and table.holds(self.rule.voters, seat)

    def opens(self, table: Table) -> bool:
        return any(self.may_vote(table, seat) for seat in table.living)

    def open(self, table: Table) -> None:
        # Last in line, which is where views look for the present count.
        table.state.polls.pop(self.ballot, None)
        ballots.open_poll(table, self.ballot, secret=self.rule.ballots != "open")

    def withdraw(self, table: Table, seat: Seat, prompt: Prompt) -> None:
        ballots.retract(table, self.poll(table), seat.id)

    def ready(self, table: Table) -> bool:
        votes = self.poll(table).votes
        return all(seat.id in votes or not self.prompts(table, seat) for seat in table.living)

    def unseal(self, table: Table) -> None:
        if self.rule.ballots == "sealed":
            poll = self.poll(table)
            poll.secret, poll.votes = False, dict(sorted(poll.votes.items()))
            for voter, targets in poll.votes.items():
                table.announce(Voted(voter, poll.name, targets))


class Voting(Balloting, tag="voting"):
    rule: PollStep
    tied: tuple[int, ...] = ()
    """In a later round, those who tied in the one before."""
    only_tied: bool = False
    repeats: tuple[AnyTieBreak, ...] = ()
    """The tie-break that comes again if this round narrows the tie."""

    @property
    def ballot(self) -> str:
        return _BALLOTS[self.rule.intent][bool(self.tied)]

    def usual_title(self) -> str:
        return f"poll-{self.ballot}"

    def details(self, table: Table) -> dict[str, Argument]:
        return {"needed": self.needed(table) or 0, "seats": names(self.tied)}

    def candidates(self, table: Table, voter: Seat | None) -> tuple[int, ...]:
        seats = in_order(table, self.rule.candidates, voter)
        return tuple([seat for seat in seats if seat in self.tied] if self.only_tied else seats)

    def field(self, table: Table) -> tuple[int, ...]:
        """Everybody whom somebody could name, in their order."""
        offered = {seat for voter in table.living for seat in self.candidates(table, voter)}
        order = dict.fromkeys((*self.candidates(table, None), *table.living_ids))
        return tuple([seat for seat in order if seat in offered])

    def needed(self, table: Table) -> int | None:
        needs = self.rule.needs or ("majority" if self.rule.closes_at == "majority" else None)
        return None if needs is None else table.amount(needs)

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if not self.may_vote(table, seat) or not (candidates := self.candidates(table, seat)):
            return []
        rule, ballot = self.rule, self.poll(table).votes.get(seat.id)
        return [
            Prompt(
                self.ballot,
                "ballot",
                seat_field(candidates, min(rule.most, len(candidates))),
                can_pass=rule.abstain,
                answered=ballot is not None,
                chosen=ballot or None,
                aliases=(_BALLOTS[rule.intent][0], RUNOFF) if self.tied else (),
            )
        ]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        ballots.cast(table, self.poll(table), seat.id, seats_in(choices or ()))

    def review(self, table: Table) -> None:
        if self.rule.closes_at == "majority" and self._enough(table):
            table.close(self)

    def ready(self, table: Table) -> bool:
        return self.rule.closes_at == "all-voted" and super().ready(table)

    def close(self, table: Table) -> None:
        if self.rule.uncast == "last":
            self._cast_the_rest(table)
        self.unseal(table)
        counts = self._enough(table)
        if self.rule.picks == "all":
            self.rule.decide(table, tuple(counts))
            return
        top = ballots.leaders(counts)
        # A later round in which nobody votes leaves the tie as it was.
        top = tuple([seat for seat in self.field(table) if seat in (top or self.tied)]) or top
        if len(top) < 2:
            self.rule.decide(table, top)
            return
        again = self.repeats if len(top) < len(self.tied) else ()
        Tie(self.rule, top, self.ballot, (*again, *self.rule.tie)).pass_on(table)

    def _enough(self, table: Table) -> dict[int, float]:
        needed = self.needed(table) or 0
        counts = ballots.totals(table, self.poll(table))
        return {seat: votes for seat, votes in counts.items() if votes >= needed}

    def _cast_the_rest(self, table: Table) -> None:
        poll = self.poll(table)
        for seat in table.living:
            if not poll.votes.get(seat.id) and self.prompts(table, seat):
                ballots.cast(table, poll, seat.id, self.candidates(table, seat)[-1:])


class Tie(Struct):
    """A tie on its way through a poll's chain of tie-breaks."""

    rule: PollStep
    seats: tuple[int, ...]
    ballot: str
    chain: tuple[TieBreak, ...]

    def decide(self, table: Table, seats: tuple[int, ...]) -> None:
        self.rule.decide(table, seats)

    def pass_on(self, table: Table) -> None:
        table.state.chosen["tied"] = self.seats
        if self.chain:
            self.chain[0].settle(table, Tie(self.rule, self.seats, self.ballot, self.chain[1:]))
        else:
            self.decide(table, ())
