"""The last defence, and who hears of a kill that was stopped."""

from duskmoot.plugin import (
    DAY_POLL,
    Ability,
    Defence,
    Fact,
    Kill,
    Mark,
    SeatId,
    Table,
    attempt,
    on_offer,
    perform,
)
from duskmoot.rulesets.witchhunt.chronicle import chronicle

LAST_DEFENCE = "last-defence"
"""The stage of a standing choice that is carried out in place of the chosen player's death."""
_UNANNOUNCED = ("sacrifice", "grief")


class Withstood(Fact, tag="witchhunt-withstood"):
    """A survival by Day. The defence is never named."""

    seat: SeatId
    lynch: bool


class SteppingIn(Defence, tag="witchhunt-stepping-in"):
    """Stands for another player's standing choice while a kill is tested. Nobody holds it."""

    guardian: int
    ability: Ability

    def stops(self, table: Table, mark: Mark, kill: Kill) -> bool:
        return True

    def stopped(self, table: Table, mark: Mark, kill: Kill) -> None:
        perform(table, attempt(table, table.seats[self.guardian], self.ability, (kill.target,)))


def guardians(table: Table, ward: int) -> list[tuple[Defence, Mark]]:
    found = [
        SteppingIn(seat.id, ability)
        for seat in table.living
        if seat.standing and not table.doomed(seat.id)
        for ability in on_offer(table, seat, (table.phase.kind,))
        if ability.stage == LAST_DEFENCE and ward in seat.standing.get(ability.name, ())
    ]
    return [(defence, Mark(defence, role=table.seats[defence.guardian].role)) for defence in found]


def report_survival(table: Table, kill: Kill) -> None:
    if kill.kind in _UNANNOUNCED:
        return
    if table.phase.kind == "day":
        table.announce(Withstood(kill.target, kill.kind == DAY_POLL))
    else:
        chronicle(table).attacked += (kill.target,)
