"""Words that have no language yet: a catalogue key and typed arguments."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Protocol, get_args, get_type_hints

from msgspec import Struct


class SeatName(Struct, frozen=True, tag="seat", omit_defaults=True):
    """Stands for the name of whoever holds a seat."""

    seat: int
    name: str | None = None
    """What its holder was called at the time, where the seat has had more than one name."""


class Text(Struct, frozen=True, tag="text", omit_defaults=True):
    """A message of the catalogues.

    With a `flavour`, the message `key-flavour` is used where a catalogue has it, so one ability
    can have its own sentence while all others share the general one.
    """

    key: str
    args: dict[str, Argument] = {}
    flavour: str | None = None


Argument = int | str | SeatName | Text | tuple[SeatName | Text, ...]


class Sayable(Protocol):
    def text(self) -> Text: ...


@dataclass(frozen=True)
class Named:
    """Marks a field as an id whose name is the catalogue's message `kind-id`."""

    kind: str


SeatId = Annotated[int, Named("seat")]
RoleId = Annotated[str, Named("role")]
ModifierId = Annotated[str, Named("modifier")]
SideId = Annotated[str, Named("side")]
GroupId = Annotated[str, Named("group")]
AbilityId = Annotated[str, Named("ability")]
AssignmentId = Annotated[str, Named("assignment")]
MarkId = Annotated[str, Named("mark")]
KillKind = Annotated[str, Named("kill")]
Word = Annotated[str, Named("word")]
Quality = Annotated[str, Named("quality")]
SeatCondition = Annotated[str, Named("condition")]
RoleCondition = Annotated[str, Named("role-condition")]
Amount = int | Annotated[str, Named("amount")]


def term(kind: str, name: str) -> Text:
    """The name of a role, side, ability or the like."""
    return Text(f"{kind}-{name}")


def quantity(value: float) -> int | str:
    """A number as an argument. One with a fraction travels as its digits."""
    return int(value) if value == int(value) else str(value)


def names(seats: tuple[int, ...]) -> tuple[SeatName, ...]:
    return tuple(SeatName(seat) for seat in seats)


def arguments(record: Struct) -> dict[str, Argument]:
    """A struct's fields as message arguments.

    `None` reads `none`, a flag `yes` or `no`, and a tuple `x` also gives `x_count`.
    """
    args: dict[str, Argument] = {}
    for name, kind in named_fields(type(record)):
        value = getattr(record, name)
        if isinstance(value, tuple):
            args[name] = tuple(_mention(item, kind) for item in value)
            args[f"{name}_count"] = len(value)
        elif value is None:
            args[name] = "none"
        elif isinstance(value, bool):
            args[name] = "yes" if value else "no"
        elif isinstance(value, float):
            args[name] = quantity(value)
        elif kind is None and isinstance(value, int | str):
            args[name] = value
        else:
            args[name] = _mention(value, kind)
    return args


def _mention(value: int | str | Text | Sayable, kind: str | None) -> SeatName | Text:
    if kind == "seat" and isinstance(value, int):
        return SeatName(value)
    if isinstance(value, int | str):
        return term(kind or "word", str(value))
    return value if isinstance(value, Text) else value.text()


@cache
def named_fields(record: type[Struct]) -> tuple[tuple[str, str | None], ...]:
    """Each field's name, and the kind of thing that it names if it is marked with `Named`."""
    hints = get_type_hints(record, include_extras=True)
    return tuple((name, _kind(hints[name])) for name in record.__struct_fields__)


def walk(
    value: object, path: tuple[str | int, ...] = (), kind: str | None = None
) -> Iterator[tuple[tuple[str | int, ...], object, str | None]]:
    """Every value in nested structs, with its path and what its field is marked as naming."""
    # A stack, since nested generators would hand each value up through every level.
    waiting = [(path, value, kind)]
    while waiting:
        path, value, kind = found = waiting.pop()
        if isinstance(value, (dict, tuple)):
            if value:
                items = value.items() if isinstance(value, dict) else enumerate(value)
                waiting += reversed([((*path, key), inner, kind) for key, inner in items])
            continue
        yield found
        if isinstance(value, Struct):
            for name, written, named in _last_field_first(type(value)):
                waiting.append(((*path, written), getattr(value, name), named))


@cache
def _last_field_first(record: type[Struct]) -> list[tuple[str, str, str | None]]:
    fields = zip(named_fields(record), record.__struct_encode_fields__, strict=True)
    return [(name, written, named) for (name, named), written in fields][::-1]


def _kind(hint: Any) -> str | None:
    if isinstance(hint, Named):
        return hint.kind
    return next((kind for inner in get_args(hint) if (kind := _kind(inner))), None)
