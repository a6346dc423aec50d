"""Each viewer's own sequence of events."""

from collections.abc import Iterable
from typing import Literal

from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import SightGranted

Viewer = int | Literal["public", "all"]
"""A seat, a spectator, or somebody who may know every secret."""


class Feed:
    """Picks out one viewer's events. It only ever grows at its end, so positions never move."""

    def __init__(self, viewer: Viewer) -> None:
        self.events: list[Event] = []
        self._viewer = viewer
        self._sees_all = False
        self._missed: list[Event] = []

    def extend(self, events: Iterable[Event]) -> list[Event]:
        """Take the game's next events, and return those that the viewer gains."""
        known = len(self.events)
        for event in events:
            if self._viewer == "all" or event.audience is None:
                self.events.append(event)
            elif self._viewer in event.audience:
                self.events.append(event)
                if isinstance(event.fact, SightGranted):
                    self._sees_all = True
                    self.events += self._missed
                    self._missed = []
            elif not event.sealed and self._viewer != "public":
                (self.events if self._sees_all else self._missed).append(event)
        return self.events[known:]
