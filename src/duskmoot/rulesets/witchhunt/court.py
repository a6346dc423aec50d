"""The King's Court: forming it, and disbanding it."""

from duskmoot.plugin import Action, Effect, Moment, Notice, Seat, SeatCondition, Table, join
from duskmoot.rulesets.witchhunt.chronicle import chronicle

COURT = "court"
FEWEST_MEMBERS = 3


class FormCourt(Effect, tag="witchhunt-form-court"):
    """Seats the targets, together with all who are `seated` by right, and sets off `court`.

    They enter as one, so the roster does not tell how each got a seat.
    """

    stage = "summons"
    intent = "help"
    blurb = "trait-forms-court"

    seated: SeatCondition

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        members = {seat.id: seat for seat in (*targets, *table.where(self.seated))}
        join(table, COURT, list(members.values()))
        Moment(COURT).run(table)


def disband_if_due(table: Table) -> None:
    record, founders = chronicle(table), table.charter.groups[COURT].gathered_by
    if record.court_disbanded or founders is None or not table.in_cast(founders):
        return
    if table.phase.number == 1:
        due = not table.where(founders)
    else:
        due = len(table.members(COURT)) < FEWEST_MEMBERS
    if due:
        record.court_disbanded = True
        for seat in table.seats:
            if COURT in seat.groups:
                seat.groups.remove(COURT)
        table.announce(Notice("court-disbanded"))
