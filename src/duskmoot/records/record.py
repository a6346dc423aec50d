"""A finished game, with all that it takes to look at it again without any rules."""

from typing import Annotated

from msgspec import Meta, Struct

from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.commands import AddLatecomer, Command
from duskmoot.engine.messages.events import Event, Fact
from duskmoot.engine.messages.facts import GameEnded, PhaseBegan
from duskmoot.engine.messages.history import Viewer
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.state import Deal, Hand
from duskmoot.engine.views import PollView, SeatView
from duskmoot.scripts.reading import MAX_SEATS

Count = Annotated[int, Meta(ge=0)]
Name = Annotated[str, Meta(min_length=1, max_length=200)]


class RecordError(DuskmootError):
    """A record cannot be made, read or used as asked."""


class HostLine(Fact, tag="aside"):
    """A line of the log that came from whoever ran the game, not from its rules: a pause, say."""

    words: Text

    def text(self) -> Text:
        return self.words


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Move(_Part, frozen=True, array_like=True):
    tick: Count
    """The phase in which it was made: the first has the number 1."""
    command: Command


class Sight(_Part, frozen=True):
    """A change in what some viewers have before them. What is left out stays as it was."""

    viewers: tuple[Viewer, ...] = ()
    seat: SeatView | None = None
    circle: tuple[int, ...] | None = None
    """The order in which the players sit."""
    prompts: tuple[Text, ...] | None = None
    polls: tuple[PollView, ...] | None = None
    notices: tuple[Text, ...] | None = None
    uses: dict[str, int] | None = None


class Weights(_Part, frozen=True):
    """A day's count in which not every ballot counted once."""

    totals: dict[int, int | float]
    """By the seat voted for."""
    ballots: dict[int, int | float] = {}
    """By voter, the weights other than 1."""


class RecordedStep(_Part, frozen=True):
    """A step of the game, at the moment when it opened."""

    phase: Phase
    title: Text | None
    """`None` once the game is over."""
    moves: Count
    """How many had been made by then."""
    events: Count
    speaker: int | None = None
    sights: tuple[Sight, ...] = ()
    weights: Weights | None = None
    """Of the day's vote as this step left it."""


class Remark(_Part, frozen=True):
    """A post in a chat."""

    moves: Count
    """How many had been made when it was written."""
    channel: Name
    name: Name
    text: str
    readers: tuple[int, ...] | None = None
    """The seats that could read it at the time, or `None` for everybody."""
    markdown: bool = False
    to: Count | None = None
    """The seat that a whisper was for."""


class Record(_Part, frozen=True):
    charter: Charter
    names: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    deal: Deal
    seed: str
    moves: tuple[Move, ...]
    events: tuple[Event, ...]
    scenes: Annotated[tuple[RecordedStep, ...], Meta(min_length=1)]
    title: Annotated[str, Meta(max_length=200)] = ""
    setup: str | None = None
    """The setup file that the roles were dealt from."""
    chat: tuple[Remark, ...] = ()

    @property
    def phases(self) -> list[Phase]:
        return [event.phase for event in self.events if isinstance(event.fact, PhaseBegan)]

    @property
    def late_hands(self) -> list[Hand]:
        """The cards of those who joined after the deal, and so hold the last seats."""
        joins = (move.command for move in self.moves if isinstance(move.command, AddLatecomer))
        return [Hand(join.role, join.secondary, join.assignment) for join in joins]

    @property
    def ending(self) -> GameEnded | None:
        facts = (event.fact for event in reversed(self.events))
        return next((fact for fact in facts if isinstance(fact, GameEnded)), None)
