"""All that a bot is given."""

from typing import Protocol

from duskmoot.engine.commands import Command
from duskmoot.engine.events import Event
from duskmoot.engine.game import Game
from duskmoot.engine.history import Feed
from duskmoot.engine.phases import Phase
from duskmoot.engine.prompts import Prompt
from duskmoot.engine.views import View


class Viewpoint:
    """One seat's window on a running game. Each part is worked out only when it is asked for."""

    def __init__(self, game: Game, seat: int) -> None:
        self.seat = seat
        self.rules = game.rules
        self._game = game
        self._feed = Feed(seat)
        self._read = 0

    @property
    def phase(self) -> Phase:
        return self._game.phase

    @property
    def step(self) -> int:
        return self._game.step

    @property
    def living(self) -> tuple[int, ...]:
        return self._game.living

    def prompts(self) -> list[Prompt]:
        return self._game.prompts(self.seat)

    def view(self) -> View:
        return self._game.view(self.seat)

    def history(self) -> list[Event]:
        events = self._game.events
        self._feed.extend(events[self._read :])
        self._read = len(events)
        return self._feed.events


class Bot(Protocol):
    @property
    def reconsiders(self) -> bool:
        """Whether another player's ballot or choice can change its mind."""

    def move(self, viewpoint: Viewpoint) -> Command | None:
        """The seat's next command, or `None` when it is content to wait.

        One bot may play many seats. It needs no memory, so it goes on after a restart.
        """
