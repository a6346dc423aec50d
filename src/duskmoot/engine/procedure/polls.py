"""The one poll: to put a player out, to elect one, or to pick some for anything else."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from duskmoot.engine.base.tagged import Variant, any_of
from duskmoot.engine.base.text import Amount, Argument, SeatCondition, SeatId, names
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ballots import DAY_POLL, RUNOFF
from duskmoot.engine.mechanics.selections import in_order
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Voted
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import AnyPhaseStep, Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import Vote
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


class TieBreak(Variant, tag="tie-break", tag_field="by", kw_only=True, rename={"only": "if"}):
    """One way to settle a tie. What it leaves unsettled goes to the next in the chain."""

    only: SeatCondition | None = None
    """A condition on the game. Where it fails, the tie is passed on."""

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
    aliases: tuple[str, ...] = ()
    """Further names by which scripts and typed commands know its ballot."""


class PollStep(BallotStep, tag="poll", kw_only=True):
    """The voters name candidates, and those who come out on top become `chosen:NAME`."""

    name: str = DAY_POLL
    """The name of its result, and what a setup's edits call it."""
    intent: PollIntent = "harm"
    """What it means to be chosen. Its ballot is `vote` to harm, `elect` to help, or `pick`."""
    candidates: SeatCondition = "not self"
    """Asked for each voter."""
    most: Amount = 1
    """How many players one ballot may name."""
    abstain: bool | SeatCondition = True
    """Whether a voter may name nobody, or a condition on the game for that."""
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
    early: bool = False
    """However it closes, it may also end once everybody has voted."""
    before_count: tuple[AnyPhaseStep, ...] = ()
    """Steps that come between the last ballot and the count, such as a pause for a veto."""
    tie: tuple[AnyTieBreak, ...] = ()
    """Tried in this order. If none settles it, nobody is chosen."""
    nobody_stands: bool = False
    """Ballots that name nobody count like a candidate's: they can close it, or come out on top."""
    settles_for_most: bool | SeatCondition = False
    """If nobody has what it `needs` when it closes, the most votes are enough."""

    def run(self, table: Table) -> None:
        voting = self.first_round(table)
        if self.unopposed and len(field := voting.field(table)) == 1:
            self.decide(table, field)
        elif voting.opens(table):
            table.next(voting)
        else:
            self.decide(table, ())

    def first_round(self, table: Table) -> "Voting":
        """A ruleset with a count of its own overrides this."""
        return Voting(self)

    def decide(self, table: Table, seats: tuple[int, ...]) -> None:
        table.state.chosen[self.name] = seats
        if self.intent == "help":
            table.announce(Elected(seats))


AnyPollStep = PollStep
globals().update(AnyPollStep=any_of(BallotStep))


class Balloting(OpenStep, Vote, tag="balloting"):
    """A round of changeable ballots."""

    timer = "vote_seconds"
    ballots_are_independent = True

    if TYPE_CHECKING:

        @property
        def rule(self) -> BallotStep: ...

    def usually_main(self) -> bool:
        return "day" in self.windows

    def usual_seconds(self, table: Table) -> int:
        return table.number("day_seconds") if self.main else super().usual_seconds(table)

    def aliases(self) -> tuple[str, ...]:
        return self.rule.aliases

    def may_vote(self, table: Table, seat: Seat) -> bool:
        voters = self.rule.voters
        return ballots.may_vote(table, seat) and (voters == "anyone" or table.holds(voters, seat))

    def opens(self, table: Table) -> bool:
        return any(self.may_vote(table, seat) for seat in table.living)

    def open(self, table: Table) -> None:
        # Last in line, which is where views look for the present count.
        table.state.polls.pop(self.ballot, None)
        ballots.open_poll(table, self.ballot, secret=self.rule.ballots != "open")

    def ready(self, table: Table) -> bool:
        return self.all_voted(table)

    def unseal(self, table: Table) -> None:
        if self.rule.ballots == "sealed" and (poll := self.poll(table)).secret:
            poll.secret, poll.votes = False, dict(sorted(poll.votes.items()))
            for voter, targets in poll.votes.items():
                table.announce(Voted(voter, poll.name, targets))


