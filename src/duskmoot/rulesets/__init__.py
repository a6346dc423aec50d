"""The rulesets that can be played: the packages in here, and plug-ins.

A ruleset's package defines `RULESET`. A plug-in names such an object under the entry point group
`duskmoot.rulesets`, and a module of further parts or providers under `duskmoot.plugins`.
"""

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib.metadata import EntryPoint, entry_points

from duskmoot.definitions import Ruleset
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import lookup, unknown
from duskmoot.setups import Library

_FIRST = ("mafia", "werewolf", "witchhunt", "nightmare")


class _Rulesets(Mapping[str, Ruleset]):
    """Imports each ruleset when it is first asked for."""

    @cached_property
    def _built_in(self) -> list[str]:
        found = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
        return sorted(found, key=lambda name: (*_FIRST, name).index(name))

    @cached_property
    def _plug_ins(self) -> dict[str, EntryPoint]:
        installed = entry_points()
        for module in installed.select(group="duskmoot.plugins"):
            module.load()
        points = installed.select(group="duskmoot.rulesets")
        return {point.name: point for point in points if point.name not in self._built_in}

    def __getitem__(self, name: str) -> Ruleset:
        if name in self._plug_ins:
            ruleset = self._plug_ins[name].load()
        elif name in self._built_in:
            ruleset = importlib.import_module(f"{__name__}.{name}").RULESET
        else:
            raise KeyError(name)
        if not isinstance(ruleset, Ruleset):
            raise DefinitionError(f"the plug-in {name!r} is not a Ruleset")
        return ruleset

    def __iter__(self) -> Iterator[str]:
        yield from self._built_in
        yield from self._plug_ins

    def __len__(self) -> int:
        return len(self._built_in) + len(self._plug_ins)

    def find(self, name: str) -> Ruleset:
        """The ruleset as a user may have spelled it."""
        spelled = lookup(name, self)
        if spelled is None:
            raise DefinitionError(f"{unknown('ruleset', name, self)} ({', '.join(self)})")
        return self[spelled]


RULESETS = _Rulesets()
SETUPS = Library(RULESETS)
