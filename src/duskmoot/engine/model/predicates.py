"""What the names in a condition mean, for a player in a game and for a role on its own."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold, lookup, unknown
from duskmoot.engine.model.conditions import (
    Amount,
    Atom,
    Both,
    Comparison,
    Condition,
    Either,
    Not,
    OfActor,
)
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.state import Seat
from duskmoot.engine.model.steps import Wait

if TYPE_CHECKING:
    from duskmoot.engine.model.table import Table

Predicate = Callable[["Table", Seat, Seat], bool]
"""Asked with the table, the player in question and the player who acts."""
Measure = Callable[["Table", Seat], int]
"""Asked with the table and the player who acts."""


class UnknownTestError(DefinitionError):
    """A word that stands alone in a condition means nothing there."""

    def __init__(self, name: str, known: Iterable[str] = ()) -> None:
        super().__init__(unknown("category or test", name, known, listed=True))
        self.name = name


def never(table: Table, seat: Seat, actor: Seat) -> bool:
    return False


def always(table: Table, seat: Seat, actor: Seat) -> bool:
    return True


TESTS: dict[str, Predicate] = {
    "anyone": always,
    "self": lambda table, seat, actor: seat.id == actor.id,
    "ally": lambda table, seat, actor: seat.side == actor.side,
    "hostile-side": lambda table, seat, actor: table.charter.sides[seat.side].hostile,
    "same-role": lambda table, seat, actor: _base(table, seat) == _base(table, actor),
    "alive": lambda table, seat, actor: seat.death is None,
    "dead": lambda table, seat, actor: seat.death is not None,
    "doomed": lambda table, seat, actor: table.doomed(seat.id),
    "attacked": lambda table, seat, actor: any(seat.id in a.targets for a in table.team_attacks()),
    "speaking": lambda table, seat, actor: _speaker(table) == seat.id,
    "decided": lambda table, seat, actor: table.flow.result(table) is not None,
    "died-last-phase": lambda table, seat, actor: _phases_dead(table, seat) == 1,
    "killer": lambda table, seat, actor: _killed(seat, actor),
    "has-killed": lambda table, seat, actor: any(_killed(seat, other) for other in table.seats),
    "just-dealt": lambda table, seat, actor: table.state.tick == 1,
    "day": lambda table, seat, actor: table.phase.kind == "day",
    "night": lambda table, seat, actor: table.phase.kind == "night",
    "even": lambda table, seat, actor: table.phase.number > 0 and table.phase.number % 2 == 0,
    "odd": lambda table, seat, actor: table.phase.number % 2 == 1,
}

_MEASURES: dict[str, Measure] = {
    "living": lambda table, actor: len(table.living),
    "majority": lambda table, actor: len(table.living) // 2 + 1,
    "half": lambda table, actor: (len(table.living) + 1) // 2,
    "players": lambda table, actor: len(table.seats),
    "number": lambda table, actor: table.phase.number,
    "quiet": lambda table, actor: table.quiet_phases,
}

_SIGNS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}

KEYS = ("side", "role", "holds", "assignment", "group", "mark", "tied", "died")
_COURSE_KEYS = ("chosen", "unspent", "undealt", "usable")
"""They give way to an attribute or an option of the same name."""


def _base(table: Table, seat: Seat) -> str:
    return table.charter.roles[seat.role].base or seat.role


def _phases_dead(table: Table, seat: Seat) -> int:
    return 0 if seat.death is None else table.state.tick - seat.death.tick


def _speaker(table: Table) -> int | None:
    queue = table.state.queue
    return queue[0].speaker() if queue and isinstance(queue[0], Wait) else None


def _killed(killer: Seat, victim: Seat) -> bool:
    return victim.death is not None and victim.death.killer == killer.id


def _count_side(table: Table, side: str) -> int:
    count = 0
    for seat in table.living:
        if seat.side == side:
            count += 1
    return count


def _known(what: str, name: str, known: Iterable[str]) -> str:
    known = list(known)
    spelled = lookup(name, known)
    if spelled is None:
        raise DefinitionError(unknown(what, name, known, listed=True))
    return spelled


def _constant(value: bool) -> Predicate:
    return always if value else never


# Options are settled before play, so the parts of a condition that ask about them are folded away.


def _both(first: Predicate, second: Predicate) -> Predicate:
    if first is never or second is always:
        return first
    if second is never or first is always:
        return second
    return lambda table, seat, actor: first(table, seat, actor) and second(table, seat, actor)


def _either(first: Predicate, second: Predicate) -> Predicate:
    if first is always or second is never:
        return first
    if second is always or first is never:
        return second
    return lambda table, seat, actor: first(table, seat, actor) or second(table, seat, actor)


class Vocabulary:
    """Turns conditions into functions, refusing any name that the charter does not know."""

    def __init__(
        self, charter: Charter, tests: Mapping[str, Predicate], measures: Mapping[str, Measure]
    ) -> None:
        self._charter = charter
        self._tests = TESTS | dict(tests)
        self._measures = _MEASURES | dict(measures)

    def words(self) -> list[str]:
        """What a term can begin with. Those that need a name after them end in a colon."""
        charter = self._charter
        keys = (f"{key}:" for key in (*KEYS, *_COURSE_KEYS, *charter.attributes))
        return [*self._tests, *self._measures, *keys, *charter.categories, *charter.conditions]

    def measure(self, name: str) -> Measure:
        return self._measure(name)

    def predicate(self, condition: Condition) -> Predicate:
        match condition:
            case Atom(None, name):
                return self._bare(name)
            case Atom(key, name):
                return self._keyed(str(key), name)
            case Not(inner):
                test = self.predicate(inner)
                if test in (always, never):
                    return _constant(test is never)
                return lambda table, seat, actor: not test(table, seat, actor)
            case OfActor(inner):
                test = self.predicate(inner)
                return lambda table, seat, actor: test(table, actor, actor)
            case Both(parts) | Either(parts):
                join = _both if isinstance(condition, Both) else _either
                whole = self.predicate(parts[-1])
                for part in reversed(parts[:-1]):
                    whole = join(self.predicate(part), whole)
                return whole
            case Comparison(left, sign, right):
                first, holds, second = self._amount(left), _SIGNS[sign], self._amount(right)
                return lambda table, seat, actor: holds(first(table, actor), second(table, actor))

    def roles(self, condition: Condition) -> frozenset[str]:
        """The roles that meet a condition on categories, sides, roles and attributes."""
        roles = self._charter.roles
        match condition:
            case Atom(key, name):
                return self._roles_named(key, name)
            case Not(inner):
                return frozenset(roles) - self.roles(inner)
            case Both(parts):
                return frozenset(roles).intersection(*map(self.roles, parts))
            case Either(parts):
                return frozenset[str]().union(*map(self.roles, parts))
            case _:
                raise DefinitionError("a condition on roles cannot count or ask about an actor")

    def _roles_named(self, key: str | None, name: str) -> frozenset[str]:
        charter, roles = self._charter, self._charter.roles.items()
        if key is None:
            if fold(name) == "anyone":
                return frozenset(charter.roles)
            category = _known("category", name, charter.categories)
            return frozenset(id_ for id_, role in roles if category in role.categories)
        match _known("property of a role", key, ["side", "role", *charter.attributes]):
            case "role":
                named = _known("role", name, charter.roles)
                return frozenset(id_ for id_, role in roles if named in (id_, role.base))
            case "side":
                side = _known("side", name, charter.sides)
                return frozenset(id_ for id_, role in roles if role.side == side)
            case attribute:
                value = _known(attribute, name, charter.attributes[attribute])
                return frozenset(i for i, role in roles if role.attributes.get(attribute) == value)

    def _bare(self, name: str) -> Predicate:
        charter = self._charter
        flags = [option for option, value in charter.options.items() if isinstance(value, bool)]
        # Named conditions are written out by now. They are here to be suggested.
        known = [*charter.categories, *self._tests, *flags, *charter.conditions]
        if (spelled := lookup(name, known)) is None:
            raise UnknownTestError(name, known)
        name = spelled
        if name in charter.categories:
            roles = self._roles_named(None, name)
            return lambda table, seat, actor: seat.role in roles
        return self._tests.get(name) or _constant(bool(charter.options[name]))

    def _keyed(self, key: str, name: str) -> Predicate:
        charter = self._charter
        key = _known("property", key, [*KEYS, *charter.attributes, *charter.options, *_COURSE_KEYS])
        if key in KEYS:
            return self._built_in(key, name)
        if key in charter.attributes:
            value = _known(key, name, charter.attributes[key])
            return lambda table, seat, actor: seat.attributes.get(key) == value
        if key in charter.options:
            return _constant(fold(str(charter.options[key])) == fold(name))
        return self._about_the_course(key, name)

    def _about_the_course(self, key: str, name: str) -> Predicate:
        if key == "chosen":
            return lambda table, seat, actor: seat.id in table.state.chosen.get(name, ())
        if key == "usable":
            return lambda table, seat, actor: table.roster.may_use((name,))
        if key == "unspent":
            return lambda table, seat, actor: not seat.spent.get(name)
        roles = self._roles_named(None if lookup(name, self._charter.categories) else "role", name)
        return lambda table, seat, actor: not roles.isdisjoint(table.state.undealt)

    def _built_in(self, key: str, name: str) -> Predicate:
        charter = self._charter
        match key:
            case "side":
                side = _known("side", name, charter.sides)
                return lambda table, seat, actor: seat.side == side
            case "role":
                roles = self._roles_named("role", name)
                return lambda table, seat, actor: seat.role in roles
            case "holds":
                held = self._roles_named("role", name)
                return lambda table, seat, actor: (
                    seat.role in held or not held.isdisjoint(seat.secondary)
                )
            case "assignment":
                assignment = _known("assignment", name, charter.assignments)
                return lambda table, seat, actor: seat.assignment == assignment
            case "group":
                group = _known("group", name, charter.groups)
                return lambda table, seat, actor: group in seat.groups
            case "mark":
                return lambda table, seat, actor: bool(seat.marks and table.mark(seat, name))
            case "tied":
                return lambda table, seat, actor: any(
                    mark.other == seat.id and mark.trait.label == name for mark in actor.marks
                )
            case _:
                return lambda table, seat, actor: seat.death is not None and seat.death.kind == name

    def _amount(self, amount: Amount) -> Measure:
        times, measure = amount.times, self._measure(amount.of, amount.with_dead)
        return measure if times == 1 else lambda table, actor: times * measure(table, actor)

    def _measure(self, of: int | str | Condition, with_dead: bool = False) -> Measure:
        if isinstance(of, int):
            return lambda table, actor: of
        if isinstance(of, str):
            numbers = {k: v for k, v in self._charter.options.items() if type(v) is int}
            name = _known("amount", of, [*self._measures, *numbers])
            return self._measures.get(name) or self._measure(numbers[name])
        if isinstance(of, Atom) and of.key == "side" and not with_dead:
            # Every win check counts sides, so this is worth a path of its own.
            side = _known("side", of.name, self._charter.sides)
            return lambda table, actor: _count_side(table, side)
        test = self.predicate(of)
        if with_dead:
            return lambda table, actor: len([s for s in table.seats if test(table, s, actor)])
        return lambda table, actor: len([s for s in table.living if test(table, s, actor)])
