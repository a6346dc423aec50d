"""Keeping a room's taps, so that any of them can be undone."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import partial

from duskmoot.engine.base.errors import RefusedError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.narrator import withholding
from duskmoot.rooms.narrator.place import DOCUMENT, Narration, Place, Tap
from duskmoot.rooms.narrator.taps import Narrator
from duskmoot.rooms.play import playing


def narration_of(room: Room) -> Narration:
    if room.meta.gathering != "narrated":
        raise RefusedError("not-narrated")
    if (narration := room.get(DOCUMENT, Narration)) is None:
        raise RefusedError("not-started")
    return narration


def begin(room: Room, *, show_cards: bool) -> None:
    narrator = _narrator(room, Place())
    narrator.begin(show_cards=show_cards)
    _keep(room, Narration(narrator.place))


@contextmanager
def tapping(room: Room) -> Iterator[Narrator]:
    """Record all the commands of the room's present change as one tap."""
    past = narration_of(room)
    narrator = _narrator(room, deepcopy(past.place))
    yield narrator
    moves = [(tick, command) for tick, command in room.commands if command is not None]
    _keep(room, Narration(narrator.place, (*past.taps, Tap(past.place, moves)), past.number + 1))


def follow(room: Room) -> None:
    """Take in what was done to a narrated game by ordinary requests, such as a draft's edits."""
    if room.meta.gathering != "narrated" or DOCUMENT in room.draft.documents:
        return
    past = room.get(DOCUMENT, Narration)
    if past is None:
        begin(room, show_cards=True)
    elif (rewound := room.draft.rewound_to) is not None:
        later = (n for n, tap in enumerate(past.taps) if _reaches(tap, rewound.tick))
        kept = past.taps[: next(later, len(past.taps))]
        narrator = _narrator(room, Place())
        narrator.catch_up()
        _keep(room, Narration(narrator.place, kept, past.number + 1))
    elif room.commands:
        with tapping(room) as narrator:
            narrator.note(room.new_events)
            narrator.catch_up()


def _keep(room: Room, narration: Narration) -> None:
    place = narration.place
    if place.asleep_since is not None and place.last_seen is None:
        place.last_seen = withholding.keep_present(room, len(narration.taps))
    room.put(DOCUMENT, narration)


def _reaches(tap: Tap, tick: int) -> bool:
    return any(made >= tick for made, _ in tap.moves)


def _narrator(room: Room, place: Place) -> Narrator:
    return Narrator(room.game, place, partial(playing.apply, room))
