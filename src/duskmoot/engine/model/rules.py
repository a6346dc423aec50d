"""A charter together with its ruleset's flow, ready to play any number of games by."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import asdict, replace

from duskmoot.engine.base.spelling import lookup
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.conditions import Condition, expanded, parse
from duskmoot.engine.model.definitions import DEATH, Ability, Charter, Group, Role
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.predicates import Filter, Predicate, Test, Vocabulary, always, never
from duskmoot.engine.model.steps import PhaseStep

if TYPE_CHECKING:
    from duskmoot.engine.model.hooks import Hooks

_ROSTERS_KEPT = 256
_K = TypeVar("_K")
_T = TypeVar("_T")


class _Lazy(dict[_K, _T]):
    """Works each value out when it is first asked for, and from then on costs no call."""

    def __init__(self, work: Callable[[_K], _T]) -> None:
        self._work = work

    def __missing__(self, key: _K) -> _T:
        value = self[key] = self._work(key)
        return value


def within(given: Iterable[Ability], windows: tuple[str, ...] | None) -> tuple[Ability, ...]:
    """The abilities of some windows, or with `None` all. Of one name, the first counts."""
    by_name: dict[str, Ability] = {}
    for ability in given:
        by_name.setdefault(ability.name, ability)
    found = by_name.values()
    return tuple(found if windows is None else [a for a in found if {*a.windows} & {*windows}])


class PublishedPowers:
    """What the table must reckon with, given the published cast, whoever is still in."""

    def __init__(self, rules: Rules, cast: tuple[str, ...]) -> None:
        self._rules, charter = rules, rules.charter
        roles = {name: charter.roles[name] for name in cast}
        self.abilities = [(name, a) for name, role in roles.items() for a in role.abilities]
        """Each with the name of its role."""
        self.last_acts = [(n, a) for n, a in self.abilities if DEATH in a.windows and a.inputs]
        self.passives = [trait for role in roles.values() for trait in role.passives]
        self.windows = {window for _, ability in self.abilities for window in ability.windows}
        self._sources = (roles, charter.groups, charter.phases)

    def may_use(self, windows: tuple[str, ...]) -> bool:
        """Whether anybody could have an ability for one of them: by role, group or gift."""
        return not self._all_windows.isdisjoint(windows)

    @cached_property
    def plans(self) -> dict[str, tuple[PhaseStep, ...]]:
        """The steps of each phase that this cast has a use for."""
        plans = self._rules.plans.items()
        return {kind: tuple([s for s in steps if s.has_use(self)]) for kind, steps in plans}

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
        self._rosters: dict[tuple[str, ...], PublishedPowers] = {}
        # A charter never changes, so each of these is worked out once.
        self._predicates = _Lazy[str, Test](lambda condition: self._test(parse(condition)))
        self.holds = _Lazy[str, Predicate](lambda condition: self.predicate(condition).holds)
        self.among = _Lazy[str, Filter](lambda condition: self.predicate(condition).among)
        self._selections = _Lazy(self._select)
        self._derived = _Lazy[Callable[[Charter], Any], Any](lambda work: work(charter))
        self.kit = cache(self._kit)
        self.givers = cache(self._givers)
        self.test = cache(self._test)
        self.measure = cache(self._vocabulary.measure)

    def derived(self, work: Callable[[Charter], _T]) -> _T:
        """What a function makes of the charter, worked out once."""
        found: _T = self._derived[work]
        return found

    def abilities(
        self, role: str, secondary: list[str], groups: list[str], windows: tuple[str, ...] | None
    ) -> tuple[Ability, ...]:
        """What groups and roles give, in some windows or in all."""
        return self.kit(role, tuple(secondary), tuple(groups), windows)

    def _kit(
        self,
        role: str,
        secondary: tuple[str, ...],
        groups: tuple[str, ...],
        windows: tuple[str, ...] | None,
    ) -> tuple[Ability, ...]:
        shared = [ability for group in groups for ability in self.charter.groups[group].abilities]
        own = [a for held in (role, *secondary) for a in self.charter.roles[held].abilities]
        return within(shared + own, windows)

    def _givers(self, windows: tuple[str, ...]) -> list[list[frozenset[str]]]:
        """For the living and for the dead: the roles and the groups with abilities for windows."""

        def giving(sources: Mapping[str, Role | Group], user: str) -> frozenset[str]:
            return frozenset(
                name
                for name, source in sources.items()
                if any(a.user in (user, "any") for a in within(source.abilities, windows))
            )

        roles, groups = self.charter.roles, self.charter.groups
        return [[giving(roles, user), giving(groups, user)] for user in ("living", "dead")]

    @cached_property
    def plans(self) -> dict[str, tuple[PhaseStep, ...]]:
        """The steps of each phase, with every `if` that the options settle folded away."""
        return {kind: tuple(self._folded(steps)) for kind, steps in self.charter.phases.items()}

    def _folded(self, steps: tuple[PhaseStep, ...]) -> Iterator[PhaseStep]:
        for step in steps:
            test = always if step.only is None else self.holds[step.only]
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
            roster = self._rosters[cast] = PublishedPowers(self, cast)
        return roster

    def predicate(self, condition: str) -> Test:
        """A condition on players as a test. Raises `DefinitionError` if it makes no sense."""
        return self._predicates[condition]

    def _test(self, condition: Condition) -> Test:
        return self._vocabulary.test(expanded(condition, self._named))

    def roles_where(self, condition: str) -> tuple[str, ...]:
        """The roles that meet a condition, in the charter's order."""
        return self._selections[condition]

    def _select(self, condition: str) -> tuple[str, ...]:
        chosen = self._vocabulary.roles(parse(condition))
        return tuple(role for role in self.charter.roles if role in chosen)
