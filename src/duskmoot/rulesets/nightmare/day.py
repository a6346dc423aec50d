"""The opening day, the weighted vote, and an executed player's last act."""

from collections import Counter

from msgspec.structs import replace

from duskmoot.engine.base.text import SeatId, SeatName, Text
from duskmoot.engine.mechanics.ability_prompts import abilities_of, ability_prompts
from duskmoot.engine.mechanics.deaths import Deaths, PartingAct
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import Outcome
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import Condemn, PluralityVote, leader

EXECUTION = "execution"
"""The `when` of abilities that their holder may use on being executed."""


class Introductions(Wait, tag="nightmare-introductions"):
    timer = "introduction_seconds"
    main = True


class Weighed(Outcome, tag="nightmare-weighed"):
    """A total that differs from the count of ballots, and so would give the heavy voters away."""

    seat: SeatId
    total: int


class Spared(Fact, tag="nightmare-spared"):
    seat: SeatId


class Trial(PluralityVote, tag="nightmare-trial"):
    def close(self, table: Table) -> None:
        counts, votes = self.totals(table), self.poll(table).votes
        ballots = Counter(seat for ballot in votes.values() for seat in ballot)
        for seat in sorted(ballots):
            if (total := counts.get(seat, 0)) != ballots[seat]:
                table.record(Weighed(seat, total))
        condemned = leader(table, counts)
        if condemned is not None:
            accusers = tuple(sorted(voter for voter in votes if condemned in votes[voter]))
            table.next(LastBreath(condemned, accusers))
        table.next(Condemn(condemned))


class LastBreath(Wait, tag="nightmare-last-breath"):
    """It follows every execution and runs its whole time, as long as the role could have a use."""

    reaction = True

    seat: int
    accusers: tuple[int, ...]
    answered: bool = False

    def opens(self, table: Table) -> bool:
        executed = table.seats[self.seat]
        shown = executed.shown.role
        roles = [table.charter.roles[role] for role in ([shown] if shown else table.state.cast)]
        return not executed.alive and any(
            EXECUTION in ability.windows for role in roles for ability in role.abilities
        )

    def title(self, table: Table) -> Text:
        return Text(f"step-{self.tag}", {"seat": SeatName(self.seat)})

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        if seat.id != self.seat or self.answered:
            return []
        offers = ability_prompts(table, seat, (EXECUTION,))
        return [replace(offer, can_pass=True, awaited=True) for offer in offers]

    def answer(
        self, table: Table, seat: Seat, prompt: Prompt, choices: tuple[Choice, ...] | None
    ) -> None:
        self.answered = True
        if choices is not None:
            ability = next(a for a in abilities_of(table, seat) if a.name == prompt.ability)
            if ability.public:
                table.drop(self)
            table.next(PartingAct(seat.id, ability, choices), Deaths())


def last_breath(table: Table) -> LastBreath | None:
    return next((step for step in table.state.queue if isinstance(step, LastBreath)), None)


def is_accuser(table: Table, seat: Seat, actor: Seat) -> bool:
    wait = last_breath(table)
    return wait is not None and seat.id in wait.accusers
