"""The one kill a night that a group's members share, each with an ability of their own."""

from duskmoot.engine.base.text import AbilityId, SeatId
from duskmoot.engine.mechanics.ability_prompts import abilities_of
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.prompts import seats_in
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.table import Table

ONE_KILL = "one-kill"
"""The tag of abilities that use the kill of their holder's group."""
POISON = "poison"
"""The tag of those among them that use it only under the option `poison_uses_kill`."""


class KillClaimed(Fact, tag="nightmare-kill-claimed"):
    seat: SeatId
    ability: AbilityId
    targets: tuple[SeatId, ...]


def claim_kill(table: Table, seat: Seat, ability: Ability) -> None:
    """A new order turns any other member's into a pass, and the whole group hears of it."""
    if not _uses_kill(table, seat, ability):
        return
    fellows = [s for s in table.living if s is not seat and {*s.groups} & {*seat.groups}]
    targets = seats_in(seat.orders.get(ability.name) or ())
    table.tell([fellow.id for fellow in fellows], KillClaimed(seat.id, ability.name, targets))
    for fellow in fellows:
        for other in abilities_of(table, fellow):
            if fellow.orders.get(other.name) and _uses_kill(table, fellow, other):
                fellow.orders[other.name] = None


def _uses_kill(table: Table, seat: Seat, ability: Ability) -> bool:
    """Borrowers and converts are outside the limit."""
    role = table.charter.roles[seat.role]
    limited = POISON not in ability.tags or bool(table.options["poison_uses_kill"])
    native = seat.side == role.side and any(own.name == ability.name for own in role.abilities)
    return ONE_KILL in ability.tags and limited and native
