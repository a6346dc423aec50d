"""The syntax of conditions: `Village and Safe but not Spy`, `count(Killer) >= 2`.

    either  = both {"or" both}
    both    = single {("and" | "but") single}
    single  = "not" single | "(" either ")" | "actor" "(" either ")"
            | amount comparison amount | name [":" name]
    amount  = [number "*"] (number | ("count" | "total") "(" either ")" | name)

A name may be several words. What names mean is decided in `predicates`.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold

MAX_LENGTH = 1000
MAX_DEPTH = 20
MAX_EXPANDED = 5000
"""The characters of the named conditions that one condition uses, at any depth."""

COMPARISONS = ("<=", ">=", "!=", "<", ">", "=")
_KEYWORDS = frozenset({"and", "but", "or", "not"})
_TOKEN = re.compile(r"<=|>=|!=|[\w.\-]+|\S")
_WORD = re.compile(r"[\w.\-]+")
_NUMBER = re.compile(r"[0-9]{1,9}")


@dataclass(frozen=True)
class Atom:
    key: str | None
    name: str


@dataclass(frozen=True)
class Not:
    inner: Condition


@dataclass(frozen=True)
class Both:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class Either:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class OfActor:
    inner: Condition


@dataclass(frozen=True)
class Amount:
    """A number, a named measure, or the count of the living who meet a condition."""

    of: int | str | Condition
    times: int = 1
    with_dead: bool = False


@dataclass(frozen=True)
class Comparison:
    left: Amount
    sign: str
    right: Amount


Condition = Atom | Not | Both | Either | OfActor | Comparison


@lru_cache(maxsize=4096)
def parse(source: str) -> Condition:
    if len(source) > MAX_LENGTH:
        raise DefinitionError(f"a condition may have at most {MAX_LENGTH} characters")
    return _Parser(source).whole()


def spell(part: Condition | Amount | int | str) -> str:
    """The source of a part of a condition."""
    match part:
        case Atom(key, name):
            return f"{key}:{name}" if key else name
        case Not(inner):
            return f"not {_spell_inner(inner)}"
        case OfActor(inner):
            return f"actor({spell(inner)})"
        case Both(parts) | Either(parts):
            return (" and " if isinstance(part, Both) else " or ").join(map(_spell_inner, parts))
        case Comparison(left, sign, right):
            return f"{spell(left)} {sign} {spell(right)}"
        case Amount(of, times, with_dead):
            counting = "total" if with_dead else "count"
            amount = str(of) if isinstance(of, int | str) else f"{counting}({spell(of)})"
            return amount if times == 1 else f"{times} * {amount}"
    return str(part)


def _spell_inner(part: Condition) -> str:
    return f"({spell(part)})" if isinstance(part, Both | Either) else spell(part)


def names_in(part: Condition | Amount | int | str) -> Iterator[str]:
    """The tests, properties and measures that a condition asks about."""
    match part:
        case str():
            yield part
        case Atom(key, name):
            yield key or name
        case Not(inner) | OfActor(inner):
            yield from names_in(inner)
        case Amount(of):
            yield from names_in(of)
        case Both(parts) | Either(parts):
            yield from (name for each in parts for name in names_in(each))
        case Comparison(left, _, right):
            yield from (*names_in(left), *names_in(right))


def expanded(condition: Condition, named: Mapping[str, str]) -> Condition:
    """The condition with each name of `named` replaced by what it stands for."""
    return _Expander(named).condition(condition, (), counting=False) if named else condition


class _Expander:
    def __init__(self, named: Mapping[str, str]) -> None:
        self._named = {fold(name): source for name, source in named.items()}
        self._length = 0

    def condition(self, part: Condition, within: tuple[str, ...], counting: bool) -> Condition:
        match part:
            case Atom(None, name) if fold(name) in self._named:
                return self.condition(self._meaning(name, within), (*within, fold(name)), counting)
            case Not(inner) | OfActor(inner):
                return replace(part, inner=self.condition(inner, within, counting))
            case Both(parts) | Either(parts):
                return type(part)(tuple(self.condition(each, within, counting) for each in parts))
            case Comparison(left, sign, right):
                left, right = (self._amount(side, within, counting) for side in (left, right))
                return Comparison(left, sign, right)
        return part

    def _amount(self, amount: Amount, within: tuple[str, ...], counting: bool) -> Amount:
        if isinstance(amount.of, int | str):
            return amount
        if counting:
            raise DefinitionError(f"a count cannot hold another count, as {within[-1]!r} does")
        return replace(amount, of=self.condition(amount.of, within, counting=True))

    def _meaning(self, name: str, within: tuple[str, ...]) -> Condition:
        if fold(name) in within:
            raise DefinitionError(f"the condition {name!r} is defined in terms of itself")
        source = self._named[fold(name)]
        self._length += len(source)
        if self._length > MAX_EXPANDED or len(within) >= MAX_DEPTH // 2:
            raise DefinitionError(f"the condition {name!r} is made of too many others")
        return parse(source)


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        self._tokens: list[str] = _TOKEN.findall(source)
        self._at = 0
        self._depth = 0
        self._counting = False

    def whole(self) -> Condition:
        condition = self._either()
        if self._peek():
            raise self._expected("`and`, `or` or the end")
        return condition

    def _either(self) -> Condition:
        parts = [self._both()]
        while self._take("or"):
            parts.append(self._both())
        return parts[0] if len(parts) == 1 else Either(tuple(parts))

    def _both(self) -> Condition:
        parts = [self._single()]
        while self._take("and") or self._take("but"):
            parts.append(self._single())
        return parts[0] if len(parts) == 1 else Both(tuple(parts))

    def _single(self) -> Condition:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise DefinitionError(f"a condition may nest at most {MAX_DEPTH} deep")
        condition = self._unnested()
        self._depth -= 1
        return condition

    def _unnested(self) -> Condition:
        if self._take("not"):
            return Not(self._single())
        if self._peek() == "(":
            return self._bracketed()
        if self._peek(1) == "(" and self._take("actor"):
            return OfActor(self._bracketed())
        left = self._amount()
        sign = self._peek()
        if sign in COMPARISONS:
            self._at += 1
            if self._peek() in COMPARISONS:
                raise self._expected(f"an amount after one of {' '.join(COMPARISONS)}")
            return Comparison(left, sign, self._amount())
        if not isinstance(left.of, str) or left.times != 1:
            raise self._expected("a comparison such as `>=`")
        return Atom(left.of, self._name()) if self._take(":") else Atom(None, left.of)

    def _amount(self) -> Amount:
        times = 1
        if _NUMBER.fullmatch(self._peek()) and self._peek(1) == "*":
            times = int(self._peek())
            self._at += 2
        if self._peek(1) == "(" and self._take("count"):
            return Amount(self._counted(), times)
        if self._peek(1) == "(" and self._take("total"):
            return Amount(self._counted(), times, with_dead=True)
        name = self._name()
        return Amount(int(name) if _NUMBER.fullmatch(name) else name, times)

    def _counted(self) -> Condition:
        if self._counting:
            # Each level would multiply the work by the number of players.
            raise DefinitionError(f"in {self._source!r}: a count cannot hold another count")
        self._counting = True
        condition = self._bracketed()
        self._counting = False
        return condition

    def _bracketed(self) -> Condition:
        self._take("(")
        condition = self._either()
        if not self._take(")"):
            raise self._expected("`)`")
        return condition

    def _name(self) -> str:
        start = self._at
        while _WORD.fullmatch(self._peek()) and self._peek().lower() not in _KEYWORDS:
            self._at += 1
        if start == self._at:
            raise self._expected("a name")
        return " ".join(self._tokens[start : self._at])

    def _peek(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self._tokens[at] if at < len(self._tokens) else ""

    def _take(self, token: str) -> bool:
        found = self._peek().lower() == token
        self._at += found
        return found

    def _expected(self, what: str) -> DefinitionError:
        found = repr(self._peek()) if self._peek() else "the end"
        return DefinitionError(f"in {self._source!r}: expected {what}, but found {found}")
