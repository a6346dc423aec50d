"""How a setup's games on this server have ended."""

from msgspec import Struct


class Outcomes(Struct):
    games: int = 0
    wins: dict[str, int] = {}
    """By side. Several sides can win one game, and none wins a draw."""


class Results(Struct):
    """The finished games of one setup at one size. Each is in the first field that fits it."""

    with_bots: Outcomes
    rewound: Outcomes
    with_removals: Outcomes
    """A player left or was put out, or joined after the deal."""
    other_options: Outcomes
    """The same cast under other options. Timers do not count."""
    played: Outcomes
    """All the rest: people played it through, as it stands."""


BODIES = (Results,)
