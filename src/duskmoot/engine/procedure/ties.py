"""The ways to break a tie. While they run, the tied are `chosen:tied`."""

from typing import Literal

from msgspec.structs import replace

from duskmoot.engine.base.text import Amount, SeatCondition, SeatId
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.steps import AnyPhaseStep
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.motions import Motion
from duskmoot.engine.procedure.polls import Tie, TieBreak, Voting


class Tied(Fact, tag="tied"):
    seats: tuple[SeatId, ...]


class CastingVote(Fact, tag="casting-vote"):
    seat: SeatId
    target: SeatId


class ToNobody(TieBreak, tag="nobody"):
    """Nobody is chosen."""

    def settle(self, table: Table, tie: Tie) -> None:
        tie.decide(table, ())


class ToAll(TieBreak, tag="all"):
    """All the tied are chosen."""

    def settle(self, table: Table, tie: Tie) -> None:
        tie.decide(table, tie.seats)


class ByLot(TieBreak, tag="lot"):
    """One of the tied is drawn in public."""

    def settle(self, table: Table, tie: Tie) -> None:
        tie.decide(table, (ballots.draw_lot(table, tie.seats),))


class ToFirst(TieBreak, tag="first"):
    """It goes to whoever reached that count first, by the ballots that stand."""

    def settle(self, table: Table, tie: Tie) -> None:
        ballots_cast = table.state.polls[tie.ballot].votes.values()
        reached = {seat: at for at, named in enumerate(ballots_cast) for seat in named}
        tie.decide(table, (min(tie.seats, key=lambda seat: reached.get(seat, -1)),))


class ByCastingVote(TieBreak, tag="casting-vote"):
    """It goes to whichever of the tied was named by a player who meets `of`."""

    of: SeatCondition

    def settle(self, table: Table, tie: Tie) -> None:
        votes = table.state.polls[tie.ballot].votes
        for seat in table.where(self.of):
            if len(named := [t for t in votes.get(seat.id, ()) if t in tie.seats]) == 1:
                table.announce(CastingVote(seat.id, named[0]))
                tie.decide(table, (named[0],))
                return
        tie.pass_on(table)


class ByRunoff(TieBreak, tag="runoff"):
    """Another round, with the ballot `runoff`. It is skipped if nobody could vote in it."""

    among: Literal["tied", "all"] = "tied"
    """Who may be named in it."""
    voters: SeatCondition | None = None
    """By default, those of the poll."""
    before: tuple[AnyPhaseStep, ...] = ()
    """Steps that come first, such as the speeches of the tied."""
    repeat: bool = False
    """It is held again for as long as fewer tie each time."""

    def settle(self, table: Table, tie: Tie) -> None:
        rule = replace(
            tie.rule,
            voters=self.voters or tie.rule.voters,
            tie=tie.chain,
            closes_at="all-voted",
            **dict.fromkeys(("title", "seconds", "main")),
            window=(),
            before_count=(),
            minimum=0,
        )
        runoff = Voting(rule, tie.seats, self.among == "tied", (self,) * self.repeat)
        if runoff.opens(table):
            table.announce(Tied(tie.seats))
            table.next(*self.before, runoff)
        else:
            tie.pass_on(table)


class ByMotion(TieBreak, tag="motion"):
    """The table votes on choosing them all. If that fails, nobody is chosen."""

    needs: Amount = "majority"
    """The votes in favour that carry it."""

    def settle(self, table: Table, tie: Tie) -> None:
        table.announce(Tied(tie.seats))
        table.next(Motion(about="chosen:tied", name=tie.rule.name, needs=self.needs))
