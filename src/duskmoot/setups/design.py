"""What a setup file says, with every name looked up."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from duskmoot.definitions import Ruleset
from duskmoot.documents import Node
from duskmoot.engine.roles import Setting
from duskmoot.engine.rules import Rules
from duskmoot.setups.conventions import Conventions
from duskmoot.setups.dealers import Dealer
from duskmoot.setups.problems import Place, Problem
from duskmoot.setups.rows import Rows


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

    def place(self, players: int) -> Place:
        """The last row that a table of this size reaches."""
        reached = [row for row in self.roles if row.players <= players]
        return reached[-1] if reached else self.document
