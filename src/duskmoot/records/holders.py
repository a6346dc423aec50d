"""Who held each seat when. What somebody did keeps their name after a replacement or a rename."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeGuard, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from duskmoot.engine.base.text import SeatName, Text
from duskmoot.records.explanations import ExplainedPhase
from duskmoot.records.record import HostLine, Record

_T = TypeVar("_T")

_HANDOVERS = ("seat-taken", "renamed", "name-revealed")
"""The messages by which a log says that a `former` name gave way to a `name`."""
_LONGEST_NAME = 32
"""No room allows a longer one, and a forged record's would be repeated in every line and step."""


class Holders:
    """Worked out backwards from the last names, since no two people share one at any time."""

    def __init__(self, names: Sequence[str], host_lines: Iterable[tuple[int, Text]] = ()) -> None:
        """`host_lines` are those of the log that the rules did not write, with their positions."""
        self.last = tuple(names)
        self._positions: list[int] = []
        self._eras = [self.last]
        told = list(host_lines) if all(map(_is_name, names)) else []
        for position, text in reversed(told):
            name, former, later = text.args.get("name"), text.args.get("former"), self._eras[-1]
            if text.key in _HANDOVERS and name in later and _is_name(former):
                self._positions.append(position)
                self._eras.append(tuple(former if held == name else held for held in later))
        self._positions.reverse()
        self._eras.reverse()
        self.changes = len(self._positions)
        self._changed = [s for s in range(len(names)) if len(self.of_seat(s)) > 1]

    @classmethod
    def of_record(cls, record: Record) -> "Holders":
        facts = enumerate(event.fact for event in record.events)
        return cls(record.names, ((at, f.words) for at, f in facts if isinstance(f, HostLine)))

    def at(self, position: int) -> tuple[str, ...]:
        """The names as of the event at this position of the log."""
        return self._eras[bisect_right(self._positions, position)]

    def of_seat(self, seat: int) -> list[str]:
        """Every name that a seat has had, the first one first."""
        return list(dict.fromkeys(names[seat] for names in self._eras))

    def naming(self, value: _T, position: int) -> _T:
        """A text, or whatever holds texts, with the names of that moment written into it."""
        then = self.at(position)
        return with_names(value, {seat: then[seat] for seat in self._changed})

    def explained(self, phases: Iterable[ExplainedPhase]) -> list[ExplainedPhase]:
        return [
            replace(p, explanations=tuple(self.naming(e, e.events[0]) for e in p.explanations))
            for p in phases
        ]


def _is_name(name: object) -> TypeGuard[str]:
    return isinstance(name, str) and len(name) <= _LONGEST_NAME


def with_names(value: _T, names: Mapping[int, str]) -> _T:
    """A text, or whatever holds texts, in which these seats go by these names."""

    def named(part: Any) -> Any:
        match part:
            case SeatName(seat):
                return SeatName(seat, names.get(seat))
            case dict():
                return {key: named(inner) for key, inner in part.items()}
            case Struct():
                return replace(part, **named(asdict(part)))
        return type(part)(map(named, part)) if type(part) in (tuple, list) else part

    result: _T = named(value) if names else value
    return result
