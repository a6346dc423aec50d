"""Finished games. `{id}` is a room's code, or what an import was given. No token is needed.

POST /replays                               an exported file -> Imported
GET  /replays/{id}                          ReplayInfo
GET  /replays/{id}/views/{viewer}           Replay, for a seat, `public` or `all`
GET  /replays/{id}/file                     the game as one file
GET  /replays/{id}/script?phase=            Copy of a script that plays through that phase
GET  /rooms/{code}/explanations           * Explained, for an overseer or after the game
"""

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
