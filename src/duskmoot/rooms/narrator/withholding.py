"""Onlookers learn nothing while a narrated table has its eyes closed.

The game runs ahead of the table: the night is resolved before the narrator has woken anybody. So
the room is kept as it stood when the eyes closed, and only an overseer is shown the present one.
"""

from msgspec import Struct

from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.messages.events import Event
from duskmoot.engine.model.state import State
from duskmoot.rooms.model.documents import Timing
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.narrator.place import DOCUMENT, Narration, Place


class _ShownState(Struct, frozen=True):
    state: State
    timing: Timing
    events: int


def keep_present(room: Room, taps: int) -> str:
    """Returns the document's name. The next to close their eyes after as many taps reuse it."""
    name, moment = (
        f"eyes-closed-{taps}",
        _ShownState(room.game.state, room.timing, len(room.log.events)),
    )
    # A copy, since the game goes on changing its state in place.
    room.put(name, decode(encode(moment), _ShownState))
    return name


def for_onlookers(room: Room) -> Room:
    """For reading only. It is the room itself unless something is being withheld."""
    narration = _narration(room)
    moment = _last_seen(room, narration.place) if narration else None
    return room.as_of(moment.state, moment.timing, moment.events) if moment else room


def released(room: Room) -> list[Event]:
    """The events that the room's present change lets out: its own, or a whole night's."""
    narration, events = _narration(room), room.log.events
    if narration is None:
        return room.new_events
    tapped = narration.taps and room.draft.kind == "narrate"
    before = _last_seen(room, narration.taps[-1].before) if tapped else None
    after = _last_seen(room, narration.place)
    first = before.events if before else len(events) - len(room.new_events)
    return events[first : after.events if after else None]


def is_onlooker(room: Room, token_digest: str | None) -> bool:
    overseers = (member.token for member in room.members if member.part == "overseer")
    return token_digest is None or token_digest not in overseers


def _narration(room: Room) -> Narration | None:
    return room.get(DOCUMENT, Narration) if room.meta.gathering == "narrated" else None


def _last_seen(room: Room, place: Place) -> _ShownState | None:
    return room.get(place.last_seen, _ShownState) if place.last_seen else None
