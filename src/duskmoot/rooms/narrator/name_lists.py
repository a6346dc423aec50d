"""Reading a list of names as people type and paste it."""

import re
from collections.abc import Sequence

from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.text import Text
from duskmoot.rooms.model import player_names

_COMMA = r"[,;\t،؛、，]"
_AND = re.compile(r"(?:^|\s)(?:and|&|и|و)\s")
_BULLET = re.compile(r"^[-–—*•·]+\s*")
_NUMBER = re.compile(r"(?:^|(?<=\s))[#(]?(\d{1,3})(?:\s*[.):\]–—-]+\s*|\s+|$)")
_MARKUP = re.compile(
    r"\[/?(?:\*|[biu]|list|[uo]l|li|color|size|url|user|mention)(?:=[^\][\n]*)?\]|\*\*",
    re.IGNORECASE,
)
_QUOTES = ('""', "“”", "«»")
_SHOWN = 40


def read(text: str) -> list[str]:
    """One name a line or between commas, less any numbers, bullets, markup and quotation marks."""
    # Without a closing tag or a list, brackets are more likely part of a name.
    text = _MARKUP.sub("", text) if any(sign in text for sign in ("[/", "[*]", "**")) else text
    pieces = [piece for line in text.splitlines() for piece in _split(line) if piece]
    return [name for piece in _unnumbered(pieces) if (name := _unquoted(piece))]


def check(listed: Sequence[str], taken: Sequence[str]) -> None:
    """Refuse a list with every one of its faults, each by its place."""
    accepted, faults = list(taken), []
    for place, name in enumerate(listed, 1):
        try:
            accepted.append(player_names.accept(name, accepted))
        except RefusedError as error:
            same = error.reason == "name-taken"
            why = Text("names-repeat", error.text.args) if same else error.text
            faults.append(Text("names-fault", {"place": place, "name": name[:_SHOWN], "why": why}))
    if faults:
        raise RefusedError("bad-names", faults=one_under_another(faults))


def one_under_another(texts: Sequence[Text]) -> Text:
    first, *rest = texts
    return (
        Text("bulletin-lines", {"upper": first, "lower": one_under_another(rest)})
        if rest
        else first
    )


def _split(line: str) -> list[str]:
    pieces = re.split(_COMMA, line)
    if len(pieces) > 1:
        pieces[-1:] = _AND.split(pieces[-1], maxsplit=1)
    return [_BULLET.sub("", player_names.tidy(piece)) for piece in pieces]


def _unnumbered(pieces: list[str]) -> list[str]:
    """A number is part of a name, as in `50 Cent`, unless it is set off or counts the list."""
    found: list[str] = []
    for piece in pieces:
        start, numbered = 0, False
        for mark in _NUMBER.finditer(piece):
            set_off = not mark[0].strip().isdecimal()
            counts = int(mark[1]) == len(found) + 1 + (mark.start() > 0)
            if mark.start() == 0 and (set_off or counts):
                start, numbered = mark.end(), True
            elif numbered and set_off and counts and mark.end() < len(piece):
                found.append(piece[start : mark.start()].strip())
                start = mark.end()
        if rest := piece[start:].strip():
            found.append(rest)
    return found


def _unquoted(name: str) -> str:
    return name[1:-1].strip() if len(name) > 1 and name[0] + name[-1] in _QUOTES else name
