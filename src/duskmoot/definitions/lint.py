"""Slips in added definitions that would otherwise only show in play, or never.

A ruleset's own definitions are spared these checks, since its Python may give meaning to what
has none by itself. What the ruleset already uses is therefore taken as known.
"""

import re
from collections.abc import Collection, Iterator

from msgspec import Struct

from duskmoot.abilities.grant import Lift
from duskmoot.abilities.inspect import Compare, Identify
from duskmoot.abilities.protect import Protect, Shield
from duskmoot.definitions.analysis.course import places_in
from duskmoot.definitions.families import FAMILIES, is_outline, marks_left_by, owner
from duskmoot.definitions.faults import FaultyDefinitionError, Path
from duskmoot.definitions.options import LONGEST_TIMER
from duskmoot.engine.base.spelling import unknown
from duskmoot.engine.base.tagged import Variant
from duskmoot.engine.base.text import walk
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.causes import REMOVAL
from duskmoot.engine.model.definitions import DEATH, Ability, Charter, Group, Input, Role, Side
from duskmoot.engine.model.parts import Effect, Trait

MAX_NUMBER = 1000
MOMENTS = ("night", "day", "start", "dusk", "dawn", DEATH)

_RANGES = {
    "chance": (0, 100),
    "rounds": (1, 20),
    **dict.fromkeys(("seconds", "last_words_seconds"), (1, LONGEST_TIMER)),
    "minimum": (0, LONGEST_TIMER),
    "numbers": (0, 100),
    "weight": (0, 1_000_000),
    **dict.fromkeys(("count", "charges", "lasts", "most", "among", "needs"), (1, MAX_NUMBER)),
    **dict.fromkeys(("uses", "self_uses", "fewest", "after"), (0, MAX_NUMBER)),
}
_ICON = re.compile("[a-z0-9-]{1,60}")
_ASKED = re.compile(r"\b(mark|tied|died)\s*:\s*([\w.-]+)(?=\s*(?:$|\)|and\b|or\b|but\b))")
_MESSAGE = re.compile(r"^(mark|kill)-(\S+) =", re.MULTILINE)

Finding = tuple[Path, str]


def lint(charter: Charter, base: Charter, catalogue: str) -> Iterator[FaultyDefinitionError]:
    finder = _Linter(charter, base, catalogue)
    settled = {path: value for path, value, _ in walk(base)}
    for path, value, kind in walk(charter):
        if path[:1] not in (("options",), ("wording",)) and settled.get(path, finder) != value:
            for more, problem in finder.slips(path, value, kind):
                yield FaultyDefinitionError((*path, *more), problem)


