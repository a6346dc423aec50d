"""How a ruleset deals. Its `dealing.yaml` says so, and a setup file may change most of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from duskmoot.definitions import Ruleset
from duskmoot.definitions.modifiers.naming import read_role
from duskmoot.documents import Node, convert, parse
from duskmoot.engine.model.definitions import Charter, Definition
from duskmoot.engine.model.rules import Rules
from duskmoot.setups.files.guidelines import Guideline, read_guidelines
from duskmoot.setups.files.suitability import Suitability, read_suitability
from duskmoot.setups.language.entries import Source, parse_entry
from duskmoot.setups.language.problems import Problems
from duskmoot.setups.language.rows import Names, read_default
from duskmoot.setups.language.sets import RoleSet, read_sets

SHARED_KEYS = (
    *("default", "secret_cast", "sets", "eligible", "apart", "assignable", "guidelines"),
    "suits",
)
_RULESET_KEYS = ("min_players", "max_players", "standard", "listing", "legal", "swaps", "ephemeral")


class Swap(Definition, frozen=True):
    """While an option is on, each seat dealt `role` may get one of some others in its place."""

    option: str
    role: str
    chance: int
    others: str = msgspec.field(name="for")

    def alternatives(self, rules: Rules) -> tuple[str, ...]:
        return Names("role", rules.charter.roles).resolve(parse_entry(self.others).source).names


class Translation(Definition, frozen=True):
    """How Ephemeral Space's identities are played, where their ids do not say it."""

    renamed: dict[str, str] = msgspec.field(default_factory=dict)
    plain: dict[str, str] = msgspec.field(default_factory=dict)
    """For each side, the role of a member with no ability."""


class Listing(Definition, frozen=True):
    """A ruleset's place where a host chooses a game."""

    rank: int = 100
    first_for: tuple[str, ...] = ()
    """The languages whose readers see it before the others."""


@dataclass(frozen=True)
class Conventions:
    default: Source | None = None
    secret_cast: bool = False
    sets: Mapping[str, RoleSet] = field(default_factory=dict)
    written_sets: Node | None = None
    """The ruleset's own, which select anew among the roles that a setup defines."""
    eligible: Mapping[str, str] = field(default_factory=dict)
    """By secondary role, a condition that replaces the role's own."""
    apart: tuple[frozenset[str], ...] = ()
    """No player is dealt two secondary roles out of one of these."""
    assignable: str = "anyone"
    """A condition on the roles whose holders may be dealt an assignment."""
    guidelines: Mapping[str, Guideline] = field(default_factory=dict)
    suits: Suitability = field(default_factory=Suitability)
    min_players: int = 1
    max_players: int = 35
    legal: Mapping[str, str] = field(default_factory=dict)
    """Conditions that every deal must meet. The message `deal-KEY` words each."""
    swaps: tuple[Swap, ...] = ()
    ephemeral: Translation | None = None
    rules: Rules | None = None
    """By which a name with modifiers is read."""

    def holders_of(self, secondary: str, charter: Charter) -> str:
        """A condition on the main roles that may be dealt with a secondary one."""
        return self.eligible.get(secondary, charter.roles[secondary].eligible or "anyone")

    def names(self, roles: list[str]) -> Names:
        sets = [name for name, s in self.sets.items() if not s.abstract]
        return Names("role", roles, sets, respell=self._respell)

    def _respell(self, name: str) -> str:
        read = read_role(self.rules, name) if self.rules else None
        return read.id if read else name


def _written(ruleset: Ruleset) -> Node | None:
    file = ruleset.folder / "dealing.yaml"
    return parse(file.read_bytes(), f"{ruleset.name}/{file.name}") if file.is_file() else None


def _entry(ruleset: Ruleset, key: str) -> Node | None:
    """It needs no rules, so it is quick."""
    node = _written(ruleset)
    return node.find(key) if node and node.find(key).value is not None else None


def standard_of(ruleset: Ruleset) -> str | None:
    """The name of the setup that a new lobby starts with."""
    node = _entry(ruleset, "standard")
    return node.written if node else None


def listing_of(ruleset: Ruleset) -> Listing:
    node = _entry(ruleset, "listing")
    listing: Listing = convert(node, Listing) if node else Listing()
    return listing


def suitability_of(ruleset: Ruleset) -> Suitability:
    node = _entry(ruleset, "suits")
    return read_suitability(node, Suitability()) if node else Suitability()


def conventions_of(ruleset: Ruleset) -> Conventions:
    if (node := _written(ruleset)) is None:
        return Conventions()
    fields, problems, rules = node.fields(SHARED_KEYS + _RULESET_KEYS), Problems(), ruleset.rules()
    kinds: dict[str, Any] = {
        "min_players": int,
        "max_players": int,
        "legal": dict[str, str],
        "swaps": tuple[Swap, ...],
        "ephemeral": Translation,
    }
    own = Conventions(**{key: convert(fields[key], kinds[key]) for key in kinds if key in fields})
    found = amend(own, fields, rules, list(rules.charter.roles), problems)
    problems.stop_on_error()
    return replace(found, written_sets=fields.get("sets"))


def amend(
    base: Conventions,
    fields: Mapping[str, Node],
    rules: Rules,
    roles: list[str],
    problems: Problems,
) -> Conventions:
    """Conventions with the changes that a file makes, where entries may name these roles."""
    if "sets" in fields:
        sets = read_sets(fields["sets"], base.sets, rules, base.names(roles), problems)
        base = replace(base, sets=sets)
    names = base.names(roles)

    def condition(node: Node) -> str:
        with problems.at(node):
            rules.roles_where(node.text())
        return node.written

    readers: dict[str, Callable[[Node], Any]] = {
        "default": lambda node: read_default(node, names),
        "secret_cast": Node.flag,
        "eligible": lambda node: {
            **base.eligible,
            **{names.member(role): condition(item) for role, item in node.mapping().items()},
        },
        "apart": lambda node: (
            *base.apart,
            *(frozenset(names.member(role.text()) for role in row.items()) for row in node.items()),
        ),
        "assignable": condition,
        "suits": lambda node: read_suitability(node, base.suits),
        "guidelines": lambda node: read_guidelines(node, base.guidelines, rules, problems),
    }
    changes = {}
    for key in filter(fields.__contains__, readers):
        with problems.at(fields[key]):
            changes[key] = readers[key](fields[key])
    return replace(base, **changes)
