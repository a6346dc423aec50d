"""A charter together with its ruleset's flow, ready to play any number of games by."""

from __future__ import annotations

from typing import TYPE_CHECKING

from duskmoot.engine.conditions import parse
from duskmoot.engine.predicates import Predicate, Vocabulary
from duskmoot.engine.roles import Charter

if TYPE_CHECKING:
    from duskmoot.engine.flow import Flow


class Rules:
    def __init__(self, flow: Flow, charter: Charter) -> None:
        self.flow = flow
        self.charter = charter
        self._vocabulary = Vocabulary(charter, flow.tests, flow.measures)
        self._predicates: dict[str, Predicate] = {}
        self._selections: dict[str, tuple[str, ...]] = {}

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
