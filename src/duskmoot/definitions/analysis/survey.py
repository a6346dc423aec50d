"""What every check starts from, and what it finds."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from duskmoot.abilities.attack import Attack
from duskmoot.definitions.analysis.course import Course
from duskmoot.definitions.analysis.terms import Terms
from duskmoot.definitions.faults import Path
from duskmoot.definitions.reference import groups_of
from duskmoot.engine.base.spelling import nearest
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.rules import Rules

_T = TypeVar("_T")


class Finding(NamedTuple):
    path: Path
    message: str
    grave: bool = False
    """Nobody should play by it."""
    topic: Hashable = None
    """What is missing. If the ruleset by itself lacks the same, its Python provides it."""


class Survey:
    """A charter with the roles that may be in play. Those that they can become are added."""

    def __init__(
        self, rules: Rules, cast: Collection[str], most_players: float, *, secret_cast: bool
    ) -> None:
        self.rules, self.charter, self.secret_cast = rules, rules.charter, secret_cast
        self.terms = Terms(rules, most_players)
        self.course = Course(rules, self.terms)
        self.openings = self.course.openings()
        self.everything = [entry for entry in walk(rules.charter) if entry[0][:1] != ("modifiers",)]
        self.cast = self._reachable(cast)
        self.groups = {role: groups_of(rules, role) for role in self.cast}
        """Those that each role starts in."""

    def each(self, kind: type[_T]) -> Iterator[tuple[Path, _T]]:
        """The definitions of a kind, but for those of roles that are not in play."""
        return ((path, value) for path, value, _ in self._in_play if isinstance(value, kind))

    @cached_property
    def conditions(self) -> list[tuple[Path, str]]:
        """Those in play. A named one counts where it is used."""
        return [
            (path, value)
            for path, value, kind in self._in_play
            if kind == "condition" and isinstance(value, str) and path[0] != "conditions"
        ]

    @cached_property
    def abilities(self) -> list[tuple[Path, Ability]]:
        return [(path, ability) for path, ability in self.each(Ability) if path[0] != "decks"]

    @cached_property
    def kills_by_day(self) -> bool:
        by_day = (a for _, a in self.abilities if "day" in a.windows)
        return any(isinstance(effect, Attack) for ability in by_day for effect in ability.effects)

    @cached_property
    def portable(self) -> list[Ability]:
        return [ability for path, ability in self.abilities if self.is_portable(path)]

    def is_portable(self, path: Path) -> bool:
        """Whether any role may come by an ability, as a gift or with a secondary role."""
        secondary = path[0] == "roles" and self.charter.roles[str(path[1])].secondary
        return secondary or len(path) > 4

    def holders(self, path: Path) -> list[str]:
        """The roles that start with the ability at a path."""
        match path:
            case ("roles", str(role), "abilities", _):
                return [role]
            case ("groups", group, "abilities", _):
                return [role for role, groups in self.groups.items() if group in groups]
        return []

    @cached_property
    def _in_play(self) -> list[tuple[Path, object, str | None]]:
        return [e for e in self.everything if e[0][:1] != ("roles",) or e[0][1] in self.cast]

    def _reachable(self, cast: Collection[str]) -> dict[str, None]:
        leads: dict[object, list[str]] = {}
        for path, value, kind in self.everything:
            if kind == "role" and isinstance(value, str) and "passives" not in path[2:3]:
                leads.setdefault(path[1] if path[0] == "roles" else None, []).append(value)
        found: dict[str, None] = {}
        waiting = [*cast, *(leads.get(None, ()) if cast else ())]
        while waiting:
            if (role := waiting.pop()) not in found:
                found[role] = None
                waiting += leads.get(role, ())
        return {role: None for role in self.charter.roles if role in found}


def advice(name: str, known: Iterable[str], *, otherwise: str = "") -> str:
    """The end of a message about a wrong word."""
    known = sorted(set(known) - {name})
    if suggestion := nearest(name, known):
        return f"; did you mean {suggestion!r}?"
    return f"; choose from {', '.join(known[:20])}" if known else otherwise
