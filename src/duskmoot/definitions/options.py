"""Host options."""

import re
from collections.abc import Collection, Mapping

from msgspec import Struct

from duskmoot.definitions.faults import FaultyDefinitionError
from duskmoot.documents import Node
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold, lookup, unknown
from duskmoot.engine.model.conditions import Atom, Both, Condition, Either, Not, spell
from duskmoot.engine.model.definitions import Setting

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_ONLY_WORDS = ("options", "wording", "about", "name")
LONGEST_TIMER = 60 * 24 * 3600


class Option(Struct, frozen=True, forbid_unknown_fields=True):
    """A flag, one of some `choices`, or a whole number from `least` to `most`."""

    default: Setting
    choices: tuple[int | str, ...] = ()
    least: int = 0
    most: int = LONGEST_TIMER
    timer: bool = False
    """It is a length of time in seconds."""
    synonyms: dict[str, Setting] = {}
    """Other ways to write a value, each with the setting that it means."""

    def read(self, value: object) -> Setting:
        """The setting that a value spells, however a file or a form may have typed it."""
        if synonym := lookup(str(value), self.synonyms):
            return self.synonyms[synonym]
        word = fold(str(value))
        if self.choices:
            for choice in self.choices:
                # YAML 1.1 editors save `off` as `false`.
                same_flag = word in _FLAGS and _FLAGS[word] == _FLAGS.get(str(choice))
                if str(value).strip() == str(choice) or same_flag:
                    return choice
                if isinstance(choice, str) and fold(choice) == word:
                    return choice
            raise ValueError(f"must be one of {', '.join(map(str, self.choices))}")
        if isinstance(self.default, bool):
            if word not in _FLAGS:
                raise ValueError("must be true or false")
            return _FLAGS[word]
        digits, least = str(value).strip(), max(self.least, self.timer)
        if not (digits.isdecimal() and len(digits) < 12 and least <= int(digits) <= self.most):
            raise ValueError(f"must be a whole number from {least} to {self.most}")
        return int(digits)


def settle(options: Mapping[str, Option], chosen: Mapping[str, object]) -> dict[str, Setting]:
    """Every option's value: the chosen one, checked, or else its default."""
    settings = {name: option.default for name, option in options.items()}
    for key, value in chosen.items():
        name = lookup(str(key), options)
        if name is None:
            problem = unknown("option", str(key), options, listed=True)
            raise FaultyDefinitionError(("options", key), problem)
        try:
            settings[name] = options[name].read(value)
        except ValueError as error:
            raise FaultyDefinitionError(("options", key), f"{error}, not {value!r}") from None
    return settings


def asked_about(options: Mapping[str, Option], definitions: Node) -> set[str]:
    """The options that some definitions name: as `$NAME`, or in what may be a condition."""
    words = _words(definitions)
    return {
        name
        for name, option in options.items()
        if not words.isdisjoint(map(fold, (f"${name}", f"{name}:" if option.choices else name)))
    }


def _words(node: Node) -> set[str]:
    match node.value:
        case dict(entries):
            kept = (value for key, value in entries.items() if fold(key) not in _ONLY_WORDS)
            return set[str]().union(*map(_words, kept))
        case list(items):
            return set[str]().union(*map(_words, items))
    return set(map(fold, re.findall(r"\$?[\w.\-]+:?", node.written)))


def matters(condition: Condition, settings: Mapping[str, Setting], cast: Collection[str]) -> bool:
    """An option's `if`. It is asked before any deal, so `role:NAME` means that one may be dealt."""
    match condition:
        case Atom("role", name):
            return name in cast
        case Atom(None, name) if name in settings:
            return bool(settings[name])
        case Atom(str(key), name) if key in settings:
            return str(settings[key]) == name
        case Not(inner):
            return not matters(inner, settings, cast)
        case Both(parts):
            return all(matters(part, settings, cast) for part in parts)
        case Either(parts):
            return any(matters(part, settings, cast) for part in parts)
    raise DefinitionError(f"an option's `if` asks about options and roles, not {spell(condition)}")
