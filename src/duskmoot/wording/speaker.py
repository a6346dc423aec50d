"""Rendering text in one language, for one table."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from duskmoot.engine.text import Argument, SeatName, Text
from duskmoot.wording.catalogues import DEFAULT_LANGUAGE

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

_GAP = re.compile(r"\{(\w+)\}")


@lru_cache(maxsize=32)
def _bundle(source: str, language: str, isolating: bool) -> "FluentBundle":
    # Imported here because loading it takes longer than most commands run.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=isolating)
    bundle.add_resource(FluentResource(source), allow_overrides=True)
    return bundle


class Speaker:
    """Looks a key up in `wording`, then in its language, then in English.

    A key that is found nowhere, such as the name of a new role, reads as its own last words.
    `isolating` wraps arguments in the Unicode marks that keep mixed directions apart.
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
        self._bundles = [
            _bundle(catalogue(spoken), spoken, isolating)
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
                return self._filled(self._wording[key], text)
        for bundle in self._bundles:
            for key in keys:
                if bundle.has_message(key) and (pattern := bundle.get_message(key).value):
                    language = bundle.locales[0]
                    args = {name: self._value(arg, language) for name, arg in text.args.items()}
                    said, errors = bundle.format_pattern(pattern, args)
                    self.missing.update(f"{key}: {error}" for error in errors)
                    return str(said)
        self.missing.add(text.key)
        return (text.key.partition("-")[2] or text.key).replace("-", " ")

    def _filled(self, plain: str, text: Text) -> str:
        """A designer's sentence is plain text, in which `{seat}` stands for that argument."""
        language = self._bundles[0].locales[0]

        def fill(gap: re.Match[str]) -> str:
            known = gap[1] in text.args
            return str(self._value(text.args[gap[1]], language)) if known else gap[0]

        return _GAP.sub(fill, plain)

    def _value(self, argument: Argument, language: str) -> int | str:
        from babel.lists import format_list

        match argument:
            case Text():
                return self.say(argument)
            case SeatName(seat):
                return self._names[seat] if seat < len(self._names) else f"#{seat + 1}"
            case tuple():
                items = [str(self._value(item, language)) for item in argument]
                return format_list(items, locale=language)
            case _:
                return argument
