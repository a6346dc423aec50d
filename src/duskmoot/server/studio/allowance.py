"""How much of a server the Studio may take."""

from dataclasses import dataclass


@dataclass
class Allowance:
    characters: int = 200_000
    """Of one draft."""
    queue: int = 8
    """Simulations under way at once, and likewise checks."""
    games: int = 1_000
    """For each size of table."""
    story_events: int = 50_000
    """Of a game that is played to be read."""
    turn_seconds: float = 0.1
    """One size of table is played for so long before the next simulation has its turn."""
    first_seconds: float = 0.5
    """How long a request waits for the first games at the size of table that it names."""
    total_seconds: float = 90
    """All the turns of one simulation."""
    overrun_seconds: int = 30
    """A worker that spends longer on one turn or check is ended."""
    unasked_seconds: int = 4
    """A simulation that nobody asks after for so long leaves the queue."""
    remembered: int = 32
    """Simulations whose results are kept."""
