"""The Day: talk, one verdict, and what falls as it closes."""

from duskmoot.plugin import (
    Action,
    Effect,
    Notice,
    NoticeId,
    PhaseStep,
    PollStep,
    Seat,
    Table,
    Text,
    Voting,
    attempt,
    condemn,
    leaders,
    on_offer,
    perform,
)
from duskmoot.rulesets.witchhunt.chronicle import chronicle
from duskmoot.rulesets.witchhunt.majority import thresholds, to_spare

DEADLOCK = "deadlock"
"""The stage of a standing choice that counts only when the town has chosen nobody."""


class DayPoll(PollStep, tag="witchhunt-poll"):
    """The talk goes on after an early verdict, so that the Day's minimum runs on through it."""

    def first_round(self, table: Table) -> Voting:
        # Where a setup has changed what decides it, it is a poll like any other.
        counted = (self.closes_at, self.needs, self.picks) == ("majority", None, "leader")
        usual = counted and not (self.before_count or self.settles_for_most)
        return Day(self) if usual else Voting(self)


class Day(Voting, tag="witchhunt-voting"):
    def title(self, table: Table) -> Text:
        if self.ready(table):
            return Text("step-witchhunt-talk")
        return Text(f"step-{self.label}", {**self.details(table), **thresholds(len(table.living))})

    def may_vote(self, table: Table, seat: Seat) -> bool:
        return not self.ready(table) and super().may_vote(table, seat)

    def needed(self, table: Table) -> int | None:
        return None if self.ready(table) else super().needed(table)

    def review(self, table: Table) -> None:
        if (needed := self.needed(table)) is None:
            return
        chosen = tuple(self.enough(table, needed))[:1]
        if chosen or [*self.poll(table).votes.values()].count(()) >= to_spare(len(table.living)):
            self.unseal(table)
            chronicle(table).verdict = "final" if chosen else "spared"
            table.next(*table.flow.after_action(table) if chosen else ())
            condemn(table, chosen)

    def ready(self, table: Table) -> bool:
        return chronicle(table).verdict != "open"

    def count(self, table: Table, needed: int) -> None:
        if not self.ready(table):
            table.announce(Notice("no-majority"))
            # A lead is not enough, but a setup may have a way to break a tie.
            tied = leaders(self.totals(table))
            self.settle(table, tied if len(tied) > 1 else ())


class BreakDeadlock(PhaseStep, tag="witchhunt-break-deadlock"):
    """Carry out the standing picks until one gives a final verdict, and wipe them all."""

    def run(self, table: Table) -> None:
        for seat in table.living:
            for ability in on_offer(table, seat, ("day",)):
                pick = seat.standing.pop(ability.name, None) if ability.stage == DEADLOCK else None
                if pick is not None and chronicle(table).verdict != "final":
                    perform(table, attempt(table, seat, ability, pick))


class Lynch(Effect, tag="witchhunt-lynch"):
    """Gives the Day its final verdict: the target or, with no target, no one.

    The town hears `notice`, which does not name the user.
    """

    intent = "harm"
    blurb = "trait-lynches"

    notice: NoticeId

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        chronicle(table).verdict = "final"
        table.announce(Notice(self.notice))
        condemn(table, [targets[0].id] if action.targets else [], action.cause())
