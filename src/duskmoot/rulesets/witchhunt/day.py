"""The Day: talk, one verdict, and what falls as it closes."""

from duskmoot.abilities.notify import Notice, NoticeId
from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.ability_prompts import on_offer
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.mechanics.deaths import strike
from duskmoot.engine.mechanics.resolution import attempt, perform
from duskmoot.engine.messages.facts import Condemned, NobodyCondemned
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Kill, Seat
from duskmoot.engine.model.steps import Step
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.day import Condemn, Vote
from duskmoot.engine.procedure.night import Moment
from duskmoot.rulesets.witchhunt.angels import Ascend
from duskmoot.rulesets.witchhunt.chronicle import chronicle
from duskmoot.rulesets.witchhunt.majority import decision, thresholds, to_choose

DEADLOCK = "deadlock"
"""The stage of a standing choice that counts only when the town has chosen nobody."""


class Day(Vote, tag="witchhunt-day"):
    """One wait from dawn to dusk, so that the minimum runs on through an early verdict."""

    windows = ("day",)
    main = True

    def title(self, table: Table) -> Text:
        if self.ready(table):
            return Text("step-witchhunt-talk")
        return Text("step-witchhunt-day", thresholds(len(table.living)))

    def minimum(self, table: Table) -> int:
        return min(table.number("day_minimum_seconds"), self.seconds(table))

    def may_vote(self, table: Table, seat: Seat) -> bool:
        return not self.ready(table) and super().may_vote(table, seat)

    def needed(self, table: Table) -> int | None:
        return None if self.ready(table) else to_choose(len(table.living))

    def review(self, table: Table) -> None:
        chosen = None if self.ready(table) else decision(table, self.poll(table))
        if chosen is not None:
            chronicle(table).verdict = "final" if chosen else "spared"
            table.next(Condemn(chosen[0] if chosen else None), Ascend())

    def ready(self, table: Table) -> bool:
        return chronicle(table).verdict != "open"

    def close(self, table: Table) -> None:
        if not self.ready(table):
            table.announce(Notice("no-majority"))
        aftermath = table.flow.after_action
        table.next(BreakDeadlock(), *aftermath(table), Moment("sunset"), *aftermath(table))


class BreakDeadlock(Step, tag="witchhunt-break-deadlock"):
    """Carry out the standing picks until one gives a final verdict, and wipe them all."""

    def run(self, table: Table) -> None:
        for seat in table.living:
            for ability in list(on_offer(table, seat, Day.windows)):
                pick = seat.standing.pop(ability.name, None) if ability.stage == DEADLOCK else None
                if pick is not None and chronicle(table).verdict != "final":
                    perform(table, attempt(table, seat, ability, pick))


class Lynch(Effect, tag="witchhunt-lynch"):
    """Gives the Day its final verdict: the target or, with no target, no one.

    The town hears `notice`, which does not name the user.
    """

    intent = "harm"

    notice: NoticeId

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        chronicle(table).verdict = "final"
        table.announce(Notice(self.notice))
        if action.targets:
            table.announce(Condemned(targets[0].id))
            strike(table, Kill(targets[0].id, DAY_POLL, action.cause()))
        else:
            table.announce(NobodyCondemned())

    def summary(self) -> Text:
        return Text("trait-lynches")
