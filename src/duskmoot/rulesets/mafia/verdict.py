"""From the closing of the ballots to the exit: vetoes, the count, last words or a card."""

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics import ballots
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.mechanics.resolution import perform
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import CountReadOut
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import Condemn, leader
from duskmoot.engine.procedure.night import collect
from duskmoot.rulesets.mafia.cards import DrawCard
from duskmoot.rulesets.mafia.floor import LastWords
from duskmoot.rulesets.mafia.interrogation import accused, can_be_stopped
from duskmoot.rulesets.mafia.pauses import Pause, could_act


class VotesCounted(CountReadOut, tag="mafia-votes-counted"):
    pass


class CalledOff(Fact, tag="mafia-called-off"):
    pass


class CallOff(Effect, tag="mafia-call-off"):
    """Ends the day with nobody voted out."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        table.announce(CalledOff())
        table.state.queue.clear()

    def summary(self) -> Text:
        return Text("trait-calls-off")


class VetoPause(Pause, tag="mafia-veto-pause"):
    """A secret veto takes effect only at its end, so an open one before that leaves it unspent."""

    windows = ("verdict",)

    def opens(self, table: Table) -> bool:
        return could_act(table, "verdict") and can_be_stopped(table)

    def close(self, table: Table) -> None:
        collect(table, self.windows)
        for action in table.state.actions:
            if table.state.queue:
                perform(table, action)
        table.state.actions = []


class Verdict(Step, tag="mafia-verdict"):
    """The leader among those with the `needed` votes leaves. An interrogation needs no votes."""

    needed: int = 1
    defendants: tuple[int, ...] = ()
    """Those whose counts are read out."""

    def run(self, table: Table) -> None:
        counts = ballots.totals(table, table.state.polls[DAY_POLL])
        for seat in self.defendants:
            if table.seats[seat].alive:
                table.announce(VotesCounted(seat, counts.get(seat, 0)))
        if pair := accused(table):
            table.next(Sentence(ballots.draw_lot(table, ballots.leaders(counts) or pair)))
        else:
            enough = {seat: votes for seat, votes in counts.items() if votes >= self.needed}
            table.next(Sentence(leader(table, enough)))


class Sentence(Condemn, tag="mafia-sentence"):
    """The condemned player has a card or last words before the exit takes effect."""

    def run(self, table: Table) -> None:
        super().run(table)
        if self.seat is None or not table.doomed(self.seat):
            return
        if table.options["last_move_deck"] != "none":
            table.next(DrawCard(self.seat))
        elif table.options["day"] == "trial":
            table.next(LastWords(self.seat))
