"""A game's log: every event with its time, and each viewer's share of it."""

from collections.abc import Iterable, Sequence

from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import Outcome
from duskmoot.engine.messages.history import Feed, Viewer
from duskmoot.engine.procedure.bulletins import Issue
from duskmoot.protocol.frames import Entry
from duskmoot.records.holders import Holders
from duskmoot.rooms.model.interventions import Renamed, SeatTaken


class Log:
    """`events` is the game's own list, so it grows as the game is played."""

    def __init__(self, events: list[Event], times: Iterable[int] = ()) -> None:
        self.events = events
        self._times = {id(event): at for event, at in zip(events, times, strict=False)}
        self._feeds: dict[Viewer, tuple[Feed, int]] = {}
        self._texts: dict[int, Text] = {}
        self._positions: dict[int, int] = {}
        self._handovers: list[tuple[int, Text]] = []
        self._holders = Holders(()), 0

    def cut_to(self, events: list[Event]) -> "Log":
        """The log of a list that holds its first events, without sorting those out again."""
        log = Log(events, map(self.time_of, events))
        log._feeds = {viewer: fed for viewer, fed in self._feeds.items() if fed[1] <= len(events)}
        return log

    def add(self, event: Event, at: int) -> None:
        self.events.append(event)
        self.stamp(event, at)

    def insert(self, position: int, event: Event) -> None:
        """Put an event among those of the last command, which nobody has been shown yet."""
        for moved in self.events[position:]:
            self._positions.pop(id(moved), None)
        self.events.insert(position, event)

    def time_of(self, event: Event) -> int:
        return self._times[id(event)]

    def stamp(self, event: Event, now: int) -> int:
        """Give an event its time, unless it has one."""
        return self._times.setdefault(id(event), now)

    def seen_by(self, viewer: Viewer) -> list[Event]:
        feed, fed = self._feeds.get(viewer) or (Feed(viewer), 0)
        if fed < len(self.events):
            news = self.events[fed:]
            if viewer == "all":
                # Those who may know everything read the outcomes as explanations instead.
                news = [event for event in news if not isinstance(event.fact, Outcome)]
            feed.extend(news)
            self._feeds[viewer] = feed, len(self.events)
        return feed.events

    def holders(self, names: Sequence[str]) -> Holders:
        """Who held each seat when, given who does now."""
        self._index()
        holders, handovers = self._holders
        if holders.last != tuple(names) or handovers != len(self._handovers):
            self._holders = Holders(names, self._handovers), len(self._handovers)
        return self._holders[0]

    def position_of(self, event: Event) -> int:
        self._index()
        return self._positions[id(event)]

    def _index(self) -> None:
        for position in range(len(self._positions), len(self.events)):
            event = self.events[position]
            self._positions[id(event)] = position
            if isinstance(event.fact, SeatTaken | Renamed):
                self._handovers.append((position, event.fact.text()))

    def entries(
        self, viewer: Viewer, seat: int | None, holders: Holders, known: int = 0
    ) -> tuple[Entry, ...]:
        """The viewer's lines after the first `known`, for a reader in this seat or in none."""
        news = enumerate(self.seen_by(viewer)[known:], known + 1)
        return tuple([self._entry(number, event, seat, holders) for number, event in news])

    def _entry(self, number: int, event: Event, seat: int | None, holders: Holders) -> Entry:
        fact, audience = event.fact, event.audience
        text, bulletin = self.text_of(event), fact.bulletin if isinstance(fact, Issue) else None
        if holders.changes:
            text, bulletin = holders.naming((text, bulletin), self.position_of(event))
        return Entry(
            number,
            fact.tag,
            event.phase,
            text,
            audience is not None,
            self._times[id(event)],
            None if audience is None or seat in audience else audience,
            bulletin,
        )

    def text_of(self, event: Event) -> Text:
        if id(event) not in self._texts:
            self._texts[id(event)] = event.fact.text()
        return self._texts[id(event)]
