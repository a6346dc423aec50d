"""Rendering text in one language, for one table."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING
from unicodedata import bidirectional

from duskmoot.engine.base.text import Argument, SeatName, Text
from duskmoot.wording.catalogues import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_GAP = re.compile(r"\{(\w+)\}")
_REFERENCE = re.compile(r"\{((?:role|modifier|about|house)-[^{}]+)\}")
_MOST_REFERENCES = 8
_MOST_REPEATS = 3
"""Of one gap in a designer's sentence, which could otherwise grow to a thousand times its size."""
_LONGEST_PART = 100_000
"""Of a text within a text. A forged record could nest them so that each is twice the last."""
_KEY = re.compile(r"[a-z][a-z_-]*")
_STAND_IN = re.compile(r"\0([^\0]+)\0")
_LONG = 100
"""Fluent gives up on a placeable of over 2,500 characters, and one may hold several arguments.

So a longer argument than this goes through it as a stand-in.
"""


@lru_cache(maxsize=32)
def _bundle(source: str, language: str) -> "FluentBundle":
    # Imported here because loading it takes longer than most commands run.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(source), allow_overrides=True)
    return bundle


class Speaker:
    """Looks a key up in `wording`, then in its language, then in English.

    A key that is found nowhere, such as the name of a new role, reads as its own last words.
    With `isolating`, an argument that runs against its sentence is wrapped in the Unicode marks
    that keep it from reordering the line.
    """

    def __init__(
        self,
        catalogue: Callable[[str], str],
        names: Sequence[str] = (),
        *,
        language: str = DEFAULT_LANGUAGE,
        wording: Mapping[str, str] | None = None,
        isolating: bool = False,
    ) -> None:
        self._names = names
        self._wording = wording or {}
        self._isolating = isolating
        self._bundles = [
            _bundle(catalogue(spoken), spoken)
            for spoken in dict.fromkeys((language, DEFAULT_LANGUAGE))
        ]
        self.missing: set[str] = set()
        """The keys and arguments that were asked for and not found."""

    def knows(self, key: str) -> bool:
        return key in self._wording or any(bundle.has_message(key) for bundle in self._bundles)

    def say(self, text: Text) -> str:
        keys = [f"{text.key}-{text.flavour}", text.key] if text.flavour else [text.key]
        for key in keys:
            if key in self._wording:
                return self._with_references(self._filled(self._wording[key], text), key)
        # A flavoured message in English comes before the general one in the reader's language.
        for key, bundle in product(keys, self._bundles):
            if bundle.has_message(key) and (pattern := bundle.get_message(key).value):
                language = bundle.locales[0]
                args = {name: self._value(arg, language) for name, arg in text.args.items()}
                said, errors = bundle.format_pattern(pattern, _with_stand_ins(args))
                self.missing.update(f"{key}: {error}" for error in errors)
                return _without_stand_ins(str(said), args)
        self.missing.add(text.key)
        return (text.key.partition("-")[2] or text.key).replace("-", " ")

    def _with_references(self, words: str, key: str) -> str:
        """A modified role is worded by the messages of its parts, as in `{modifier-X} {role-Y}`."""
        if not key.startswith(("role-", "about-", "house-")):
            return words

        def said(reference: re.Match[str]) -> str:
            if (key := reference[1]) in self._wording:
                return self._wording[key]
            optional = key.startswith(("about-", "house-"))
            return "" if optional and not self.knows(key) else self.say(Text(key))

        return _REFERENCE.sub(said, words, _MOST_REFERENCES).strip()

    def _filled(self, plain: str, text: Text) -> str:
        """A designer's sentence is plain text, in which `{seat}` stands for that argument."""
        language = self._bundles[0].locales[0]
        values = {name: self._value(arg, language) for name, arg in text.args.items()}
        filled = Counter[str]()

        def fill(gap: re.Match[str]) -> str:
            filled[gap[1]] += 1
            known = gap[1] in text.args and filled[gap[1]] <= _MOST_REPEATS
            return str(values[gap[1]]) if known else gap[0]

        return _GAP.sub(fill, plain)

    def _value(self, argument: Argument, language: str) -> int | str:
        from babel.lists import format_list

        match argument:
            case Text():
                words = self.say(argument)[:_LONGEST_PART]
            case SeatName(_, str(name)):
                words = name
            case SeatName(seat):
                words = self._names[seat] if seat < len(self._names) else f"#{seat + 1}"
            case tuple():
                items = [str(self._value(item, language)) for item in argument]
                words = format_list(items, locale=language)
            # A bare key, such as `none`, picks a variant and has to stay as it is.
            case str() if not _KEY.fullmatch(argument):
                words = argument
            case _:
                return argument
        apart = self._isolating and _runs_against(words, language)
        return f"\u2068{words}\u2069" if apart else words


def _with_stand_ins(args: Mapping[str, int | str]) -> dict[str, int | str]:
    return {
        name: f"\0{name}\0" if isinstance(arg, str) and (len(arg) > _LONG or "\0" in arg) else arg
        for name, arg in args.items()
    }


def _without_stand_ins(said: str, args: Mapping[str, int | str]) -> str:
    return _STAND_IN.sub(lambda found: str(args[found[1]]), said)


def _runs_against(words: str, language: str) -> bool:
    """Whether any letter is written in the other direction than the language."""
    from babel import Locale

    contrary = ("L",) if Locale.parse(language).text_direction == "rtl" else ("R", "AL")
    return any(bidirectional(letter) in contrary for letter in words)
