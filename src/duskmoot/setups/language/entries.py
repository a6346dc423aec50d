"""The syntax of one entry: `doctor`, `doctor/sniper(2)`, `#Power`, `-mafia`."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

from duskmoot.engine.base.errors import DefinitionError

MAX_COUNT = 1000
MAX_NAME = 100

_MINUS = ("-", "\N{MINUS SIGN}", "\N{EN DASH}")
_COUNT = re.compile(r"\(\s*(\d+)\s*\)")
_JOINERS = " -_.\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_ADVICE = {
    "#": "a set cannot be one of several alternatives",
    ",": "put a row's entries in square brackets, and quote each one on its own",
    "(": "a count is a whole number in brackets at the very end, as in doctor(2)",
    "“”„‘’«»": "use straight quotes",
    "*×:": "write a count in brackets, as in doctor(2)",
}


@dataclass(frozen=True, order=True)
class Source:
    """What an entry draws from: one set, or alternatives. Entries match if their sources do."""

    names: tuple[str, ...]
    """Sorted, and each only once."""
    is_set: bool = False

    @classmethod
    def among(cls, *names: str) -> Source:
        return cls(tuple(sorted(set(names))))

    def __str__(self) -> str:
        return "#" * self.is_set + "/".join(self.names)


@dataclass(frozen=True)
class Entry:
    source: Source
    count: int = 1
    """Negative in a subtraction."""

    def __str__(self) -> str:
        count = "" if abs(self.count) == 1 else f"({abs(self.count)})"
        return f"{'-' * (self.count < 0)}{self.source}{count}"


def parse_entry(written: str) -> Entry:
    try:
        return _parse(written.strip())
    except DefinitionError as error:
        raise DefinitionError(f"in the entry {written[:MAX_NAME]!r}: {error}") from None


def check_name(name: str) -> str:
    """The name of a role, set or side, if an entry could hold it."""
    if not name:
        raise DefinitionError("a name is missing")
    if len(name) > MAX_NAME:
        raise DefinitionError(f"a name may have at most {MAX_NAME} characters")
    for char in name:
        if not (char.isalnum() or char in _JOINERS or unicodedata.category(char).startswith("M")):
            advice = next((f"; {text}" for chars, text in _ADVICE.items() if char in chars), "")
            raise DefinitionError(f"a name cannot hold {char!r}{advice}")
    if not name[0].isalnum():
        raise DefinitionError(f"a name cannot begin with {name[0]!r}")
    return name


def _parse(text: str) -> Entry:
    sign, count = 1, 1
    if text.startswith(_MINUS):
        sign, text = -1, text[1:].lstrip()
    if counted := _COUNT.fullmatch(text, max(text.rfind("("), 0)):
        count, text = _count(counted[1]), text[: counted.start()]
    is_set = text.startswith("#")
    if is_set and "/" in text:
        raise DefinitionError(_ADVICE["#"])
    names = {check_name(name.strip()) for name in text.removeprefix("#").split("/")}
    return Entry(Source(tuple(sorted(names)), is_set), sign * count)


def _count(digits: str) -> int:
    digits = digits.lstrip("0") or "0"
    if len(digits) > MAX_NAME or not 1 <= int(digits) <= MAX_COUNT:
        raise DefinitionError(f"a count must be from 1 to {MAX_COUNT:,}")
    return int(digits)
