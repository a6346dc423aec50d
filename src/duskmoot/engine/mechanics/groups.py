"""Joining and leaving groups, and their channels."""

from duskmoot.engine.mechanics.knowledge import learn, show_role
from duskmoot.engine.messages.channels import Channel
from duskmoot.engine.messages.facts import GroupJoined, GroupLeft, GroupMet
from duskmoot.engine.model.state import Identity, Seat
from duskmoot.engine.model.table import Table


def join(table: Table, group: str, seats: list[Seat]) -> None:
    """Bring players into a group together, and introduce them and its members to one another."""
    newcomers = tuple(sorted([seat.id for seat in seats if group not in seat.groups]))
    if not newcomers:
        return
    veterans = table.members(group)
    for newcomer in newcomers:
        table.seats[newcomer].groups.append(group)
    members = table.members(group)
    table.tell(newcomers, GroupMet(group, members))
    if veterans:
        table.tell(veterans, GroupJoined(group, newcomers))
    for member in members:
        _introduce(table, group, table.seats[member], members if member in newcomers else newcomers)


def _introduce(table: Table, group: str, seat: Seat, to: tuple[int, ...]) -> None:
    knows = table.charter.groups[group].knows
    viewers = tuple([viewer for viewer in to if viewer != seat.id])
    if knows != "names":
        learn(table, seat, Identity(side=seat.side), viewers)
    if knows == "roles" and viewers:
        show_role(table, seat, viewers)


def leave(table: Table, group: str, seat: Seat) -> None:
    if group in seat.groups:
        table.tell(table.members(group), GroupLeft(group, seat.id))
        seat.groups.remove(group)


def regroup(table: Table) -> None:
    """Bring every group whose members follow from a condition up to date."""
    for name, group in table.charter.groups.items():
        if group.members is None:
            continue
        belongs = table.rules.predicate(group.members)
        arrivals = []
        for seat in table.seats:
            if (seat.death is None) == group.dead:
                continue
            if belongs.holds(table, seat, seat):
                arrivals.append(seat)
            elif name in seat.groups:
                leave(table, name, seat)
        if arrivals:
            join(table, name, arrivals)


def reintroduce(table: Table, seat: Seat, groups: list[str]) -> None:
    """Show a changed player to those of their groups that know more than names."""
    for group in groups:
        _introduce(table, group, seat, table.members(group))


def group_channels(table: Table, seat: Seat) -> list[Channel]:
    channels = []
    for name, group in table.charter.groups.items():
        if group.chat and name in seat.groups and seat.id in (members := table.members(name)):
            channels.append(Channel(name, table.phase.kind in group.chat, members, group.backlog))
    return channels