class _Linter:
    def __init__(self, charter: Charter, base: Charter, catalogue: str) -> None:
        self._charter = charter
        usual = [value for _, value, _ in walk(base) if isinstance(value, Struct)]
        abilities = [value for value in usual if isinstance(value, Ability)]
        self._windows = {*MOMENTS, *(window for a in abilities for window in a.windows)}
        for phases in (base.phases, charter.phases):
            places = (place for phase in phases.items() for place in places_in(*phase))
            self._windows.update(window for place in places for window in place.windows)
        if charter.death.last_words:
            self._windows.add("last-words")
        self._handled = {ability.name for ability in abilities if not ability.effects}
        self._parts = set(map(type, usual))
        worded = _MESSAGE.findall(catalogue)
        self._marks = {name for kind, name in worded if kind == "mark"}
        self._kills = {DAY_POLL, REMOVAL, *(name for kind, name in worded if kind == "kill")}
        for path, value, kind in walk(charter):
            if kind == "kill" and path[-1] == "kind":
                self._kills.add(str(value))
            elif isinstance(value, Trait | Effect):
                self._marks.update(marks_left_by(value))

    def slips(self, path: Path, value: object, kind: str | None) -> Iterator[Finding]:
        match value:
            case bool() | None:
                return
            case int() | float():
                yield from _number(str(path[-1]), value)
            case str():
                yield from self._name(path, value, kind)
            case Charter(wins=()):
                yield (), "a game needs `wins`, or it could never end"
            case Ability():
                yield from self._ability(value)
            case Input():
                yield from _input(value)
            case Variant() if isinstance(value, tuple(FAMILIES)):
                yield from self._part(value)
            case Role() | Group():
                yield from _repeated(value.abilities)
            case Side():
                for name, held in value.attributes.items():
                    yield from _among(("attributes", name), name, held, self._values(name))

    def _values(self, attribute: str) -> tuple[str, ...]:
        return self._charter.attributes.get(attribute, ())

    def _name(self, path: Path, value: str, kind: str | None) -> Iterator[Finding]:
        charter = self._charter
        if path[-1] == "icon" and not _ICON.fullmatch(value):
            yield (), "an icon is the name of a Lucide icon, such as `crown`"
        if path[0] == "waking":
            callable_ = [*charter.roles, *(f"group:{group}" for group in charter.groups)]
            yield from _among((), "role or group", value, callable_)
        if path[0] == "contested":
            yield from _among((), "stage", value, charter.stages)
        for key, name in _ASKED.findall(value) if kind == "condition" else ():
            what, known = ("kind of kill", self._kills) if key == "died" else ("mark", self._marks)
            yield from _among((), what, name, known)

    def _ability(self, ability: Ability) -> Iterator[Finding]:
        for window in ability.windows:
            yield from _among(("when",), "time", window, self._windows)
        if ability.name in (DAY_POLL, "pass", "use"):
            yield ("name",), f"{ability.name!r} is taken; give the ability another name"
        if not ability.effects and ability.name not in self._handled:
            yield (), f"the ability {ability.name!r} needs `effects`, such as [attack]"
        if ability.effects:
            stages = (*self._charter.stages, DEATH)
            yield from _among(("stage",), "stage", str(ability.resolves_in), stages)
        one_player = [(i.seats is not None, i.count, i.fewest) for i in ability.inputs]
        if ability.team is not None and one_player != [(True, 1, None)]:
            yield ("team",), "a team votes on one player, so it needs one input of `seats`"
        words = [word for i in ability.inputs for word in (*i.words, *_numbers(i))]
        if not any(wanted.roles for wanted in ability.inputs):
            for at, effect in enumerate(ability.effects):
                if effect.word is not None:
                    yield from _among(("effects", at, "with"), "word", effect.word, words)

    def _part(self, part: Variant) -> Iterator[Finding]:
        kind = type(part)
        if owner(kind) not in (None, self._charter.ruleset):
            yield (), f"{part.tag!r} belongs to the ruleset {owner(kind)}, and works only there"
        elif kind not in self._parts and is_outline(kind):
            yield (), f"{part.tag!r} is only a family of parts; name one of its members"
        match part:
            case Shield() | Protect():
                for name in (*(part.against or ()), *getattr(part, "but", ())):
                    yield from _among(("against",), "kind of kill", name, self._kills)
            case Lift():
                for name in part.marks:
                    yield from _among(("marks",), "mark", name, self._marks)
            case Identify():
                for name in part.attributes:
                    yield from _among(("attributes",), "attribute", name, self._charter.attributes)
            case Compare():
                aspects = ["side", "role", *self._charter.attributes]
                for name in part.aspects:
                    yield from _among(("aspects",), "aspect", name, aspects)


def _numbers(wanted: Input) -> list[str]:
    return [str(number + 1) for number in range(min(wanted.numbers, MAX_NUMBER))]


def _number(key: str, value: float) -> Iterator[Finding]:
    least, most = _RANGES.get(key, (-MAX_NUMBER, MAX_NUMBER))
    if value < least == 0:
        yield (), f"`{key}` cannot be below zero"
    elif not least <= value <= most:
        yield (), f"`{key}` must be from {least:,} to {most:,}"


def _input(wanted: Input) -> Iterator[Finding]:
    if sum(map(bool, (wanted.seats, wanted.words, wanted.numbers, wanted.roles))) > 1:
        yield (), "an input offers only one of `seats`, `words`, `numbers` and `roles`"
    if wanted.fewest is not None and wanted.fewest > wanted.count:
        yield ("fewest",), "`fewest` cannot be above `count`"
    for word in wanted.stock:
        yield from _among(("stock",), "word", word, (*wanted.words, *_numbers(wanted)))


def _repeated(abilities: tuple[Ability, ...]) -> Iterator[Finding]:
    names = [ability.name for ability in abilities]
    for at, name in enumerate(names):
        if name in names[:at]:
            yield ("abilities", at), f"two abilities are called {name!r}; rename one"


def _among(path: Path, what: str, name: str, known: Collection[str]) -> Iterator[Finding]:
    if name not in known:
        message = unknown(what, name, known)
        if known and not message.endswith("?"):
            message += f"; choose from {', '.join(sorted(known)[:20])}"
        yield path, message
