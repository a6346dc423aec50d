"""The steps in which players use their abilities."""

from collections.abc import Container

from duskmoot.engine.base.tagged import any_of
from duskmoot.engine.mechanics.resolution import perform
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.parts import Briefing
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.night import READY, Night, collect
from duskmoot.engine.procedure.timed import OpenStep, TimedStep


class Actions(TimedStep, tag="actions", kw_only=True):
    """Offers the abilities of a `window`, which at night are collected for `resolve`.

    With a window of its own, it opens only if a role that could be in play has a use for it. An
    ability that a later step of the night offers too is collected there.
    """

    window: tuple[str, ...] = ("night",)
    fixed_time: bool = False
    """It runs its whole time, so that its length does not tell whether anybody can act."""
    at_once: bool = False
    """Even at night, its window's abilities take effect at once unless their `timing` says not."""

    def run(self, table: Table) -> None:
        table.next(Acting(self))


class Talk(TimedStep, tag="talk", kw_only=True):
    """Free talk for a fixed time."""

    window: tuple[str, ...] = ("day",)

    def run(self, table: Table) -> None:
        table.next(Talking(self))


AnyActions = Actions
globals().update(AnyActions=any_of(TimedStep))


class Acting(OpenStep, Night, tag="acting"):  # type: ignore[override]
    rule: AnyActions

    def usually_main(self) -> bool:
        return "night" in self.windows

    def usual_title(self) -> str:
        return "night" if self.main else self.tag

    def usual_seconds(self, table: Table) -> int:
        return table.number("night_seconds" if self.main else "decision_seconds")

    def opens(self, table: Table) -> bool:
        return self.main or bool(self.rule.title) or table.roster.may_use(self.windows)

    def open(self, table: Table) -> None:
        for seat in table.living:
            seat.orders.pop(READY, None)
        for seat in table.bearers(Briefing):
            for briefing, _ in table.traits(seat, Briefing):
                briefing.brief(table, seat, self.windows)

    def ready(self, table: Table) -> bool:
        return not self.rule.fixed_time and super().ready(table)

    def prompts(self, table: Table, seat: Seat) -> list[Prompt]:
        return [] if self.rule.fixed_time else super().prompts(table, seat)

    def close(self, table: Table) -> None:
        later = {
            window
            for step in table.state.queue
            if isinstance(step, Actions) and step.applies(table) and Acting(step).opens(table)
            for window in step.window
        }
        collect(table, self.windows, unless=later)
        if table.phase.kind == "day":
            _carry_out_by_day(table)


def _carry_out_by_day(table: Table) -> None:
    """Once one action has cut the day short, the others are left unspent."""
    ahead = len(table.state.queue)
    for action in table.state.actions:
        if len(table.state.queue) >= ahead:
            perform(table, action)
    table.state.actions = []


class Talking(OpenStep, tag="talking"):
    timer = "day_seconds"

    rule: Talk

    def usually_main(self) -> bool:
        return True

    def expects(self, table: Table) -> Container[int]:
        return ()
