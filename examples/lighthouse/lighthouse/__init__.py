"""Keepers against Wreckers. On every second day a fog hides who votes for whom."""

from duskmoot.plugin import DAY_POLL, Flow, PluralityVote, Ruleset, Step, Table, open_poll


class FoggyVote(PluralityVote):
    def open(self, table: Table) -> None:
        open_poll(table, DAY_POLL, secret=True)


class Weather(Flow):
    def plan(self, table: Table) -> list[Step]:
        if table.phase.kind == "day" and table.phase.number % 2 == 0:
            return [*self.morning(table), FoggyVote()]
        return super().plan(table)


RULESET = Ruleset("lighthouse", __name__, Weather())
