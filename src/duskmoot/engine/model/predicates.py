"""What the names in a condition mean, for a player in a game and for a role on its own.

A condition on players becomes one Python expression, which is compiled once. Whatever a user has
written enters it only as a literal, through `repr`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from types import CodeType
from typing import TYPE_CHECKING, Any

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
Filter = Callable[["Table", Iterable[Seat], Seat | None], tuple[int, ...]]
"""The seats, out of some, that meet a condition. Where nobody acts, each is their own actor."""

_TRUE, _FALSE = "True", "False"
_MOST_BRACKETS = 60
"""A longer expression is compiled apart, since Python limits how deep brackets may nest."""


class UnknownTestError(DefinitionError):
    """A word that stands alone in a condition means nothing there."""

    def __init__(self, name: str, known: Iterable[str] = ()) -> None:
        super().__init__(unknown("category or test", name, known, listed=True))
        self.name = name


def never(table: Table, seat: Seat, actor: Seat) -> bool:
    return False


def always(table: Table, seat: Seat, actor: Seat) -> bool:
    return True


TESTS: dict[str, str | Predicate] = {
    "anyone": _TRUE,
    "self": "{seat}.id == actor.id",
    "ally": "{seat}.side == actor.side",
    "hostile-side": "{seat}.side in hostile",
    "same-role": lambda table, seat, actor: _base(table, seat) == _base(table, actor),
    "alive": "{seat}.death is None",
    "dead": "{seat}.death is not None",
    "doomed": lambda table, seat, actor: table.doomed(seat.id),
    "attacked": lambda table, seat, actor: any(seat.id in a.targets for a in table.team_attacks()),
    "speaking": lambda table, seat, actor: _speaker(table) == seat.id,
    "decided": lambda table, seat, actor: table.flow.result(table) is not None,
    "died-last-phase": lambda table, seat, actor: _phases_dead(table, seat) == 1,
    "killer": lambda table, seat, actor: _killed(seat, actor),
    "has-killed": lambda table, seat, actor: any(_killed(seat, other) for other in table.seats),
    "just-dealt": "table.state.tick == 1",
    "day": "table.state.phase.kind == 'day'",
    "night": "table.state.phase.kind == 'night'",
    "even": "table.state.phase.number > 0 and table.state.phase.number % 2 == 0",
    "odd": "table.state.phase.number % 2 == 1",
}
"""Each is an expression, or a function to be called."""

_MEASURES: dict[str, str | Measure] = {
    "living": "len(table.living)",
    "majority": "len(table.living) // 2 + 1",
    "half": "(len(table.living) + 1) // 2",
    "players": "len(table.seats)",
    "number": "table.state.phase.number",
    "quiet": "table.quiet_phases",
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


def _is_tied(seat: Seat, actor: Seat, name: str) -> bool:
    return any(mark.other == seat.id and mark.trait.label == name for mark in actor.marks)


def _known(what: str, name: str, known: Iterable[str]) -> str:
    known = list(known)
    spelled = lookup(name, known)
    if spelled is None:
        raise DefinitionError(unknown(what, name, known, listed=True))
    return spelled


def _has_role(seat: str, roles: frozenset[str]) -> str:
    return f"{seat}.role in {{{', '.join(map(repr, sorted(roles)))}}}" if roles else _FALSE


def _joined(word: str, parts: list[str]) -> str:
    """Options are settled before play, so the parts that ask about them are folded away."""
    idle, decisive = (_TRUE, _FALSE) if word == "and" else (_FALSE, _TRUE)
    parts = [decisive] if decisive in parts else [part for part in parts if part != idle] or [idle]
    return parts[0] if len(parts) == 1 else f" {word} ".join(f"({part})" for part in parts)


@lru_cache(maxsize=4096)
def _compiled(source: str) -> CodeType:
    return compile(source, "<condition>", "eval")


class Test:
    """A condition on players, as an expression in `table`, `seat` and `actor`."""

    def __init__(self, code: str, scope: dict[str, Any]) -> None:
        self._code, self._scope = code, scope

    @cached_property
    def holds(self) -> Predicate:
        if self._code in (_TRUE, _FALSE):
            return always if self._code == _TRUE else never
        return self._function(f"table, seat, actor: True if {self._code} else False")

    @cached_property
    def among(self) -> Filter:
        given = f"[seat.id for seat in seats if {self._code}]"
        own = f"[seat.id for seat in seats for actor in [seat] if {self._code}]"
        return self._function(f"table, seats, actor: (*({given} if actor else {own}),)")

    def _function(self, source: str) -> Callable[..., Any]:
        function: Callable[..., Any] = eval(_compiled(f"lambda {source}"), self._scope)
        return function


class Vocabulary:
    """Turns conditions into functions, refusing any name that the charter does not know."""

    def __init__(
        self, charter: Charter, tests: Mapping[str, Predicate], measures: Mapping[str, Measure]
    ) -> None:
        self._charter = charter
        self._tests = TESTS | dict(tests)
        self._measures = _MEASURES | dict(measures)
        self._long: dict[int, Test] = {}
        self._scope = {
            "__builtins__": {"len": len},
            "hostile": {name for name, side in charter.sides.items() if side.hostile},
            "is_tied": _is_tied,
            "tests": self._tests,
            "measures": self._measures,
            "long": self._long,
        }
        """All that an expression can name."""

    def words(self) -> list[str]:
        """What a term can begin with. Those that need a name after them end in a colon."""
        charter = self._charter
        keys = (f"{key}:" for key in (*KEYS, *_COURSE_KEYS, *charter.attributes))
        return [*self._tests, *self._measures, *keys, *charter.categories, *charter.conditions]

    def measure(self, name: str) -> Measure:
        code = self._measure(name)
        found: Measure = eval(_compiled(f"lambda table, actor: {code}"), self._scope)
        return found

    def test(self, condition: Condition) -> Test:
        return Test(self._code(condition, "seat"), self._scope)

    def _code(self, condition: Condition, seat: str) -> str:
        """The expression that asks a condition of `seat`, which is "seat" or "actor"."""
        match condition:
            case Atom(None, name):
                return self._bare(name, seat)
            case Atom(key, name):
                return self._keyed(str(key), name, seat)
            case Not(inner):
                code = self._part(inner, seat)
                return {_TRUE: _FALSE, _FALSE: _TRUE}.get(code, f"not ({code})")
            case OfActor(inner):
                return self._code(inner, "actor")
            case Both(parts) | Either(parts):
                word = "and" if isinstance(condition, Both) else "or"
                return _joined(word, [self._part(part, seat) for part in parts])
            case Comparison(left, sign, right):
                return f"{self._amount(left)} {'==' if sign == '=' else sign} {self._amount(right)}"

    def _part(self, condition: Condition, seat: str) -> str:
        code = self._code(condition, seat)
        if code.count("(") <= _MOST_BRACKETS:
            return code
        apart = Test(code, self._scope)
        self._long[id(apart)] = apart
        return f"long[{id(apart)}].holds(table, {seat}, actor)"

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

    def _bare(self, name: str, seat: str) -> str:
        charter = self._charter
        flags = [option for option, value in charter.options.items() if isinstance(value, bool)]
        # Named conditions are written out by now. They are here to be suggested.
        known = [*charter.categories, *self._tests, *flags, *charter.conditions]
        if (spelled := lookup(name, known)) is None:
            raise UnknownTestError(name, known)
        name = spelled
        if name in charter.categories:
            return _has_role(seat, self._roles_named(None, name))
        if name not in self._tests:
            return str(bool(charter.options[name]))
        if isinstance(test := self._tests[name], str):
            return test.format(seat=seat)
        return f"tests[{name!r}](table, {seat}, actor)"

    def _keyed(self, key: str, name: str, seat: str) -> str:
        charter = self._charter
        key = _known("property", key, [*KEYS, *charter.attributes, *charter.options, *_COURSE_KEYS])
        if key in KEYS:
            return self._built_in(key, name, seat)
        if key in charter.attributes:
            value = _known(key, name, charter.attributes[key])
            return f"{seat}.attributes.get({key!r}) == {value!r}"
        if key in charter.options:
            return str(fold(str(charter.options[key])) == fold(name))
        return self._about_the_course(key, name, seat)

    def _about_the_course(self, key: str, name: str, seat: str) -> str:
        if key == "chosen":
            return f"{seat}.id in table.state.chosen.get({name!r}, ())"
        if key == "usable":
            return f"table.roster.may_use(({name!r},))"
        if key == "unspent":
            return f"not {seat}.spent.get({name!r})"
        roles = self._roles_named(None if lookup(name, self._charter.categories) else "role", name)
        return f"not {{*table.state.undealt}}.isdisjoint({sorted(roles)!r})"

    def _built_in(self, key: str, name: str, seat: str) -> str:
        charter = self._charter
        match key:
            case "side":
                return f"{seat}.side == {_known('side', name, charter.sides)!r}"
            case "role":
                return _has_role(seat, self._roles_named("role", name))
            case "holds":
                roles = self._roles_named("role", name)
                second = [f"{role!r} in {seat}.secondary" for role in sorted(roles)]
                return " or ".join([_has_role(seat, roles), *second])
            case "assignment":
                return f"{seat}.assignment == {_known('assignment', name, charter.assignments)!r}"
            case "group":
                return f"{_known('group', name, charter.groups)!r} in {seat}.groups"
            case "mark":
                return f"{seat}.marks and table.mark({seat}, {name!r})"
            case "tied":
                return f"is_tied({seat}, actor, {name!r})"
            case _:
                return f"{seat}.death is not None and {seat}.death.kind == {name!r}"

    def _amount(self, amount: Amount) -> str:
        code = self._measure(amount.of, amount.with_dead)
        return code if amount.times == 1 else f"{amount.times} * ({code})"

    def _measure(self, of: int | str | Condition, with_dead: bool = False) -> str:
        if isinstance(of, int):
            return str(of)
        if not isinstance(of, str):
            seats = "table.seats" if with_dead else "table.living"
            return f"len([seat for seat in {seats} if {self._part(of, 'seat')}])"
        numbers = {k: v for k, v in self._charter.options.items() if type(v) is int}
        name = _known("amount", of, [*self._measures, *numbers])
        if name not in self._measures:
            return str(numbers[name])
        measure = self._measures[name]
        return measure if isinstance(measure, str) else f"measures[{name!r}](table, actor)"
