"""All that a bot is given."""

from collections import defaultdict
from typing import ClassVar, Protocol, runtime_checkable
from weakref import WeakKeyDictionary

from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Command, Declare
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import SightGranted, Voted
from duskmoot.engine.messages.history import Feed
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.procedure.candidacy import Standing
from duskmoot.engine.procedure.speeches import Direction
from duskmoot.engine.views import View


class Viewpoint:
    """One seat's window on a running game. Each part is worked out only when it is asked for."""

    def __init__(self, game: Game, seat: int, people: frozenset[int] = frozenset()) -> None:
        self.seat = seat
        self.people = people
        """The seats that are not played by bots, which the whole room can see."""
        self.rules = game.rules
        self._game = game
        self._state = game.state
        self._feed: Feed | None = None
        self._read = 0
        self._log: _Log | None = None
        self._news: tuple[list[Event], list[Event]] = ([], [])

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def step(self) -> int:
        return self._state.step

    @property
    def living(self) -> tuple[int, ...]:
        return self._game.living

    @property
    def players(self) -> int:
        return len(self._state.seats)

    def cast(self) -> tuple[tuple[str, ...], bool, dict[str, tuple[int, int]]]:
        """The published cast, whether it only lists what may be in play, and then its bounds."""
        state = self._state
        return state.cast, state.cast_is_secret, state.bounds or {}

    def casts(self) -> list[tuple[float, tuple[str, ...]]]:
        """A semi-open setup's table: each cast's chance, and the roles that it is sure to deal.

        A role is listed once for each holder, and secondary roles are among them.
        """
        cast = self._state.cast
        return [(row.chance, tuple([cast[at] for at in row.roles])) for row in self._state.casts]

    def may_speak(self) -> bool:
        return self._game.may_speak(self.seat)

    def has_floor(self) -> bool:
        wait = self._game.wait
        return wait is not None and wait.speaker() == self.seat

    def in_debate(self) -> bool:
        """Whether the step is the day's talk, and not some formality before or after it."""
        wait = self._game.wait
        return (
            wait is not None
            and "day" in wait.windows
            and not isinstance(wait, Standing | Direction)
        )

    def votes_needed(self) -> int | None:
        """What the open poll asks for, where a plurality is not enough."""
        return self._game.votes_needed()

    def ends_debate_at(self) -> int | None:
        """The votes that would end the day now, while its debate is still open."""
        wait = self._game.wait
        if wait is None or "day" not in wait.windows:
            return None
        return next((poll.needed for poll in self.view().polls if poll.group is None), None)

    def ballots_are_sealed(self) -> bool:
        return any(poll.sealed for poll in self.view().polls)

    def in_question(self) -> tuple[int, ...]:
        """The players whom the step's title names, such as those of a motion."""
        step = self.view().step
        named = step.title.args.get("seats") if step else None
        listed = named if isinstance(named, tuple) else ()
        return tuple([name.seat for name in listed if isinstance(name, SeatName)])

    def shares_game(self, other: "Viewpoint") -> bool:
        return self._game is other._game

    def prompts(self) -> list[Prompt]:
        return self._game.prompts(self.seat)

    def view(self) -> View:
        return self._game.view(self.seat)

    def history(self) -> list[Event]:
        if self._feed is None:
            self._feed = Feed(self.seat)
        events = self._game.events
        if self._read < len(events):
            self._feed.extend(events[self._read :])
            self._read = len(events)
        return self._feed.events

    def news(self) -> tuple[list[Event], list[Event]]:
        """The history in two lists that only grow: what everybody was told, and the rest."""
        log = self._log or self._open_log()
        if log.read < len(log.events):
            log.sift()
        return self._news

    def _open_log(self) -> "_Log":
        self._log = log = _Log.of(self._game)
        self._news = log.public, log.secrets_of(self.seat)
        return log


class _Log:
    """A game's events, sorted once for all its seats."""

    _all: ClassVar[WeakKeyDictionary[Game, "_Log"]] = WeakKeyDictionary()

    def __init__(self, events: list[Event]) -> None:
        self.events, self.read = events, 0
        self.public: list[Event] = []
        self._addressed: defaultdict[int, list[Event]] = defaultdict(list)
        self._watchers: dict[int, Feed] = {}
        """Those who have been allowed to see what is not addressed to them."""
        self._private: list[Event] = []

    @classmethod
    def of(cls, game: Game) -> "_Log":
        if (log := cls._all.get(game)) is None:
            log = cls._all[game] = cls(game.events)
        return log

    def secrets_of(self, seat: int) -> list[Event]:
        return self._addressed[seat]

    def sift(self) -> None:
        for event in self.events[self.read :]:
            if event.audience is None:
                self.public.append(event)
            elif event.audience:
                self._deliver(event, event.audience)
        self.read = len(self.events)

    def _deliver(self, event: Event, audience: tuple[int, ...]) -> None:
        for seat in audience if type(event.fact) is SightGranted else ():
            if seat not in self._watchers:
                self._watchers[seat] = Feed(seat)
                self._watchers[seat].extend(self._private)
        self._private.append(event)
        for seat in audience:
            if seat not in self._watchers:
                self._addressed[seat].append(event)
        for seat, feed in self._watchers.items():
            self._addressed[seat] += feed.extend([event])


class Bot(Protocol):
    @property
    def reconsiders(self) -> bool:
        """Whether another player's ballot or choice can change its mind."""

    def move(self, viewpoint: Viewpoint) -> Command | None:
        """The seat's next command, or `None` when it is content to wait.

        One bot may play many seats. It needs no memory, so it goes on after a restart.
        """


@runtime_checkable
class Talker(Protocol):
    """A bot that makes statements. It is heard out at each step, before anybody acts."""

    def speak(self, viewpoint: Viewpoint) -> Declare | None: ...


@runtime_checkable
class Adviser(Protocol):
    """A bot that writes in its team's chat."""

    def advice(self, viewpoint: Viewpoint, ballot: Voted) -> list[Text]:
        """What it has to say of the ballot that it has just cast in the team's poll."""


@runtime_checkable
class Planner(Protocol):
    """A bot that settles with its team beforehand, where they cannot see one another's ballots."""

    def order_of_attack(self, viewpoint: Viewpoint) -> tuple[int, ...]:
        """Each time, it will name the first of these who is still in the game."""
