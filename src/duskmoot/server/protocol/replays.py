"""Finished games, and why things happened in them."""

from msgspec import Struct

from duskmoot.records import DealCheck, ExplainedPhase, Replay
from duskmoot.server.protocol.bodies import Scenario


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


class Explained(Struct, frozen=True):
    phases: tuple[ExplainedPhase, ...]


BODIES = (Imported, ReplayInfo, Replay, Explained)
