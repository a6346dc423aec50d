"""The Night, from the triggers at its start to the morning's news."""

from duskmoot.abilities.notify import Notice
from duskmoot.engine.base.text import SeatId
from duskmoot.engine.mechanics.ability_prompts import prompts_in
from duskmoot.engine.mechanics.deaths import Deaths
from duskmoot.engine.mechanics.wins import finish, result_for
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure import night
from duskmoot.engine.procedure.night import Moment, Resolve
from duskmoot.rulesets.witchhunt import court, coven
from duskmoot.rulesets.witchhunt.angels import ANGELS
from duskmoot.rulesets.witchhunt.chronicle import chronicle
from duskmoot.rulesets.witchhunt.majority import decision

STALEMATE_CYCLES = 4


class Survivors(Fact, tag="witchhunt-survivors"):
    """The living at whom at least one attack was aimed last night, in seat order."""

    seats: tuple[SeatId, ...]


def night_steps() -> list[Step]:
    # `nightfall` is for public triggers. Mixed with private ones, which go off in seat order,
    # their place in a player's history would hint at whose they are.
    return [
        Gather(),
        Moment("nightfall"),
        Moment("dusk"),
        Night(),
        Resolve(last="redirect"),
        Moment("midnight"),
        Resolve(first="protect"),
        Deaths(quietly=True),
    ]


class Gather(Step, tag="witchhunt-gather"):
    """Change the Coven and the Court where that is due, and see whether this is Halftime."""

    def run(self, table: Table) -> None:
        record = chronicle(table)
        if record.coven_failed:
            coven.reinforce(table)
        court.disband_if_due(table)
        if record.halftime is None and 2 * len(table.living) <= len(table.seats):
            record.halftime = table.state.tick
            table.announce(Notice("halftime"))


class Night(night.Night, tag="witchhunt-night"):
    def minimum(self, table: Table) -> int:
        return min(table.number("night_minimum_seconds"), self.seconds(table))

    def all_have_acted(self, table: Table) -> bool:
        prompts = [prompt for seat in table.seats for prompt in prompts_in(table, self, seat)]
        ballots = {prompt.ability for prompt in prompts if prompt.kind == "team"}
        return all(_settled(table, ballot) for ballot in ballots) and all(
            prompt.answered or not prompt.awaited for prompt in prompts if prompt.kind != "team"
        )

    def close(self, table: Table) -> None:
        super().close(table)
        coven.note_failure(table)


def _settled(table: Table, ballot: str) -> bool:
    poll = table.state.polls.get(ballot)
    if poll is not None and poll.group == ANGELS:
        return bool(poll.votes)
    return decision(table, poll) is not None


class AnnounceSurvivors(Step, tag="witchhunt-announce-survivors"):
    def run(self, table: Table) -> None:
        record = chronicle(table)
        if survivors := tuple(seat for seat in table.living_ids if seat in record.attacked):
            table.announce(Survivors(survivors))
        record.attacked = ()


class CheckStalemate(Step, tag="witchhunt-check-stalemate"):
    """Runs in the morning, when every two phases without a death make one whole cycle."""

    def run(self, table: Table) -> None:
        cycles_left = STALEMATE_CYCLES - table.quiet_phases // 2
        if cycles_left == 1:
            table.announce(Notice("stalemate-warning"))
        elif cycles_left <= 0:
            table.announce(Notice("stalemate"))
            finish(table, result_for(table, (coven.WITCHES,)))
