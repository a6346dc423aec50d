"""Finished games, and why things happened in them."""

from msgspec import Struct

from duskmoot.protocol.bodies import Scenario
from duskmoot.records import DealCheck, ExplainedPhase, Replay


class Imported(Struct, frozen=True):
    id: str


class ReplayInfo(Struct, frozen=True):
    title: str
    names: tuple[str, ...]
    scenario: Scenario
    sides: tuple[str, ...]
    """Those that won."""
    winners: tuple[int, ...]
    check: DealCheck
    imported: bool
    room: str | None = None
    """The code of the room in which it was played, unless it was imported."""
    sequel: str | None = None
    """The code of the room in which that table plays again."""


class Explained(Struct, frozen=True):
    phases: tuple[ExplainedPhase, ...]


BODIES = (Imported, ReplayInfo, Replay, Explained)
