"""Who may speak where. The posts themselves are kept outside the engine."""

from msgspec import Struct

from duskmoot.engine.state import Seat
from duskmoot.engine.table import Table

PUBLIC = "public"


class Channel(Struct, frozen=True):
    """A channel that a viewer can read now. A private one has the name of its group."""

    name: str
    can_write: bool
    members: tuple[int, ...] | None = None
    """Its readers, or `None` for everybody."""
    backlog: bool = False
    """Its readers may also read what was posted before they came."""


def group_channels(table: Table, seat: Seat) -> list[Channel]:
    channels = []
    for name, group in table.charter.groups.items():
        if group.chat and name in seat.groups and seat.id in (members := table.members(name)):
            channels.append(Channel(name, table.phase.kind in group.chat, members, group.backlog))
    return channels
