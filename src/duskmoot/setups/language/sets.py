"""Named sets of roles: weighted lists, pools and providers, and what they inherit."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from duskmoot.documents import Node, convert, variant
from duskmoot.engine.base.spelling import fold, unknown
from duskmoot.engine.model.rules import Rules
from duskmoot.setups.language.entries import MAX_COUNT, check_name
from duskmoot.setups.language.problems import Problems
from duskmoot.setups.language.providers import Provider, Selection
from duskmoot.setups.language.rows import Names

MAX_SETS = 500
MAX_GENERATIONS = 20

_SETTINGS = ("parent", "pool", "abstract")
_SELECTING = ("where", "side", "organization", "provider")


@dataclass(frozen=True)
class RoleSet:
    weights: Mapping[str, float]
    pool: bool = False
    """It is drawn from without replacement, and the weights are numbers of tickets."""
    abstract: bool = False
    """Other sets inherit from it, and no entry names it."""


_FAULTY = RoleSet({})
"""Stands for a set whose fault has been reported, so that it causes no further ones."""


def read_sets(
    node: Node, shared: Mapping[str, RoleSet], rules: Rules, names: Names, problems: Problems
) -> dict[str, RoleSet]:
    """A file's sets, together with the ruleset's shared ones that it does not replace."""
    reader = _Reader(shared, rules, names, problems)
    with problems.at(node):
        if len(node.mapping()) > MAX_SETS:
            raise node.error(f"a setup may have at most {MAX_SETS} sets")
        for name, written in node.mapping().items():
            with problems.at(written):
                reader.declare(name, written)
    return reader.sets()


class _Reader:
    def __init__(
        self, shared: Mapping[str, RoleSet], rules: Rules, names: Names, problems: Problems
    ) -> None:
        self._shared = {fold(name): found for name, found in shared.items()}
        self._spellings = {fold(name): name for name in shared}
        self._rules = rules
        self._names = names
        self._problems = problems
        self._written: dict[str, Node] = {}
        self._read: dict[str, RoleSet] = {}

    def declare(self, name: str, node: Node) -> None:
        name = check_name(name.removeprefix("#").strip())
        if (key := fold(name)) in self._written:
            first = f"{self._spellings[key]!r} on line {self._written[key].line}"
            raise node.error(f"the set {name!r} has the same name as {first}")
        self._spellings[key], self._written[key] = name, node

    def sets(self) -> dict[str, RoleSet]:
        return {name: self._set(key, ()) for key, name in self._spellings.items()}

    def _set(self, key: str, heirs: tuple[str, ...]) -> RoleSet:
        if key not in self._written:
            return self._shared[key]
        if key not in self._read:
            node, errors, found = self._written[key], self._problems.errors, _FAULTY
            with self._problems.at(node):
                found = self._build(node, (*heirs, key))
                if self._problems.errors == errors and found is not _FAULTY:
                    _check_weights(self._spellings[key], found, node)
            self._read[key] = found if self._problems.errors == errors else _FAULTY
        return self._read[key]

    def _build(self, node: Node, lineage: tuple[str, ...]) -> RoleSet:
        if node.comments:
            raise node.error(node.comments[0].advice)
        if not isinstance(node.value, dict):
            return RoleSet(self._members([(item.text(), item, 1) for item in node.items()]))
        # A role may be called Parent or Pool: a key with a number is always a member.
        special = {k: v for k, v in node.value.items() if not _is_number(v)}
        settings = {fold(k): v for k, v in special.items() if fold(k) in _SETTINGS}
        own = {k: v for k, v in node.value.items() if k not in special or fold(k) not in _SETTINGS}
        lineal = settings["parent"].items() if "parent" in settings else []
        parents = [self._parent(parent, lineage) for parent in lineal]
        weights: dict[str, float] = {}
        for parent in reversed(parents):
            weights |= parent.weights
        if any(fold(key) in _SELECTING for key in special):
            weights |= self._provided(Node(own, node.file, node.line))
        else:
            weights |= self._members([(name, item, None) for name, item in own.items()])
        if any(parent is _FAULTY for parent in parents):
            return _FAULTY
        pool = settings["pool"].flag() if "pool" in settings else any(p.pool for p in parents)
        return RoleSet(weights, pool, "abstract" in settings and settings["abstract"].flag())

    def _parent(self, node: Node, lineage: tuple[str, ...]) -> RoleSet:
        name = node.text().removeprefix("#")
        key = fold(name)
        if key == lineage[-1] and key in self._shared:
            return self._shared[key]
        if key not in self._spellings:
            raise node.error(unknown("set", name, self._spellings.values()))
        if key in lineage:
            cycle = " -> ".join(self._spellings[k] for k in (*lineage[lineage.index(key) :], key))
            raise node.error(f"these sets inherit in a cycle: {cycle}; remove one `parent`")
        if len(lineage) >= MAX_GENERATIONS:
            raise node.error(f"sets may inherit through at most {MAX_GENERATIONS} generations")
        return self._set(key, lineage)

    def _provided(self, node: Node) -> dict[str, float]:
        if any(name in self._names and _is_number(v) for name, v in node.mapping().items()):
            raise node.error(
                "a set has either a list of roles or a provider; "
                "for both, let the list have the provider's set as its `parent`"
            )
        named = "provider" in map(fold, node.mapping())
        provider = variant(node, Provider) if named else convert(node, Selection)
        members = provider.members(self._rules)
        return {self._names.member(name): members[name] for name in members if name in self._names}

    def _members(self, listed: list[tuple[str, Node, int | None]]) -> dict[str, float]:
        weights: dict[str, float] = {}
        for name, node, each in listed:
            with self._problems.at(node):
                if name.startswith("#"):
                    raise node.error("a set cannot hold another set; name that one as its `parent`")
                if ":" in name:
                    raise node.error(f"in {name[:60]!r}, put a space after the colon")
                role, weight = self._names.member(name), each or node.number()
                if weight < 0:
                    raise node.error(f"the weight of {name!r} is below zero")
                if role in weights and each is None:
                    raise node.error(f"{name!r} is repeated in this set")
                weights[role] = weights.get(role, 0) + weight
        return weights


def _is_number(node: Node) -> bool:
    return node.written.strip().lstrip("+-").replace(".", "", 1).isdecimal()


def _check_weights(name: str, found: RoleSet, node: Node) -> None:
    weights = found.weights.values()
    if found.pool and any(weight % 1 or weight > MAX_COUNT for weight in weights):
        raise node.error(f"the pool {name!r} needs whole numbers of tickets, up to {MAX_COUNT:,}")
    if not found.abstract and not any(weights):
        fault = "has only weights of zero" if weights else "has no members"
        raise node.error(f"the set {name!r} {fault}, so nothing can be drawn from it")
