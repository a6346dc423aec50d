"""The day's vote, and what follows from it."""

from collections.abc import Sequence
from typing import ClassVar

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ballots import DAY_POLL, last_round
from duskmoot.engine.mechanics.deaths import DEATHS, strike
from duskmoot.engine.mechanics.wins import CHECK_WIN
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.facts import Condemned, NobodyCondemned
from duskmoot.engine.messages.prompts import Prompt, PromptKind, seat_field, seats_in
from duskmoot.engine.model.state import Kill, Poll, Seat
from duskmoot.engine.model.steps import AnyPhaseStep, PhaseStep, Step, Wait
from duskmoot.engine.model.table import Table


class Vote(Wait, tag="vote"):
    """A round of changeable ballots. Subclasses say what the count decides."""

    timer = "day_seconds"
    kind: ClassVar[PromptKind] = "ballot"

    @property
    def counts_ballots(self) -> bool:
        return True

    @property
    def ballot(self) -> str:
        """The name of its prompt, and of its count."""
        return DAY_POLL

    def poll(self, table: Table) -> Poll:
        return table.state.polls[self.ballot]

    def totals(self, table: Table) -> dict[int, float]:
        return ballots.totals(table, self.poll(table))

    def may_vote(self, table: Table, seat: Seat) -> bool:
        return ballots.may_vote(table, seat)

    def may_abstain(self, table: Table) -> bool:
        return True

    def candidates(self, table: Table, voter: Seat) -> tuple[int, ...]:
        return table.others(voter.id)

    def most(self, table: Table) -> int:
        """How many players one ballot may name."""
        return 1

    def all_voted(self, table: Table) -> bool:
        votes = self.poll(table).votes
        return all(seat.id in votes or not self.prompts(table, seat) for seat in table.living)

    def open(self, table: Table) -> None:
        ballots.open_poll(table, DAY_POLL)

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if not self.may_vote(table, seat) or not (candidates := self.candidates(table, seat)):
            return []
        poll = self.poll(table)
        named = poll.votes.get(seat.id)
        if poll.locked and named is not None:
            return []
        return [
            Prompt(
                poll.name,
                self.kind,
                seat_field(candidates, min(self.most(table), len(candidates))),
                can_pass=self.may_abstain(table),
                final=poll.locked,
                answered=named is not None,
                chosen=named or None,
                aliases=self.aliases(),
            )
        ]

    def notices(self, table: Table) -> list[Text]:
        return [Text("votes-are-final")] if self.poll(table).locked else []

    def aliases(self) -> tuple[str, ...]:
        return ()

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        ballots.cast(table, self.poll(table), seat.id, seats_in(choices or ()))

    def withdraw(self, table: Table, seat: Seat, prompt: Prompt) -> None:
        ballots.retract(table, self.poll(table), seat.id)


class PluralityVote(Vote, tag="plurality-vote"):
    """Free talk until the deadline, when the leader is condemned. The option `tie` applies."""

    windows: ClassVar[tuple[str, ...]] = ("day",)
    main = True

    def ready(self, table: Table) -> bool:
        return bool(table.options["end_day_early"]) and self.all_voted(table)

    def close(self, table: Table) -> None:
        table.next(Condemn(leader(table, self.totals(table))))


def leader(table: Table, counts: dict[int, float]) -> int | None:
    """Who has the most votes, with a tie settled as the option `tie` says."""
    top = ballots.leaders(counts)
    if not top or (len(top) > 1 and table.options["tie"] != "lot"):
        return None
    return ballots.draw_lot(table, top)


class Condemn(Step, tag="condemn"):
    """Announce the day's verdict and carry it out."""

    seat: int | None

    def run(self, table: Table) -> None:
        if self.seat is not None:
            table.next(DEATHS, CHECK_WIN)
        condemn(table, () if self.seat is None else (self.seat,))


def condemn(table: Table, seats: Sequence[int], cause: Cause | None = None) -> None:
    """Announce a verdict, which may be for nobody, and queue its kills."""
    if not seats:
        table.announce(NobodyCondemned())
    for seat in seats:
        table.announce(Condemned(seat))
        strike(table, Kill(seat, DAY_POLL, cause or Cause(DAY_POLL)))


class Eliminate(PhaseStep, tag="eliminate"):
    """Those on a list, such as a poll's result, are voted out together.

    The players who voted for that become `chosen:accusers`.
    """

    source: str = DAY_POLL
    before: tuple[AnyPhaseStep, ...] = ()
    """Steps that come before they leave, in which they are `doomed`."""

    def run(self, table: Table) -> None:
        state = table.state
        seats = [seat for seat in state.chosen.get(self.source, ()) if seat in table.living_ids]
        if seats:
            votes = last_ballots(table).items()
            accusers = {voter for seat in seats for voter, named in votes if seat in named}
            state.chosen["accusers"] = tuple(sorted(accusers))
            table.next(*self.before, *table.flow.after_action(table))
        condemn(table, seats)


def last_ballots(table: Table) -> dict[int, tuple[int, ...]]:
    """Those of today's last round of voting somebody out."""
    poll = last_round(table)
    return poll.votes if poll else {}
