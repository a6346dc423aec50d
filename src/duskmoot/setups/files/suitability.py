"""Where a setup is best played and how long it takes. It advises a host, and forbids nothing."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from duskmoot.documents import Node
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import lookup, unknown
from duskmoot.setups.language.rows import player_count

Venue = Literal["phones", "narrated", "online", "forum"]
"""In one room with a phone each, or with a narrator; apart and live; or apart over days."""
VENUES: tuple[Venue, ...] = get_args(Venue)

MAX_MINUTES = 24 * 60
_ROUNDED_TO = 5


class Suitability(Struct, frozen=True):
    venues: tuple[Venue, ...] = VENUES
    minutes: tuple[tuple[int, int], ...] = ((10, 40),)
    """Numbers of players in rising order, each with the length of a live game."""

    def minutes_for(self, players: int) -> int:
        """On the line between the nearest sizes given. Beyond them, in proportion to the table."""
        below = next((p for p in reversed(self.minutes) if p[0] <= players), (0, 0))
        above = next((p for p in self.minutes if p[0] > players), (0, 0))
        exact = below[1] + (above[1] - below[1]) * (players - below[0]) / (above[0] - below[0])
        return max(1, round(exact / _ROUNDED_TO)) * _ROUNDED_TO


def read_suitability(node: Node, base: Suitability) -> Suitability:
    """What `suits` leaves out stays as in `base`."""
    readers = {"venues": _venues, "minutes": _minutes}
    return replace(base, **{key: readers[key](item) for key, item in node.fields(readers).items()})


def _venues(node: Node) -> tuple[Venue, ...]:
    named = set()
    for item in node.items():
        if (venue := lookup(item.text(), VENUES)) is None:
            raise item.error(unknown("venue", item.text()[:60], VENUES, listed=True))
        named.add(venue)
    if not named:
        raise node.error(f"name at least one of {', '.join(VENUES)}")
    return tuple(venue for venue in VENUES if venue in named)


def _minutes(node: Node) -> tuple[tuple[int, int], ...]:
    if not (isinstance(node.value, dict) and node.value):
        raise node.error("give the minutes by number of players, such as `{8: 30, 12: 50}`")
    lengths: dict[int, int] = {}
    for written, item in node.mapping().items():
        try:
            players = player_count(written)
        except DefinitionError as error:
            raise item.error(str(error)) from None
        if players in lengths:
            raise item.error(f"the length for {players} players is repeated")
        if not 1 <= item.integer() <= MAX_MINUTES:
            raise item.error(f"a length must be from 1 to {MAX_MINUTES:,} minutes")
        lengths[players] = item.integer()
    return tuple(sorted(lengths.items()))
