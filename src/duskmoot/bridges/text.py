"""Lines for a chat. All of a line is escaped for its platform, except what is marked verbatim."""

import re
import secrets
from collections.abc import Callable, Iterator

# Random, so that nothing that a user or a designer writes can hold it.
_MARK = f"\x1e{secrets.token_hex(4)}\x1e"
_STEERING = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u202a-\u202e]")
_ISOLATES = re.compile("[\u061c\u200e\u200f\u2066-\u2069]")
_CONTINUED = "… "


class Talk(str):
    """A line with somebody's own words. Nothing may follow it on the same line."""


def verbatim(text: str) -> str:
    """For the bridge's own links and commands, which must work when tapped."""
    return f"{_MARK}{text}{_MARK}"


def rendered(line: str, escape: Callable[[str], str] = str) -> str:
    """As one line, without the characters that format or reorder text in a chat."""
    parts = [_STEERING.sub(" ", part) for part in line.split(_MARK)]
    return "".join(part if place % 2 else escape(part) for place, part in enumerate(parts))


def plain(text: str) -> str:
    """What somebody wrote, on one line."""
    return " ".join(_STEERING.sub(" ", _ISOLATES.sub("", text)).split())


def lines_of(text: str) -> list[str]:
    """Where a text breaks, the rest is marked, so that it cannot pass for news of its own."""
    first, *rest = [line for line in text.split("\n") if line.strip()] or [""]
    return [first, *(f"│ {line.strip()}" for line in rest)]


def pieces(line: str, limit: int, size: Callable[[str], int] = len) -> Iterator[str]:
    """A line cut into pieces of at most that size, between words where it can be."""
    while size(line) > limit:
        head = line[:limit]
        while size(head) > limit:
            head = head[: -max(1, (size(head) - limit) // 4)]
        space = head.rfind(" ", len(head) // 2)
        # A backslash stays with the character that it escapes.
        head = head[:space] if space > 0 else head.rstrip("\\") or head
        yield head
        line = _CONTINUED + line[len(head) :].lstrip()
    yield line


def pages(lines: list[str], limit: int, size: Callable[[str], int] = len) -> list[str]:
    """The lines in as few messages of at most that size as hold them."""
    filled: list[str] = []
    for piece in (piece for line in lines for piece in pieces(line, limit, size)):
        if filled and size(filled[-1]) + 1 + size(piece) <= limit:
            filled[-1] += f"\n{piece}"
        else:
            filled.append(piece)
    return filled


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"