class Voting(Balloting, tag="voting"):
    rule: AnyPollStep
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
        # Every ballot asks this, and most polls need no condition worked out.
        if voter is not None and self.rule.candidates == "not self" and not self.only_tied:
            return table.others(voter.id)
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

    def opens(self, table: Table) -> bool:
        """One with the window `day` is the day's talk too, so it opens in any case."""
        return "day" in self.windows or (
            super().opens(table) and any(self.candidates(table, seat) for seat in table.living)
        )

    def most(self, table: Table) -> int:
        return table.amount(self.rule.most)

    def may_abstain(self, table: Table) -> bool:
        return self.rule.abstain is True or table.allows(self.rule.abstain, table.seats[0])

    def aliases(self) -> tuple[str, ...]:
        own = self.rule.aliases
        return (_BALLOTS[self.rule.intent][0], RUNOFF, *own) if self.tied else own

    def review(self, table: Table) -> None:
        if self.rule.closes_at == "majority":
            needed = self.needed(table) or 0
            if self.enough(table, needed) or 0 < needed <= self._for_nobody(table):
                table.close(self)

    def _for_nobody(self, table: Table) -> float:
        if not self.rule.nobody_stands:
            return 0
        votes = self.poll(table).votes
        return sum(ballots.weight(table, table.seats[v]) for v, named in votes.items() if not named)

    def ready(self, table: Table) -> bool:
        return (self.rule.early or self.rule.closes_at == "all-voted") and super().ready(table)

    def close(self, table: Table) -> None:
        if self.rule.uncast == "last":
            self._cast_the_rest(table)
        self.unseal(table)
        needed = self.needed(table) or 0
        if self.rule.before_count:
            table.next(*self.rule.before_count, Count(self, needed))
        else:
            self.count(table, needed)

    def count(self, table: Table, needed: int) -> None:
        counts = self.enough(table, needed)
        if not counts and table.allows(self.rule.settles_for_most, table.seats[0]):
            counts = self.totals(table)
        if counts and self._for_nobody(table) > max(counts.values()):
            self.rule.decide(table, ())
        elif self.rule.picks == "all":
            self.rule.decide(table, tuple(counts))
        else:
            # A later round in which nobody votes leaves the tie as it was.
            self.settle(table, self._ordered(table, ballots.leaders(counts) or self.tied))

    def settle(self, table: Table, top: tuple[int, ...]) -> None:
        """Choose the leader, or send a tie down the chain."""
        if len(top) < 2:
            self.rule.decide(table, top)
            return
        again = self.repeats if len(top) < len(self.tied) else ()
        Tie(self.rule, top, self.ballot, (*again, *self.rule.tie)).pass_on(table)

    def enough(self, table: Table, needed: int) -> dict[int, float]:
        return {seat: votes for seat, votes in self.totals(table).items() if votes >= needed}

    def _ordered(self, table: Table, seats: tuple[int, ...]) -> tuple[int, ...]:
        if len(seats) < 2 or self.rule.candidates == "not self":
            return seats
        return tuple([seat for seat in self.field(table) if seat in seats]) or seats

    def _cast_the_rest(self, table: Table) -> None:
        poll = self.poll(table)
        for seat in table.living:
            if not poll.votes.get(seat.id) and self.prompts(table, seat):
                ballots.cast(table, poll, seat.id, self.candidates(table, seat)[-1:])


AnyVoting = Voting
globals().update(AnyVoting=any_of(Balloting))


class Count(Step, tag="count"):
    voting: AnyVoting
    needed: int
    """As it stood when the poll closed."""

    def run(self, table: Table) -> None:
        self.voting.count(table, self.needed)


class Tie(Struct):
    """A tie on its way through a poll's chain of tie-breaks."""

    rule: AnyPollStep
    seats: tuple[int, ...]
    ballot: str
    chain: tuple[TieBreak, ...]

    def decide(self, table: Table, seats: tuple[int, ...]) -> None:
        self.rule.decide(table, seats)

    def pass_on(self, table: Table) -> None:
        table.state.chosen["tied"] = self.seats
        for at, way in enumerate(self.chain):
            if table.holds(way.only, table.seats[0]):
                way.settle(table, Tie(self.rule, self.seats, self.ballot, self.chain[at + 1 :]))
                return
        self.decide(table, ())
