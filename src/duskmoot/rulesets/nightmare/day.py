"""The weighted vote."""

from collections import Counter

from duskmoot.engine.base.text import SeatId
from duskmoot.engine.mechanics.ballots import DAY_POLL, totals
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Outcome
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.model.table import Table


class Weighed(Outcome, tag="nightmare-weighed"):
    """A total that differs from the count of ballots, and so would give the heavy voters away."""

    seat: SeatId
    total: int | float


class Spared(Fact, tag="nightmare-spared"):
    seat: SeatId


class Weigh(PhaseStep, tag="nightmare-weigh"):
    def run(self, table: Table) -> None:
        for poll in [poll for poll in table.state.polls.values() if poll.name == DAY_POLL]:
            counts, ballots = totals(table, poll), Counter(sum(poll.votes.values(), ()))
            for seat in sorted(ballots):
                if (total := counts.get(seat, 0)) != ballots[seat]:
                    table.record(Weighed(seat, total))
