"""How the names of roles, sets, sides and abilities are matched, and spelled in errors."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_IGNORED = re.compile(r"[\s\-_.]")
_MOST_LISTED = 40


def fold(name: str) -> str:
    """The form in which two spellings of a name agree: `Dr. Lecter` and `dr-lecter`."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", name)).casefold()


def lookup(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` spells, if there is one."""
    folded = fold(name)
    return next((candidate for candidate in known if fold(candidate) == folded), None)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for."""
    spellings = {fold(candidate): candidate for candidate in known}
    close = difflib.get_close_matches(fold(name)[:100], spellings, n=1, cutoff=0.65)
    return spellings[close[0]] if close else None


def span(least: int, most: int) -> str:
    """Such as `7 to 21`, or just `9`."""
    return str(least) if least == most else f"{least} to {most}"


def unknown(what: str, name: str, known: Iterable[str], *, listed: bool = False) -> str:
    """A message about an unknown name, with a suggestion where one is near, or else the list."""
    known, message = list(dict.fromkeys(known)), f"unknown {what} {name!r}"
    if suggestion := nearest(name, known):
        return f"{message}; did you mean {suggestion!r}?"
    shown = ", ".join(known[:_MOST_LISTED]) + ", …" * (len(known) > _MOST_LISTED)
    return f"{message}; choose from {shown}" if listed and known else message
