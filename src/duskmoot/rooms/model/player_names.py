"""Players' names: any script is welcome, but no two may look alike."""

import unicodedata
from collections.abc import Iterable
from string import ascii_letters

from confusable_homoglyphs.confusables import is_confusable

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError
from duskmoot.engine.messages.declining import NO_ONE
from duskmoot.rooms.model.config import LIMITS

_JOINERS = "\u200c\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_PERSIAN: dict[int, int | None] = {ord("ي"): ord("ی"), ord("ك"): ord("ک")}
_PHRASES = {0xFDFA: "صلعم", 0xFDFB: "جل"}
"""Two ligatures that would unfold into whole phrases, many times their length, and short forms."""
_LOOK_ALIKES = {ord("ى"): "ی"} | {
    # Letter case is folded afterwards, which must not make one name of Ian and Lan.
    ord(twin["c"]): "1" if letter in "Il" else letter
    for letter in ascii_letters
    for twin in is_confusable(letter, greedy=True)[0]["homoglyphs"]
    if len(twin["c"]) == 1
}
"""Each character that Unicode lists as confusable with a Latin letter, and that letter."""


def tidy(line: str) -> str:
    """One line without the invisible characters that could hide in it or reorder its neighbours.

    Joiners stay, because Persian spelling and emoji need them.
    """
    kept = (
        char
        for char in " ".join(unicodedata.normalize("NFC", line).split())
        if char in _JOINERS or not (unicodedata.category(char) in ("Cc", "Cf") or char in _BLANKS)
    )
    return " ".join("".join(kept).split()).strip(f" {_JOINERS}")


def folded(text: str) -> str:
    """The form in which a search or a typed name meets what was written."""
    plain = unicodedata.normalize("NFKC", text.translate(_PHRASES)).casefold()
    if plain.isascii():
        return plain
    return plain.translate(_PERSIAN | {ord(char): None for char in set(plain) if not _shows(char)})


def squeezed(text: str) -> str:
    """`folded`, without spaces and the punctuation that stands for them."""
    return "".join(char for char in folded(text) if not (char.isspace() or char in "-_."))


def accept(name: str, taken: Iterable[str]) -> str:
    """The name as it will be shown, or a refusal."""
    if len(name) > LIMITS.name * 10 or len(name := tidy(name)) > LIMITS.name:
        raise MalformedCommandError("name-too-long", limit=LIMITS.name)
    key = squeezed(name)
    if not any(unicodedata.category(char)[0] != "M" for char in key):
        raise MalformedCommandError("name-needed")
    if key.removeprefix("#").isdecimal() or key in NO_ONE:
        raise MalformedCommandError("name-reserved")
    if other := look_alike(name, taken):
        raise RefusedError("name-taken", name=other)
    return name


def look_alike(name: str, taken: Iterable[str]) -> str | None:
    """The first of the taken names that this one could be mistaken for."""
    key, skeleton = squeezed(name), _skeleton(name)
    return next((n for n in taken if key == squeezed(n) or skeleton == _skeleton(n)), None)


def _skeleton(name: str) -> str:
    return squeezed(unicodedata.normalize("NFKC", name).translate(_LOOK_ALIKES))


def _shows(char: str) -> bool:
    selector = "\ufe00" <= char <= "\ufe0f" or char == "\u034f"
    return not selector and unicodedata.category(char) != "Cf"
