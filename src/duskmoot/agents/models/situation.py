"""All that one seat knows at one moment. A model is told nothing that is not in here."""

from collections.abc import Sequence

from msgspec import Struct

from duskmoot.bots import Viewpoint
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.engine.messages.events import Event
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.views import View


class Post(Struct, frozen=True):
    """A chat message that the seat may read."""

    name: str
    text: str
    channel: str = PUBLIC
    after: int | None = None
    """How many events of the seat's history came before it. By default, all."""


class Situation(Struct, frozen=True):
    rules: Rules
    view: View
    history: Sequence[Event]
    names: Sequence[str]
    posts: Sequence[Post] = ()
    """Oldest first."""
    notes: str = ""
    bounds: dict[str, tuple[int, int]] = {}
    """Where the cast is a secret, the fewest and the most of each role."""
    casts: Sequence[tuple[float, tuple[str, ...]]] = ()
    """A semi-open setup's table, as `Viewpoint.casts` gives it."""

    @classmethod
    def of(
        cls,
        viewpoint: Viewpoint,
        names: Sequence[str] = (),
        posts: Sequence[Post] = (),
        notes: str = "",
    ) -> "Situation":
        """It stays as it is when the game goes on."""
        named = (*names, *plain_names(viewpoint.players)[len(names) :])
        known = viewpoint.rules, viewpoint.view(), tuple(viewpoint.history())
        return cls(*known, named, tuple(posts), notes, viewpoint.cast()[2], viewpoint.casts())

    @property
    def seat(self) -> int:
        assert self.view.seat is not None
        return self.view.seat


def plain_names(players: int) -> list[str]:
    return [f"P{seat + 1}" for seat in range(players)]
