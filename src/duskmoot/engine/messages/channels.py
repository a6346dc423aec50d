"""Who may speak where. The posts themselves are kept outside the engine."""

from msgspec import Struct

PUBLIC = "public"
WHISPERS = "whispers"
"""An option, and its channel. Each post there is for two players alone."""


class Channel(Struct, frozen=True):
    """A channel that a viewer can read now. A private one has the name of its group.

    A player's own circle of a group is `GROUP:SEAT`.
    """

    name: str
    can_write: bool
    members: tuple[int, ...] | None = None
    """Its readers, or `None` for everybody."""
    backlog: bool = False
    """Its readers may also read what was posted before they came."""
