"""Last wills. Like posts, they lie beside the game's state, and belong to a seat."""

from collections.abc import Sequence

from duskmoot.engine.messages.causes import REMOVAL
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import Died, GameEnded
from duskmoot.rooms.model import table_options
from duskmoot.rooms.model.interventions import WillRead
from duskmoot.rooms.model.room import Room


def of_seat(room: Room, seat: int | None) -> str | None:
    """`None` where there are no wills."""
    if seat is None or not room.dealt or not table_options.is_on(room, table_options.WILLS):
        return None
    return room.get(f"will-{seat}", str) or ""


def write(room: Room, seat: int, text: str) -> None:
    room.put(f"will-{seat}", text)


def read_out(room: Room, living_before: Sequence[int], news: Sequence[Event]) -> None:
    """Put each will into the log, behind these events' news of its writer's death.

    A player who leaves has none read, or leaving would be a way to publish.
    """
    game, living = room.game, room.game.living
    if living == living_before:
        return
    first = len(game.events) - len(news)
    for seat in living_before:
        death = game.state.seats[seat].death
        if seat not in living and death and death.kind != REMOVAL and (text := of_seat(room, seat)):
            at = _place(game.events, first, seat)
            room.log.insert(at, Event(WillRead(seat, text), game.events[at - 1].phase, None))


def _place(events: Sequence[Event], first: int, seat: int) -> int:
    for at in range(first, len(events)):
        fact = events[at].fact
        if isinstance(fact, Died) and fact.seat == seat:
            return at + 1
    # A bulletin may tell of a death in its own words.
    return len(events) - isinstance(events[-1].fact, GameEnded)
