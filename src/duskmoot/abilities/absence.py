"""Being away: from the day's business, or from home at night."""

from duskmoot.abilities.voice import Voteless
from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class Absent(Voteless, tag="absent"):
    """The holder casts no ballot, and a ruleset may leave them out of its head counts."""


class Away(Trait, tag="away"):
    """The holder is in the house of the mark's other player."""


class Lodge(Effect, tag="lodge"):
    """The user spends this phase in the target's house."""

    stage = "protect"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        guest = table.seats[action.actor]
        add_mark(table, guest, Away(), action.cause(), lasts=1, other=target.id)

    def summary(self) -> Text:
        return Text("trait-lodges")


def occupants(table: Table, house: int) -> list[Seat]:
    """The living who are in a player's house: its guests, and its owner if at home."""
    away = {seat.id: table.traits(seat, Away)[0][1].other for seat in table.bearers(Away)}
    return [seat for seat in table.living if away.get(seat.id, seat.id) == house]
