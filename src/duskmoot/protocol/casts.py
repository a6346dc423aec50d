"""The table of a semi-open setup."""

from msgspec import Struct


class CastLine(Struct, frozen=True):
    name: str
    chance: str
    """Exact, as a fraction such as `1/6`."""
    share: float
    """The same as a number."""
    entries: dict[str, int]
    """How many of each role's id, of `a/b` or of `#Set`. A letter's row may also take some out."""
    assignments: dict[str, int]
    default_seats: int


class LetterRows(Struct, frozen=True):
    name: str
    share: float
    """Its chance at each draw."""
    rows: tuple[CastLine, ...]
    """What it adds, named by how often it is drawn: `2`, `3-4`, `odd` or `even`."""


class CastTable(Struct, frozen=True):
    """One of these casts is dealt."""

    casts: tuple[CastLine, ...]
    default_entry: str | None
    """What fills a cast's `default_seats`."""
    secret: bool
    """The players are not told which."""
    draws: int
    """How many `letters` are drawn, where the casts come of counting them."""
    letters: tuple[LetterRows, ...]
