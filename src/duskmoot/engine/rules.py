"""A charter together with its ruleset's flow, ready to play any number of games by."""

from __future__ import annotations

from typing import TYPE_CHECKING

from duskmoot.engine.conditions import parse
from duskmoot.engine.predicates import Predicate, Vocabulary
from duskmoot.engine.roles import Ability, Charter
from duskmoot.engine.text import walk

if TYPE_CHECKING:
    from duskmoot.engine.flow import Flow

_Holding = tuple[str, tuple[str, ...], tuple[str, ...], tuple[str, ...] | None]


def distinct(abilities: list[Ability], windows: tuple[str, ...] | None) -> tuple[Ability, ...]:
    by_name: dict[str, Ability] = {}
    for ability in abilities:
        by_name.setdefault(ability.name, ability)
    return tuple(a for a in by_name.values() if windows is None or set(a.windows) & set(windows))


class Rules:
    def __init__(self, flow: Flow, charter: Charter) -> None:
        self.flow = flow
        self.charter = charter
        found = (value for _, value, _ in walk(charter) if isinstance(value, Ability))
        self.windows = frozenset(window for ability in found for window in ability.windows)
        """Every window and moment that some ability has."""
        self._vocabulary = Vocabulary(charter, flow.tests, flow.measures)
        self._predicates: dict[str, Predicate] = {}
        self._selections: dict[str, tuple[str, ...]] = {}
        self._abilities: dict[_Holding, tuple[Ability, ...]] = {}

    def abilities(
        self, role: str, secondary: list[str], groups: list[str], windows: tuple[str, ...] | None
    ) -> tuple[Ability, ...]:
        """What groups and roles give, in some windows or in all. Of one name, the first counts."""
        key = (role, tuple(secondary), tuple(groups), windows)
        if key not in self._abilities:
            charter = self.charter
            given = [ability for group in groups for ability in charter.groups[group].abilities]
            given += [a for held in (role, *secondary) for a in charter.roles[held].abilities]
            self._abilities[key] = distinct(given, windows)
        return self._abilities[key]

    def predicate(self, condition: str) -> Predicate:
        """A condition on players as a function. Raises `DefinitionError` if it makes no sense."""
        if condition not in self._predicates:
            self._predicates[condition] = self._vocabulary.predicate(parse(condition))
        return self._predicates[condition]

    def roles_where(self, condition: str) -> tuple[str, ...]:
        """The roles that meet a condition, in the charter's order."""
        if condition not in self._selections:
            chosen = self._vocabulary.roles(parse(condition))
            self._selections[condition] = tuple(r for r in self.charter.roles if r in chosen)
        return self._selections[condition]
