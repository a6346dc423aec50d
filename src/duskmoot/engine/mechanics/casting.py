"""Giving players their roles, at the deal and afterwards."""

from duskmoot.engine.base.errors import DefinitionError, IllegalCommandError
from duskmoot.engine.base.spelling import unknown
from duskmoot.engine.mechanics.groups import regroup, reintroduce
from duskmoot.engine.mechanics.knowledge import hand_card
from duskmoot.engine.mechanics.marks import remove_marks
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.facts import Changed, Joined
from duskmoot.engine.model.definitions import Charter, Role
from duskmoot.engine.model.state import Hand, Mark, Seat
from duskmoot.engine.model.table import Table


def new_seat(charter: Charter, number: int, hand: Hand) -> Seat:
    side = _role_named(charter, hand.role).side
    for name in hand.secondary:
        _role_named(charter, name)
    if hand.assignment is not None:
        if hand.assignment not in charter.assignments:
            raise DefinitionError(unknown("assignment", hand.assignment, charter.assignments))
        side = charter.assignments[hand.assignment]
    seat = Seat(number, hand.role, side, list(hand.secondary), hand.assignment)
    _set_attributes(charter, seat)
    _give_passives(charter, seat, hand.role)
    for name in hand.secondary:
        _give_passives(charter, seat, name)
    return seat


def _role_named(charter: Charter, name: str) -> Role:
    role = charter.roles.get(name)
    if role is None:
        raise DefinitionError(unknown("role", name, charter.roles))
    return role


def seat_latecomer(table: Table, hand: Hand) -> None:
    """Add a seat by day. Nobody else's role changes, and the published cast stays as it is."""
    if not table.charter.latecomers or table.phase.kind != "day":
        raise IllegalCommandError("no-latecomers")
    seat = new_seat(table.charter, len(table.seats), table.flow.complete(table.charter, hand))
    table.seats.append(seat)
    table.recount()
    table.announce(Joined(seat.id))
    hand_card(table, seat)
    if table.phase.number > 0:
        regroup(table)


def change(
    table: Table, seat: Seat, cause: Cause, *, role: str | None = None, side: str | None = None
) -> None:
    """Give a player another main role, another side or both, and tell those who may know.

    A new role brings its own side unless `side` is given, and starts with fresh uses.
    """
    recast(table, seat, cause, role=role, side=side)
    announce_changes(table, [seat])


def recast(
    table: Table, seat: Seat, cause: Cause, *, role: str | None = None, side: str | None = None
) -> None:
    """The silent half of `change`, for changing several players at one moment."""
    charter = table.charter
    if role is not None:
        _take_away(charter, seat, seat.role)
        seat.role = role
        _give_passives(charter, seat, role)
    seat.side = side or (charter.roles[role].side if role else seat.side)
    _set_attributes(charter, seat)
    table.record(Changed(seat.id, seat.role, seat.side, cause))


def announce_changes(table: Table, seats: list[Seat]) -> None:
    former_groups = [list(seat.groups) for seat in seats]
    for seat in seats:
        hand_card(table, seat)
    regroup(table)
    for seat, groups in zip(seats, former_groups, strict=True):
        reintroduce(table, seat, [group for group in groups if group in seat.groups])
        table.flow.changed(table, seat)


def add_secondary(table: Table, seat: Seat, role: str) -> None:
    if role not in seat.secondary:
        seat.secondary.append(role)
        _give_passives(table.charter, seat, role)
        hand_card(table, seat)


def remove_secondary(table: Table, seat: Seat, role: str) -> None:
    if role in seat.secondary:
        seat.secondary.remove(role)
        _take_away(table.charter, seat, role)
        hand_card(table, seat)


def _set_attributes(charter: Charter, seat: Seat) -> None:
    if charter.attributes:
        seat.attributes |= charter.roles[seat.role].attributes | charter.sides[seat.side].attributes


def _give_passives(charter: Charter, seat: Seat, role: str) -> None:
    for trait in charter.roles[role].passives:
        seat.marks.append(Mark(trait, charges=trait.charges, role=role))


def _take_away(charter: Charter, seat: Seat, role: str) -> None:
    remove_marks(seat, lambda mark: mark.role == role)
    lost = {ability.name for ability in charter.roles[role].abilities}
    seat.spent = {key: n for key, n in seat.spent.items() if key.partition(":")[0] not in lost}
    for name in lost:
        seat.orders.pop(name, None)
        seat.standing.pop(name, None)
        seat.last_use.pop(name, None)
