"""What the names in a condition mean, for a player in a game and for a role on its own."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from duskmoot.engine.conditions import (
    Amount,
    Atom,
    Both,
    Comparison,
    Condition,
    Either,
    Not,
    OfActor,
)
from duskmoot.engine.errors import DefinitionError
from duskmoot.engine.formulas import (
    ALWAYS,
    Asked,
    Compared,
    HasMark,
    Headcount,
    InGroup,
    InRoles,
    IsActor,
    Living,
    Measure,
    Measured,
    Multiple,
    Number,
    OnSide,
    Predicate,
    Quantity,
    SideCount,
    Test,
    both,
    either,
    settled,
)
from duskmoot.engine.names import fold, lookup, unknown
from duskmoot.engine.roles import Charter
from duskmoot.engine.state import Seat

_TESTS: dict[str, Predicate] = {
    "ally": lambda table, seat, actor: seat.side == actor.side,
    "hostile-side": lambda table, seat, actor: table.charter.sides[seat.side].hostile,
    "alive": lambda table, seat, actor: seat.death is None,
    "dead": lambda table, seat, actor: seat.death is not None,
    "doomed": lambda table, seat, actor: table.doomed(seat.id),
    "killer": lambda table, seat, actor: _killed(seat, actor),
    "has-killed": lambda table, seat, actor: any(_killed(seat, other) for other in table.seats),
    "day": lambda table, seat, actor: table.phase.kind == "day",
    "night": lambda table, seat, actor: table.phase.kind == "night",
    "even": lambda table, seat, actor: table.phase.number > 0 and table.phase.number % 2 == 0,
    "odd": lambda table, seat, actor: table.phase.number % 2 == 1,
}

_MEASURES: dict[str, Measure] = {
    "players": lambda table, actor: len(table.seats),
    "number": lambda table, actor: table.phase.number,
    "quiet": lambda table, actor: table.quiet_phases,
}

_KEYS = ("side", "role", "holds", "assignment", "group", "mark", "tied", "died")


def _killed(killer: Seat, victim: Seat) -> bool:
    return victim.death is not None and victim.death.killer == killer.id


def _tied(holder: Seat, label: str, other: Seat) -> bool:
    return any(mark.other == other.id and mark.trait.label == label for mark in holder.marks)


def _died_of(seat: Seat, kind: str) -> bool:
    return seat.death is not None and seat.death.kind == kind


def _known(what: str, name: str, known: Iterable[str]) -> str:
    known = list(known)
    spelled = lookup(name, known)
    if spelled is None:
        raise DefinitionError(unknown(what, name, known))
    return spelled


class Vocabulary:
    """Turns conditions into tests, refusing any name that the charter does not know."""

    def __init__(
        self, charter: Charter, tests: Mapping[str, Predicate], measures: Mapping[str, Measure]
    ) -> None:
        self._charter = charter
        self._tests: dict[str, Test] = {"anyone": ALWAYS, "self": IsActor()}
        self._tests.update({name: Asked(asks) for name, asks in {**_TESTS, **tests}.items()})
        self._measures: dict[str, Quantity] = {"living": Living()}
        self._measures.update(
            {name: Measured(of) for name, of in {**_MEASURES, **measures}.items()}
        )

    def predicate(self, condition: Condition) -> Test:
        match condition:
            case Atom(None, name):
                return self._bare(name)
            case Atom(key, name):
                return self._keyed(str(key), name)
            case Not(inner):
                return self.predicate(inner).negated()
            case OfActor(inner):
                test = self.predicate(inner)
                return Asked(lambda table, seat, actor: test.holds(table, actor, actor))
            case Both(parts) | Either(parts):
                join = both if isinstance(condition, Both) else either
                whole = self.predicate(parts[-1])
                for part in reversed(parts[:-1]):
                    whole = join(self.predicate(part), whole)
                return whole
            case Comparison(left, sign, right):
                return Compared(self._amount(left), sign, self._amount(right))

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
                return frozenset({_known("role", name, charter.roles)})
            case "side":
                side = _known("side", name, charter.sides)
                return frozenset(id_ for id_, role in roles if role.side == side)
            case attribute:
                value = _known(attribute, name, charter.attributes[attribute])
                return frozenset(i for i, role in roles if role.attributes.get(attribute) == value)

    def _bare(self, name: str) -> Test:
        charter = self._charter
        flags = [option for option, value in charter.options.items() if isinstance(value, bool)]
        name = _known("category or test", name, [*charter.categories, *self._tests, *flags])
        if name in charter.categories:
            return InRoles(self._roles_named(None, name))
        return self._tests.get(name) or settled(bool(charter.options[name]))

    def _keyed(self, key: str, name: str) -> Test:
        charter = self._charter
        key = _known("property", key, [*_KEYS, *charter.attributes, *charter.options])
        if key in _KEYS:
            return self._built_in(key, name)
        if key in charter.attributes:
            value = _known(key, name, charter.attributes[key])
            return Asked(lambda table, seat, actor: seat.attributes.get(key) == value)
        return settled(fold(str(charter.options[key])) == fold(name))

    def _built_in(self, key: str, name: str) -> Test:
        charter = self._charter
        match key:
            case "side":
                return OnSide(_known("side", name, charter.sides))
            case "role":
                return InRoles(self._roles_named(key, name))
            case "holds":
                held = _known("role", name, charter.roles)
                return Asked(lambda table, seat, actor: seat.role == held or held in seat.secondary)
            case "assignment":
                assignment = _known("assignment", name, charter.assignments)
                return Asked(lambda table, seat, actor: seat.assignment == assignment)
            case "group":
                return InGroup(_known("group", name, charter.groups))
            case "mark":
                return HasMark(name)
            case "tied":
                return Asked(lambda table, seat, actor: _tied(actor, name, seat))
            case _:
                return Asked(lambda table, seat, actor: _died_of(seat, name))

    def _amount(self, amount: Amount) -> Quantity:
        quantity = self._quantity(amount.of)
        return quantity if amount.times == 1 else Multiple(amount.times, quantity)

    def _quantity(self, of: int | str | Condition) -> Quantity:
        if isinstance(of, int):
            return Number(of)
        if isinstance(of, str):
            numbers = {k: v for k, v in self._charter.options.items() if type(v) is int}
            name = _known("amount", of, [*self._measures, *numbers])
            return self._measures.get(name) or Number(numbers[name])
        if isinstance(of, Atom) and of.key == "side":
            return SideCount(_known("side", of.name, self._charter.sides))
        return Headcount(self.predicate(of))
