"""Conditions in the form in which they are asked during play. `predicates` builds them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from duskmoot.engine.state import Seat

if TYPE_CHECKING:
    from duskmoot.engine.table import Table

Predicate = Callable[["Table", Seat, Seat], bool]
"""Asked with the table, the player in question and the player who acts."""
Measure = Callable[["Table", Seat], int]
"""Asked with the table and the player who acts."""


class Test:
    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        raise NotImplementedError

    def negated(self) -> Test:
        return _Not(self)


class Settled(Test):
    """Known before play, as all that asks about options is."""

    def __init__(self, answer: bool) -> None:
        self._answer = answer

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return self._answer

    def negated(self) -> Test:
        return settled(not self._answer)


ALWAYS: Final = Settled(True)
NEVER: Final = Settled(False)


class Asked(Test):
    """Any function. The classes below are for the questions that are asked all the time."""

    def __init__(self, predicate: Predicate) -> None:
        self._predicate = predicate

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return bool(self._predicate(table, seat, actor))


class IsActor(Test):
    def __init__(self, wanted: bool = True) -> None:
        self._wanted = wanted

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return (seat.id == actor.id) == self._wanted

    def negated(self) -> Test:
        return IsActor(not self._wanted)


class OnSide(Test):
    def __init__(self, side: str) -> None:
        self._side = side

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return seat.side == self._side


class InRoles(Test):
    def __init__(self, roles: frozenset[str]) -> None:
        self._roles = roles

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return seat.role in self._roles


class InGroup(Test):
    def __init__(self, group: str, wanted: bool = True) -> None:
        self._group, self._wanted = group, wanted

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return (self._group in seat.groups) == self._wanted

    def negated(self) -> Test:
        return InGroup(self._group, not self._wanted)


class HasMark(Test):
    def __init__(self, label: str) -> None:
        self._label = label

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return table.mark(seat, self._label) is not None


class _Not(Test):
    def __init__(self, inner: Test) -> None:
        self._inner = inner

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return not self._inner.holds(table, seat, actor)


class _Both(Test):
    def __init__(self, first: Test, second: Test) -> None:
        self._first, self._second = first, second

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return self._first.holds(table, seat, actor) and self._second.holds(table, seat, actor)


class _Either(Test):
    def __init__(self, first: Test, second: Test) -> None:
        self._first, self._second = first, second

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        return self._first.holds(table, seat, actor) or self._second.holds(table, seat, actor)


def settled(answer: bool) -> Test:
    return ALWAYS if answer else NEVER


def both(first: Test, second: Test) -> Test:
    if first is NEVER or second is ALWAYS:
        return first
    return second if isinstance(first, Settled) or second is NEVER else _Both(first, second)


def either(first: Test, second: Test) -> Test:
    if first is ALWAYS or second is NEVER:
        return first
    return second if isinstance(first, Settled) or second is ALWAYS else _Either(first, second)


class Quantity:
    def of(self, table: Table, actor: Seat) -> int:
        raise NotImplementedError


class Number(Quantity):
    def __init__(self, number: int) -> None:
        self._number = number

    def of(self, table: Table, actor: Seat) -> int:
        return self._number


class Measured(Quantity):
    def __init__(self, measure: Measure) -> None:
        self._measure = measure

    def of(self, table: Table, actor: Seat) -> int:
        return self._measure(table, actor)


class Living(Quantity):
    def of(self, table: Table, actor: Seat) -> int:
        return len(table.living)


class Headcount(Quantity):
    """The living who pass a test."""

    def __init__(self, test: Test) -> None:
        self._test = test

    def of(self, table: Table, actor: Seat) -> int:
        count, test = 0, self._test
        for seat in table.living:
            if test.holds(table, seat, actor):
                count += 1
        return count


class SideCount(Quantity):
    """Every win check counts sides, so this is worth a class of its own."""

    def __init__(self, side: str) -> None:
        self._side = side

    def of(self, table: Table, actor: Seat) -> int:
        count, side = 0, self._side
        for seat in table.living:
            if seat.side == side:
                count += 1
        return count


class Multiple(Quantity):
    def __init__(self, times: int, quantity: Quantity) -> None:
        self._times, self._quantity = times, quantity

    def of(self, table: Table, actor: Seat) -> int:
        return self._times * self._quantity.of(table, actor)


class Compared(Test):
    def __init__(self, left: Quantity, sign: str, right: Quantity) -> None:
        self._left, self._right = left, right
        self._if_less = sign in ("<", "<=", "!=")
        self._if_equal = sign in ("<=", "=", ">=")
        self._if_more = sign in (">", ">=", "!=")

    def holds(self, table: Table, seat: Seat, actor: Seat) -> bool:
        left, right = self._left.of(table, actor), self._right.of(table, actor)
        if left == right:
            return self._if_equal
        return self._if_less if left < right else self._if_more
