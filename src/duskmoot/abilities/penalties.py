"""What a judge's fouls can cost."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from duskmoot.engine.base.text import KillKind, Text
from duskmoot.engine.mechanics.ballots import DAY_POLL, RUNOFF
from duskmoot.engine.mechanics.deaths import put_out
from duskmoot.engine.mechanics.orders import lapse_orders_naming
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Kill, Seat
from duskmoot.engine.model.steps import PhaseStep, Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import Eliminate
from duskmoot.engine.procedure.motions import MOTION, Motion
from duskmoot.engine.procedure.polls import PollStep
from duskmoot.engine.procedure.sequence import Steps
from duskmoot.engine.procedure.speeches import Speeches
from duskmoot.engine.procedure.timed import OpenStep


class VoteCancelled(Fact, tag="vote-cancelled"):
    pass


class SendOff(Effect, tag="send-off"):
    """The target is out at once, even at night, with no last words and nothing set off."""

    stage = "attack"
    intent = "harm"

    kind: KillKind = "fouls"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        target.orders.clear()
        lapse_orders_naming(table, target.id)
        put_out(table, Kill(target.id, self.kind, action.cause(), triggers=False))

    def summary(self) -> Text:
        return Text("trait-sends-off")


class CancelVote(Effect, tag="cancel-vote"):
    """Today's vote is called off, if it is still to come or under way. The talk goes on."""

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        state = table.state
        kept = list(_without_the_vote(state.queue))
        if kept != state.queue:
            state.queue[:] = kept
            for ballot in (DAY_POLL, RUNOFF, MOTION):
                state.polls.pop(ballot, None)
            table.announce(VoteCancelled())

    def summary(self) -> Text:
        return Text("trait-cancels-vote")


def _without_the_vote(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        if isinstance(step, Steps):
            inner = (s for s in _without_the_vote(step.steps) if isinstance(s, PhaseStep))
            yield replace(step, steps=tuple(inner))
        elif not _belongs_to_the_vote(step.rule if isinstance(step, OpenStep) else step):
            yield step


def _belongs_to_the_vote(step: Step) -> bool:
    if isinstance(step, Speeches):
        return step.speakers == "chosen:tied"
    if isinstance(step, PollStep):
        return step.intent == "harm"
    return isinstance(step, Eliminate) or (isinstance(step, Motion) and step.name == DAY_POLL)
