"""The protocol sheet of a judged game."""

from msgspec import Struct

from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.phases import Phase


class SheetSeat(Struct, frozen=True):
    seat: int
    member: int
    name: str
    role: str | None
    """`None` until the game is over."""
    fouls: int
    next_penalty: tuple[Text, ...]
    """What one more foul would bring."""
    points: dict[str, float]
    """By name, with the message `points-NAME`. `judge` is what `award` set. All 0 until the end."""
    total: float


class SheetRound(Struct, frozen=True):
    """One round of ballots."""

    ballot: str
    """Such as `vote`, `runoff`, `motion` or `kill`."""
    votes: dict[int, tuple[int, ...]]
    """By voter. An empty one is an abstention, a pass, or a no to a motion."""


class SheetMove(Struct, frozen=True):
    """An ability that was used in front of everybody."""

    seat: int
    ability: str
    targets: tuple[int, ...]


class SheetPhase(Struct, frozen=True):
    phase: Phase
    nominations: dict[int, int]
    """By who made them, in their order."""
    rounds: tuple[SheetRound, ...]
    """A team's are left out until the game is over."""
    moves: tuple[SheetMove, ...]
    exits: tuple[int, ...]
    """Those whose leaving was announced in this phase."""


class Standing(Struct, frozen=True):
    member: int
    name: str
    games: int
    points: float


class ProtocolSheet(Struct, frozen=True):
    ruleset: str
    title: str
    wording: dict[str, str]
    """Plain text for the message keys that no catalogue has."""
    winning_sides: tuple[str, ...] | None
    """`None` until the game is over, and empty in a draw."""
    most_extra: float
    """The most that `award` may add or take."""
    seats: tuple[SheetSeat, ...]
    phases: tuple[SheetPhase, ...]
    """Those in which any of this happened."""
    standings: tuple[Standing, ...]
    """The best first, over this game and the finished ones that led to it by `play-again`.

    They go back 50 games at most, and no further than one that has been deleted.
    """
