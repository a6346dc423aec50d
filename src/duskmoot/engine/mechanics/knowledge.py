"""Who has been told what about whom. Views are drawn from this, never from the truth."""

from collections.abc import Iterable

from duskmoot.engine.messages.facts import RoleReceived, RoleShown, SideShown, SightGranted
from duskmoot.engine.model.state import Identity, Seat
from duskmoot.engine.model.table import Table


def merged(old: Identity, new: Identity) -> Identity:
    return Identity(
        new.role or old.role,
        new.side or old.side,
        new.secondary or old.secondary,
        new.assignment or old.assignment,
    )


def true_identity(seat: Seat) -> Identity:
    return Identity(seat.role, seat.side, tuple(seat.secondary), seat.assignment)


def learn(table: Table, seat: Seat, identity: Identity, viewers: Iterable[int] | None) -> None:
    """Note what some players, or with `None` all, now know. The caller words the telling."""
    if viewers is None:
        seat.shown = merged(seat.shown, identity)
        viewers = [other.id for other in table.seats if seat.id in other.knows]
    for viewer in viewers:
        knows = table.seats[viewer].knows
        known = knows.get(seat.id)
        knows[seat.id] = identity if known is None else merged(known, identity)


def show_role(table: Table, seat: Seat, viewers: tuple[int, ...] | None = None) -> None:
    """Tell some players, or everybody, a player's main role."""
    learn(table, seat, Identity(seat.role), viewers)
    fact = RoleShown(seat.id, seat.role)
    table.announce(fact) if viewers is None else table.tell(viewers, fact)


def show_side(table: Table, seat: Seat, viewers: tuple[int, ...] | None = None) -> None:
    learn(table, seat, Identity(side=seat.side), viewers)
    fact = SideShown(seat.id, seat.side)
    table.announce(fact) if viewers is None else table.tell(viewers, fact)


def hand_card(table: Table, seat: Seat) -> None:
    """Tell a player who they are, as far as the ruleset lets them know, if that has changed."""
    card = table.flow.card(table, seat)
    held = seat.knows.get(seat.id)
    if held is None or card != held:
        seat.knows[seat.id] = card
        role, side = card.role or seat.role, card.side or seat.side
        table.tell(seat.id, RoleReceived(seat.id, role, side, card.secondary, card.assignment))


def grant_sight(table: Table, seat: Seat) -> None:
    """Let a player watch everything that is not sealed, the past included."""
    seat.sees_all = True
    table.tell(seat.id, SightGranted(seat.id))
