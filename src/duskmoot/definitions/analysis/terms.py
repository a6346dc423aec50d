"""What can be said of a condition without a game: that it must hold, cannot hold, or may."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from duskmoot.engine.base.spelling import fold
from duskmoot.engine.model.conditions import (
    Amount,
    Atom,
    Both,
    Comparison,
    Condition,
    Either,
    Not,
    OfActor,
    expanded,
    parse,
    spell,
)
from duskmoot.engine.model.predicates import KEYS
from duskmoot.engine.model.rules import Rules

MAX_WORK = 300_000
"""The terms that are weighed for one charter. Past that, any condition may hold."""

Truth = bool | None
"""`None` where it depends on the game."""

UNSEEN = ("attacked", "doomed", "killer", "haskilled")
"""The tests about what happens by night."""
OF_CARDS = ("category", "attribute", "side", "role", "holds", "assignment", "group")
_OF_A_PLAYER = (
    *UNSEEN,
    "self",
    "ally",
    "hostileside",
    "alive",
    "dead",
    "diedlastphase",
    "speaking",
)
_KEYS_OF_A_PLAYER = (*OF_CARDS, "mark", "tied", "died", "chosen", "unspent")
_HEADCOUNTS = ("living", "players", "majority", "half")
_EXCLUSIVE = ("side", "role", "assignment", "died")
"""A player has only one of each."""


class Situation(NamedTuple):
    """What is settled at a point where a condition is asked."""

    phase: str | None = None
    number: int | None = None
    lists: frozenset[str] | None = None
    """Those that may have somebody on them."""
    attacked: Truth = None
    doomed: Truth = None
    alive: Truth = None
    actor_alive: Truth = None
    own: Truth = None
    """The player in question is the actor."""
    options: bool = False
    """The host options are taken as they are set. Otherwise a host may set them either way."""

    def of_each_living(self) -> "Situation":
        return self._replace(alive=True, actor_alive=True, own=True)


class Term(NamedTuple):
    """An atom as the engine reads it."""

    key: str
    """A key such as `side`, or else `category`, `attribute`, `option`, `test` or `python`."""
    name: str


class Terms:
    def __init__(self, rules: Rules, most_players: float = math.inf) -> None:
        charter = rules.charter
        self.most_players = most_players
        self._rules = rules
        self._work = 0
        self._parsed: dict[str, Condition] = {}
        self._truths: dict[tuple[str, Situation], Truth] = {}
        self._options = {fold(name): value for name, value in charter.options.items()}
        self._bare = (
            {name: "option" for name, value in self._options.items() if isinstance(value, bool)}
            | dict.fromkeys(map(fold, rules.flow.tests), "python")
            | dict.fromkeys(map(fold, charter.categories), "category")
        )
        self._keys = (
            dict.fromkeys(self._options, "option")
            | dict.fromkeys(map(fold, charter.attributes), "attribute")
            | {key: key for key in KEYS}
        )

    def parse(self, source: str) -> Condition:
        """With the named conditions written out."""
        if source not in self._parsed:
            self._parsed[source] = expanded(parse(source), self._rules.charter.conditions)
        return self._parsed[source]

    def read(self, atom: Atom) -> Term:
        if atom.key is None:
            return Term(self._bare.get(fold(atom.name), "test"), fold(atom.name))
        return Term(self._keys.get(fold(atom.key), fold(atom.key)), atom.name)

    def named(self, source: str, key: str) -> list[str]:
        """The names that a condition asks about under one key, such as `chosen`."""
        atoms = (part for part in parts_of(self.parse(source)) if isinstance(part, Atom))
        return [term.name for term in map(self.read, atoms) if term.key == key]

    def of_one_player(self, condition: Condition) -> str | None:
        """The first term that needs a player to be asked of."""
        match condition:
            case Atom():
                key, name = self.read(condition)
                personal = name in _OF_A_PLAYER if key == "test" else key in _KEYS_OF_A_PLAYER
                return spell(condition) if personal else None
            case Not(inner) | OfActor(inner):
                return self.of_one_player(inner)
            case Both(parts) | Either(parts):
                return next(filter(None, (self.of_one_player(part) for part in parts)), None)
        atoms = (part for part in parts_of(condition) if isinstance(part, Atom))
        relative = (Term("test", "self"), Term("test", "ally"), Term("test", "killer"))
        return next((spell(atom) for atom in atoms if self.read(atom) in relative), None)

    def truth(self, source: str | None, at: Situation) -> Truth:
        if source is None:
            return True
        if (source, at) not in self._truths:
            self._truths[source, at] = self.weigh(self.parse(source), at)
        return self._truths[source, at]

    def weigh(self, part: Condition, at: Situation) -> Truth:
        self._work += 1
        if self._work > MAX_WORK:
            return None
        match part:
            case Atom():
                return self._atom(part, at)
            case Not(inner):
                return _negated(self.weigh(inner, at))
            case OfActor(inner):
                return self.weigh(inner, at._replace(alive=at.actor_alive, own=True))
            case Both(parts) if self._contradict(parts):
                return False
            case Both(parts) | Either(parts):
                decisive = isinstance(part, Either)
                truths = [self.weigh(each, at) for each in parts]
                return decisive if decisive in truths else None if None in truths else not decisive
            case Comparison(left, sign, right) if _within(left, right):
                return _compared((-math.inf, 0), sign, (0, 0))
            case Comparison(left, sign, right) if _within(right, left):
                return _compared((0, math.inf), sign, (0, 0))
            case Comparison(left, sign, right):
                return _compared(self._range(left, at), sign, self._range(right, at))

    def _atom(self, atom: Atom, at: Situation) -> Truth:
        match self.read(atom):
            case Term("test", name):
                return _test(name, at)
            case Term("option", name) if at.options and atom.key is None:
                return bool(self._options[name])
            case Term("option", name) if at.options:
                return fold(str(self._options[fold(str(atom.key))])) == fold(name)
            case Term("died") if at.alive:
                return False
            case Term("chosen", name) if at.lists is not None and name not in at.lists:
                return False
        return None

    def _contradict(self, parts: tuple[Condition, ...]) -> bool:
        terms = {self.read(part) for part in parts if isinstance(part, Atom)}
        keys = [key for key, _ in {(key, fold(name)) for key, name in terms} if key in _EXCLUSIVE]
        denied = {part.inner for part in parts if isinstance(part, Not)}
        out = "died" in keys or Term("test", "dead") in terms
        return (
            len(keys) > len(set(keys))
            or not denied.isdisjoint(parts)
            or (out and Term("test", "alive") in terms)
        )

    def _range(self, amount: Amount, at: Situation) -> tuple[float, float]:
        value: object = amount.of
        if isinstance(amount.of, str):
            name = fold(amount.of)
            value = (
                at.number if name == "number" else self._options.get(name) if at.options else None
            )
        elif not isinstance(amount.of, int):
            counted = at._replace(alive=None if amount.with_dead else True, own=None)
            value = 0 if self.weigh(amount.of, counted) is False else None
        if isinstance(value, int):
            return (value * amount.times,) * 2
        of_seats = not isinstance(amount.of, str) or fold(amount.of) in _HEADCOUNTS
        return 0, (self.most_players * amount.times if of_seats and amount.times else math.inf)


def _within(part: Amount, whole: Amount) -> bool:
    """Whether one counts some of the players whom the other counts, so that it is never more."""
    if isinstance(part.of, int | str) or not isinstance(whole.of, str) or part.times > whole.times:
        return False
    return fold(whole.of) == "players" or (fold(whole.of) == "living" and not part.with_dead)


def parts_of(part: Condition) -> Iterator[Condition]:
    """A condition and all that it is made of."""
    yield part
    match part:
        case Not(inner) | OfActor(inner):
            yield from parts_of(inner)
        case Both(parts) | Either(parts):
            for each in parts:
                yield from parts_of(each)
        case Comparison(left, _, right):
            for amount in (left, right):
                if not isinstance(amount.of, int | str):
                    yield from parts_of(amount.of)


def _negated(truth: Truth) -> Truth:
    return None if truth is None else not truth


def _test(name: str, at: Situation) -> Truth:
    match name:
        case "anyone":
            return True
        case "self":
            return at.own
        case "ally":
            return at.own or None
        case "alive":
            return at.alive
        case "dead":
            return _negated(at.alive)
        case "diedlastphase":
            return False if at.alive else None
        case "killer":
            return False if at.actor_alive else None
        case "attacked":
            return at.attacked
        case "doomed":
            return at.doomed
        case "day" | "night" if at.phase is not None:
            return at.phase == name
        case "even" | "odd" if at.number is not None:
            return at.number > 0 and at.number % 2 == (name == "odd")
    return None


def _compared(left: tuple[float, float], sign: str, right: tuple[float, float]) -> Truth:
    least, most = left[0] - right[1], left[1] - right[0]
    possible = {"<": least < 0, "=": least <= 0 <= most, ">": most > 0}
    wanted = "<>" if sign == "!=" else sign
    answers = {order in wanted for order, may_be in possible.items() if may_be}
    return answers.pop() if len(answers) == 1 else None
