"""How often each seat has done something in the present phase. A rewind starts it afresh."""

from typing import Literal

from msgspec import Struct

from duskmoot.rooms.model.room import Room

Counted = Literal["posts", "whispers"]


class _Counts(Struct, frozen=True):
    phase: tuple[int, int]
    by_seat: dict[int, int]


def of(room: Room, counted: Counted, seat: int) -> int:
    return _present(room, counted).get(seat, 0)


def add(room: Room, counted: Counted, seat: int) -> None:
    by_seat = _present(room, counted) | {seat: of(room, counted, seat) + 1}
    room.put(f"{counted}-in-phase", _Counts(_phase(room), by_seat))


def _present(room: Room, counted: Counted) -> dict[int, int]:
    counts = room.get(f"{counted}-in-phase", _Counts)
    return counts.by_seat if counts and counts.phase == _phase(room) else {}


def _phase(room: Room) -> tuple[int, int]:
    return room.meta.rewinds, room.game.state.tick
