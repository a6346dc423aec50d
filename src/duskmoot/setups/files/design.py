"""What a setup file says, with every name looked up."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from duskmoot.definitions import Ruleset
from duskmoot.documents import Node
from duskmoot.engine.model.definitions import Setting
from duskmoot.engine.model.rules import Rules
from duskmoot.setups.files.conventions import Conventions
from duskmoot.setups.language.casts import LAYERS, Casts, Outcome
from duskmoot.setups.language.dealers import Dealer
from duskmoot.setups.language.entries import Source
from duskmoot.setups.language.problems import Location, Problem
from duskmoot.setups.language.rows import Row, Rows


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
    casts: Casts | None = None
    """What is drawn on top of the rows, in a semi-open setup."""
    dealer: Dealer | None = None
    imported: bool = False
    plain: tuple[str, ...] = ()
    warnings: tuple[Problem, ...] = ()
    modified: frozenset[str] = frozenset()
    """The roles with modifiers that the file names."""

    @property
    def sizes(self) -> range:
        largest = self.max_players or self.conventions.max_players
        return range(self.min_players, max(largest, self.min_players) + 1)

    def with_cast(self, cast: Outcome) -> Design:
        """The design as it is once this cast has been drawn."""
        place, changes = cast.place if cast.lines else self.document, cast.changes.items()

        def rows(layer: str) -> Rows:
            own = {source: count for (at, source), count in changes if at == layer}
            return (*getattr(self, layer), Row(self.min_players, own, place.file, place.line))

        roles, secondary, assignments = map(rows, LAYERS)
        return replace(self, roles=roles, secondary=secondary, assignments=assignments, casts=None)

    def rules(self, options: Mapping[str, object] | None = None) -> Rules:
        chosen = {**self.options, **(options or {})}
        return self.ruleset.rules(chosen, self.definitions, self.modified)

    def roles_named(self) -> set[str]:
        """Those that the file defines, and all that it may deal."""
        rules, sets = self.rules(), self.conventions.sets
        rows = (*self.roles, *self.secondary)
        sources = self._sources(rows, ("roles", "secondary"))
        drawn = (sets[s.names[0]].weights if s.is_set else s.names for s in sources)
        return set(self.spellings).union(*drawn, self.dealer.possible(rules) if self.dealer else ())

    def is_sound(self, players: int) -> bool:
        """Whether a table of this size is untouched by any faulty row or set."""
        layers = (self.roles, self.secondary, self.assignments)
        rows = [row for layer in layers for row in layer if row.players <= players]
        if self.casts is not None and not self.casts.sound:
            return False
        sets = [self.conventions.sets[s.names[0]] for s in self._sources(rows, LAYERS) if s.is_set]
        if not rows:
            return self.dealer is not None
        return all(row.sound for row in rows) and all(found.weights for found in sets)

    def _sources(self, rows: Iterable[Row], layers: Iterable[str]) -> list[Source]:
        """Those of some rows, of some layers of every cast, and the default."""
        lines = self.casts.lines if self.casts else ()
        found = [source for row in rows for source in row.changes]
        found += [source for line in lines for layer, source in line.changes if layer in layers]
        return [*found, *filter(None, [self.conventions.default])]

    def place(self, players: int) -> Location:
        """The last row that a table of this size reaches."""
        reached = [row for row in self.roles if row.players <= players]
        return reached[-1] if reached else self.document
