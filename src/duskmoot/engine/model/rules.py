"""A charter together with its ruleset's flow, ready to play any number of games by."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import asdict, replace

from duskmoot.engine.base.spelling import lookup
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.conditions import Condition, expanded, parse
from duskmoot.engine.model.definitions import Ability, Charter
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.predicates import Measure, Predicate, Vocabulary, always, never
from duskmoot.engine.model.steps import PhaseStep

if TYPE_CHECKING:
    from duskmoot.engine.model.hooks import Hooks

_ROSTERS_KEPT = 256


class Test(NamedTuple):
    holds: Predicate


class Kit:
    """The abilities that a player has together. Of one name, the first counts."""

    def __init__(self, given: list[Ability]) -> None:
        by_name: dict[str, Ability] = {}
        for ability in given:
            by_name.setdefault(ability.name, ability)
        self.abilities = tuple(by_name.values())
        self.with_group: dict[str, Kit] = {}
        self.with_role: dict[str, Kit] = {}
        """The larger kits that have been needed so far."""
        self._by_windows: dict[tuple[str, ...], tuple[Ability, ...]] = {}

    def add_group(self, charter: Charter, group: str) -> Kit:
        kit = self.with_group[group] = Kit([*self.abilities, *charter.groups[group].abilities])
        return kit

    def add_role(self, charter: Charter, role: str) -> Kit:
        kit = self.with_role[role] = Kit([*self.abilities, *charter.roles[role].abilities])
        return kit

    def within(self, windows: tuple[str, ...] | None) -> tuple[Ability, ...]:
        """Those of some windows, or with `None` all."""
        if windows is None or not self.abilities:
            return self.abilities
        found = self._by_windows.get(windows)
        if found is None:
            found = tuple([a for a in self.abilities if set(a.windows) & set(windows)])
            self._by_windows[windows] = found
        return found


class PublishedPowers:
    """What the table must reckon with, given the published cast, whoever is still in."""

    def __init__(self, charter: Charter, cast: tuple[str, ...]) -> None:
        roles = {name: charter.roles[name] for name in cast}
        self.abilities = [(name, a) for name, role in roles.items() for a in role.abilities]
        """Each with the name of its role."""
        self.passives = [trait for role in roles.values() for trait in role.passives]
        self.windows = {window for _, ability in self.abilities for window in ability.windows}
        self._sources = (roles, charter.groups, charter.phases)

    def may_use(self, windows: tuple[str, ...]) -> bool:
        """Whether anybody could have an ability for one of them: by role, group or gift."""
        return not self._all_windows.isdisjoint(windows)

    @cached_property
    def _all_windows(self) -> frozenset[str]:
        found = (value for _, value, _ in walk(self._sources) if isinstance(value, Ability))
        return frozenset(window for ability in found for window in ability.windows)


class Rules:
    def __init__(self, flow: Hooks, charter: Charter) -> None:
        self.flow = flow
        self.charter = charter
        parts = [value for _, value, _ in walk(charter)]
        found = [value for value in parts if isinstance(value, Ability)]
        self.keeps_visits = any(isinstance(part, Effect) and part.sees_visits for part in parts)
        self.windows = frozenset(window for ability in found for window in ability.windows)
        """Every window and moment that some ability has."""
        hostile = frozenset(name for name, side in charter.sides.items() if side.hostile)
        self.sides_without_win = hostile.difference(*(win.sides for win in charter.wins))
        self.role_order = {role: place for place, role in enumerate(charter.roles)}
        self._stage_order = {stage: place for place, stage in enumerate(charter.stages)}
        self._vocabulary = Vocabulary(charter, flow.tests, flow.measures)
        self._named = {
            name: meaning
            for name, meaning in charter.conditions.items()
            if lookup(name, charter.categories) is None
        }
        """A setup's category hides a condition of the same name."""
        self._predicates: dict[str, Test] = {}
        self._selections: dict[str, tuple[str, ...]] = {}
        self._empty_kit = Kit([])
        self._rosters: dict[tuple[str, ...], PublishedPowers] = {}

    def abilities(
        self, role: str, secondary: list[str], groups: list[str], windows: tuple[str, ...] | None
    ) -> tuple[Ability, ...]:
        """What groups and roles give, in some windows or in all."""
        kit = self._empty_kit
        for group in groups:
            kit = kit.with_group.get(group) or kit.add_group(self.charter, group)
        kit = kit.with_role.get(role) or kit.add_role(self.charter, role)
        for held in secondary:
            kit = kit.with_role.get(held) or kit.add_role(self.charter, held)
        return kit.within(windows)

    @cached_property
    def plans(self) -> dict[str, tuple[PhaseStep, ...]]:
        """The steps of each phase, with every `if` that the options settle folded away."""
        return {kind: tuple(self._folded(steps)) for kind, steps in self.charter.phases.items()}

    def _folded(self, steps: tuple[PhaseStep, ...]) -> Iterator[PhaseStep]:
        for step in steps:
            test = always if step.only is None else self.predicate(step.only).holds
            if test is never:
                continue
            if test is always and (inner := step.inlined()) is not None:
                yield from self._folded(inner)
                continue
            nested = {
                field: tuple(self._folded(value))
                for field, value in asdict(step).items()
                if value and isinstance(value, tuple) and isinstance(value[0], PhaseStep)
            }
            yield replace(step, only=None if test is always else step.only, **nested)

    def stages(self, first: str | None, last: str | None) -> tuple[str, ...]:
        """The stages of the night from one through another. `None` is the end on its side."""
        places = self._stage_order
        start, stop = places[first] if first else 0, places[last] + 1 if last else len(places)
        return self.charter.stages[start:stop]

    def roster(self, cast: tuple[str, ...]) -> PublishedPowers:
        roster = self._rosters.get(cast)
        if roster is None:
            if len(self._rosters) == _ROSTERS_KEPT:
                self._rosters.clear()
            roster = self._rosters[cast] = PublishedPowers(self.charter, cast)
        return roster

    def predicate(self, condition: str) -> Test:
        """A condition on players as a test. Raises `DefinitionError` if it makes no sense."""
        test = self._predicates.get(condition)
        if test is None:
            test = self._predicates[condition] = self.test(parse(condition))
        return test

    def test(self, condition: Condition) -> Test:
        return Test(self._vocabulary.predicate(expanded(condition, self._named)))

    def measure(self, name: str) -> Measure:
        """Raises `DefinitionError` if there is none of that name."""
        return self._vocabulary.measure(name)

    def roles_where(self, condition: str) -> tuple[str, ...]:
        """The roles that meet a condition, in the charter's order."""
        if condition not in self._selections:
            chosen = self._vocabulary.roles(parse(condition))
            self._selections[condition] = tuple(r for r in self.charter.roles if r in chosen)
        return self._selections[condition]
