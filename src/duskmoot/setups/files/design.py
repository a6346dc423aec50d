"""What a setup file says, with every name looked up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from duskmoot.definitions import Ruleset
from duskmoot.documents import Node
from duskmoot.engine.model.definitions import Setting
from duskmoot.engine.model.rules import Rules
from duskmoot.setups.files.conventions import Conventions
from duskmoot.setups.language.dealers import Dealer
from duskmoot.setups.language.problems import Location, Problem
from duskmoot.setups.language.rows import Rows


@dataclass(frozen=True)
class Design:
    document: Node
    ruleset: Ruleset
    conventions: Conventions
    options: Mapping[str, Setting] = field(default_factory=dict)
    definitions: Node | None = None
    spellings: Mapping[str, str] = field(default_factory=dict)
    """The names of the roles that the file defines, as it writes them."""
    name: str = ""
    description: str = ""
    weight: float | None = 1
    min_players: int = 1
    max_players: int | None = None
    roles: Rows = ()
    secondary: Rows = ()
    assignments: Rows = ()
    dealer: Dealer | None = None
    imported: bool = False
    plain: tuple[str, ...] = ()
    warnings: tuple[Problem, ...] = ()

    def rules(self, options: Mapping[str, object] | None = None) -> Rules:
        return self.ruleset.rules({**self.options, **(options or {})}, self.definitions)

    def roles_named(self) -> set[str]:
        """Those that the file defines, and all that it may deal."""
        rules, sets = self.rules(), self.conventions.sets
        rows = (*self.roles, *self.secondary)
        sources = [self.conventions.default, *(source for row in rows for source in row.changes)]
        drawn = (sets[s.names[0]].weights if s.is_set else s.names for s in sources if s)
        return set(self.spellings).union(*drawn, self.dealer.possible(rules) if self.dealer else ())

    def is_sound(self, players: int) -> bool:
        """Whether a table of this size is untouched by any faulty row or set."""
        layers = (self.roles, self.secondary, self.assignments)
        rows = [row for layer in layers for row in layer if row.players <= players]
        sources = [self.conventions.default, *(source for row in rows for source in row.changes)]
        sets = [self.conventions.sets[s.names[0]] for s in sources if s is not None and s.is_set]
        if not rows:
            return self.dealer is not None
        return all(row.sound for row in rows) and all(found.weights for found in sets)

    def place(self, players: int) -> Location:
        """The last row that a table of this size reaches."""
        reached = [row for row in self.roles if row.players <= players]
        return reached[-1] if reached else self.document
