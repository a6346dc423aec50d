"""The Night, from the triggers at its start to the morning's news."""

from duskmoot.plugin import Fact, Notice, PhaseStep, SeatId, Table, finish, result_for
from duskmoot.rulesets.witchhunt import court, coven
from duskmoot.rulesets.witchhunt.chronicle import chronicle

STALEMATE_CYCLES = 4


class Survivors(Fact, tag="witchhunt-survivors"):
    """The living at whom at least one attack was aimed last night, in seat order."""

    seats: tuple[SeatId, ...]


class Gather(PhaseStep, tag="witchhunt-gather"):
    """Change the Coven and the Court where that is due, and see whether this is Halftime."""

    def run(self, table: Table) -> None:
        record = chronicle(table)
        if record.coven_failed:
            coven.reinforce(table)
        court.disband_if_due(table)
        if record.halftime is None and 2 * len(table.living) <= len(table.seats):
            record.halftime = table.state.tick
            table.announce(Notice("halftime"))


class AnnounceSurvivors(PhaseStep, tag="witchhunt-announce-survivors"):
    """The Night's last news, after which the new Day's verdict is open."""

    def run(self, table: Table) -> None:
        record = chronicle(table)
        if survivors := tuple(seat for seat in table.living_ids if seat in record.attacked):
            table.announce(Survivors(survivors))
        record.attacked, record.verdict = (), "open"


class CheckStalemate(PhaseStep, tag="witchhunt-check-stalemate"):
    """Runs in the morning, when every two phases without a death make one whole cycle."""

    def run(self, table: Table) -> None:
        cycles_left = STALEMATE_CYCLES - table.quiet_phases // 2
        if cycles_left == 1:
            table.announce(Notice("stalemate-warning"))
        elif cycles_left <= 0:
            table.announce(Notice("stalemate"))
            finish(table, result_for(table, (coven.WITCHES,)))
