"""Two players are put on trial, and one of them has to leave."""

from duskmoot.engine.base.text import SeatId
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.mafia.parts import Refund


class InterrogationCalled(Fact, tag="mafia-interrogation-called"):
    seats: tuple[SeatId, ...]


class Accused(Trait, tag="mafia-accused"):
    pass


class Accuse(Effect, tag="mafia-accuse"):
    """Puts the targets on trial tomorrow. The use comes back unless they all see the morning."""

    intent = "harm"
    blurb = "trait-accuses"

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        if all(target.alive for target in targets):
            for target in targets:
                add_mark(table, target, Accused(seen_by="all"), action.cause(), after=1, lasts=1)
        else:
            Refund().apply_all(table, action, targets)


def accused(table: Table) -> tuple[int, ...]:
    """Today's accused. The interrogation lapses as soon as one of them is out."""
    marked = [seat for seat in table.seats if seat.marks and table.traits(seat, Accused)]
    return tuple([seat.id for seat in marked]) if marked and all(s.alive for s in marked) else ()


class AnnounceInterrogation(PhaseStep, tag="mafia-announce-interrogation"):
    def run(self, table: Table) -> None:
        if seats := accused(table):
            table.announce(InterrogationCalled(seats))
