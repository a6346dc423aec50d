"""Joining and leaving groups, and their channels."""

from duskmoot.engine.mechanics.knowledge import learn, show_role
from duskmoot.engine.messages.channels import Channel
from duskmoot.engine.messages.facts import GroupJoined, GroupLeft, GroupMet
from duskmoot.engine.model.state import Identity, Seat
from duskmoot.engine.model.table import Table


def join(table: Table, group: str, seats: list[Seat], circle: int | None = None) -> None:
    """Bring players into a group together, and introduce them and its members to one another.

    With a `circle`, they join only that part of it.
    """
    newcomers = tuple(sorted({seat.id for seat in seats if not _is_in(seat, group, circle)}))
    if not newcomers:
        return
    veterans = _members(table, group, circle)
    for seat in (table.seats[newcomer] for newcomer in newcomers):
        if group not in seat.groups:
            seat.groups.append(group)
        if circle is not None:
            seat.circles[group] = (*seat.circles.get(group, ()), circle)
    members = _members(table, group, circle)
    table.tell(newcomers, GroupMet(group, members))
    if veterans:
        table.tell(veterans, GroupJoined(group, newcomers))
    for member in members if table.charter.groups[group].knows != "names" else ():
        _introduce(table, group, table.seats[member], members if member in newcomers else newcomers)


def _is_in(seat: Seat, group: str, circle: int | None) -> bool:
    return group in seat.groups and (circle is None or circle in seat.circles.get(group, ()))


def _members(table: Table, group: str, circle: int | None) -> tuple[int, ...]:
    members = table.members(group)
    if circle is None:
        return members
    return tuple([seat for seat in members if _is_in(table.seats[seat], group, circle)])


def _join_in_pairs(table: Table, group: str, seats: list[Seat]) -> None:
    """The pairs are drawn by lot, and an odd player joins the last."""
    waiting = table.dice(f"pairs-{group}").shuffled([s for s in seats if group not in s.groups])
    while waiting:
        size = 2 if len(waiting) >= 4 else len(waiting)
        pair, waiting = waiting[:size], waiting[size:]
        join(table, group, pair, min(seat.id for seat in pair))


def _introduce(table: Table, group: str, seat: Seat, to: tuple[int, ...]) -> None:
    knows = table.charter.groups[group].knows
    viewers = tuple([viewer for viewer in to if viewer != seat.id])
    if knows != "names":
        learn(table, seat, Identity(side=seat.side), viewers)
    if knows == "roles" and viewers:
        show_role(table, seat, viewers)


def leave(table: Table, group: str, seat: Seat) -> None:
    if group in seat.groups:
        table.tell(table.fellows(group, seat), GroupLeft(group, seat.id))
        seat.circles.pop(group, None)
        seat.groups.remove(group)


def regroup(table: Table) -> None:
    """Bring every group whose members follow from a condition up to date."""
    for name, group in table.charter.groups.items():
        if group.members is None:
            continue
        test = table.rules.predicate(group.members)
        seats = [s for s in table.seats if s.death is not None] if group.dead else table.living
        if not group.pairs and test.among(table, seats, None) == table.members(name):
            continue
        arrivals = []
        for seat in seats:
            if test.holds(table, seat, seat):
                arrivals.append(seat)
            elif name in seat.groups:
                leave(table, name, seat)
        if arrivals:
            (_join_in_pairs if group.pairs else join)(table, name, arrivals)


def reintroduce(table: Table, seat: Seat, groups: list[str]) -> None:
    """Show a changed player to those of their groups that know more than names."""
    for group in groups:
        _introduce(table, group, seat, table.fellows(group, seat))


def group_channels(table: Table, seat: Seat) -> list[Channel]:
    channels = []
    for name, group in table.charter.groups.items():
        if group.chat and name in seat.groups and seat.id in (members := table.fellows(name, seat)):
            is_open = table.phase.kind in group.chat and table.holds(group.chat_if, seat)
            if group.pairs or name not in seat.circles:
                # Pairs share a name, so each must be kept from what the others have written.
                channels.append(Channel(name, is_open, members, group.backlog and not group.pairs))
                continue
            for owner in seat.circles[name]:
                circle = _members(table, name, owner)
                channels.append(Channel(f"{name}:{owner}", is_open, circle, group.backlog))
    return channels
