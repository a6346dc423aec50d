"""Conditions whose answer shows, and that ask what those who see it may not know."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from duskmoot.abilities.attack import Attack
from duskmoot.definitions.analysis.course import OF_THE_GAME, Place
from duskmoot.definitions.analysis.survey import Finding, Survey
from duskmoot.definitions.analysis.terms import OF_CARDS, UNSEEN, Term, parts_of
from duskmoot.definitions.families import marks_left_by
from duskmoot.definitions.faults import Path
from duskmoot.definitions.reference import alone_at_table
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.mechanics.deaths import Deaths
from duskmoot.engine.model.conditions import (
    Amount,
    Atom,
    Both,
    Comparison,
    Condition,
    Either,
    Not,
    OfActor,
    spell,
)
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.state import UNKNOWN
from duskmoot.engine.procedure.day import Eliminate
from duskmoot.engine.procedure.night import Moment, Resolve
from duskmoot.engine.procedure.polls import PollStep
from duskmoot.engine.procedure.sequence import Apply, Steps
from duskmoot.engine.procedure.timed import TimedStep

_PRIVATE_KEYS = ("tied", "undealt")
_OF_SIDES = (Term("test", "ally"), Term("test", "hostileside"))


class Audience(NamedTuple):
    """Who sees the answer, and whom the question is about."""

    chooser: tuple[str, ...] | None = None
    """The roles that the one who sees it may have, if known. `None` for everybody."""
    subject: Literal["player", "dead", "chooser", "numbers"] = "player"
    by_day: bool = False
    """By day only the condemned are `doomed`."""


def leaks(survey: Survey) -> Iterator[Finding]:
    secrets = _Secrets(survey)
    for phase in survey.course.places.values():
        yield from _in_steps(survey, secrets, phase)
    for path, condition in survey.conditions:
        in_sight = path[0] == "death" and "shows" not in path
        for term in secrets.asked(condition, Audience(subject="dead")) if in_sight else ():
            message = f"everybody sees who gets `{path[-1]}`, which gives away `{term}`"
            yield Finding(path, message, grave=True)
    for path, ability in survey.abilities:
        if _prompts(survey, ability):
            yield from _in_prompts(secrets, path, ability, tuple(survey.holders(path)))


def _in_steps(survey: Survey, secrets: "_Secrets", phase: list[Place]) -> Iterator[Finding]:
    unseen: set[str] = set()
    for place in phase:
        step = place.step
        for path, condition in place.conditions:
            field = path[-1] if "effects" not in path else None
            of_the_game = field in OF_THE_GAME
            if of_the_game and (term := survey.terms.of_one_player(survey.terms.parse(condition))):
                message = (
                    f"the `{field}` of {place.label} is asked of the game, but `{term}` is about "
                    f"one player; write `count({term}) > 0`"
                )
                yield Finding(path, message, grave=True)
                continue
            if not (_shows(place, phase) and (of_the_game or isinstance(step, TimedStep))):
                continue
            audience = Audience(() if field == "candidates" else None, by_day=path[1] == "day")
            for term in secrets.asked(condition, audience):
                message = f"{place.label} gives away `{term}`, since its `{field}` shows in play"
                yield Finding(path, message, grave=of_the_game)
            for name in unseen.intersection(survey.terms.named(condition, "chosen")):
                message = f"{place.label} shows the result of {name!r}, whose ballots are secret"
                yield Finding(path, f"{message}; if that is meant, make them `sealed`")
        if isinstance(step, PollStep) and step.ballots == "secret" and step.intent != "help":
            unseen.add(step.name)
        elif isinstance(step, Eliminate):
            unseen.discard(step.source)


def _shows(place: Place, phase: list[Place]) -> bool:
    """Whether players can tell that a step was held."""
    match place.step:
        case Steps():
            return any(_shows(inner, phase) for inner in phase if inner.parent == place.path)
        case Apply() | Resolve() | Moment() | Deaths():
            return False
    return isinstance(place.step, TimedStep) or not place.opaque


def _prompts(survey: Survey, ability: Ability) -> bool:
    """Whether its user sees the choices, which at a moment are drawn by lot."""
    drawn = (p.windows for p in survey.course.written if isinstance(p.step, Moment))
    return bool(set(ability.windows).difference(("start", "dusk", "dawn"), *drawn))


def _in_prompts(
    secrets: "_Secrets", path: Path, ability: Ability, holders: tuple[str, ...]
) -> Iterator[Finding]:
    for at, wanted in enumerate(ability.inputs):
        audience = Audience(holders, "dead" if wanted.among == "dead" else "player")
        for term in secrets.asked(wanted.seats or "anyone", audience):
            message = (
                f"the players on offer to {ability.name!r} give away `{term}`; "
                "offer them all, and ask it in the effect's `if`"
            )
            # What the ruleset shows to some of its own roles, it may show to others.
            yield Finding((*path, "inputs", at, "seats"), message, topic=("offered", fold(term)))


class _Secrets:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._terms = survey, survey.terms
        rules = survey.rules
        self._public = set(map(fold, rules.flow.public))
        self._measures = set(map(fold, rules.flow.measures))
        self._shown = UNKNOWN
        if rules.charter.roles:
            table = alone_at_table(rules, next(iter(rules.charter.roles)))
            self._shown = rules.flow.disclosed(table, table.seats[0])
        converts = any(
            effect.stage == "convert" and effect.purpose() == "harm"
            for _, effect in survey.each(Effect)
        )
        self._cast_is_known = not (survey.secret_cast or converts)
        self._marks: dict[str, set[str]] = {}
        self._givers: dict[str, set[Path]] = {}
        for path, part in (*survey.each(Trait), *survey.each(Effect)):
            for mark in marks_left_by(part):
                self._marks.setdefault(mark, set()).add(getattr(part, "seen_by", "nobody"))
                if "abilities" in path:
                    self._givers.setdefault(mark, set()).add(path[:2])
        in_public = {path for path, ability in survey.abilities if ability.public}
        self._hidden_kills = {
            attack.kind
            for path, attack in survey.each(Attack)
            if path[0] != "phases" and path[:-2] not in in_public
        }

    def asked(self, source: str, audience: Audience) -> list[str]:
        """The secrets that a condition asks about."""
        return list(dict.fromkeys(self._in(self._terms.parse(source), audience)))

    def _in(self, part: Condition, audience: Audience) -> Iterator[str]:
        match part:
            case Atom() if not self._is_known(part, audience):
                yield spell(part)
            case Not(inner):
                yield from self._in(inner, audience)
            case OfActor(inner):
                yield from self._in(inner, audience._replace(subject="chooser"))
            case Both(parts) | Either(parts):
                narrowed = self._narrowed(parts, audience) if isinstance(part, Both) else audience
                for each in parts:
                    yield from self._in(each, narrowed)
            case Comparison(left, _, right):
                yield from (*self._in_amount(left, audience), *self._in_amount(right, audience))

    def _narrowed(self, parts: tuple[Condition, ...], audience: Audience) -> Audience:
        terms = [self._terms.read(part) for part in parts if isinstance(part, Atom)]
        fellows = any(
            OfActor(part) in parts
            for part in parts
            if isinstance(part, Atom) and part.key == "group"
        )
        if fellows or Term("test", "self") in terms:
            return audience._replace(subject="chooser")
        if any(term.key == "died" or term == Term("test", "dead") for term in terms):
            return audience._replace(subject="dead")
        return audience

    def _in_amount(self, amount: Amount, audience: Audience) -> Iterator[str]:
        if isinstance(amount.of, str):
            if fold(amount.of) in self._measures - self._public:
                yield amount.of
        elif not isinstance(amount.of, int):
            terms = [self._terms.read(p) for p in parts_of(amount.of) if isinstance(p, Atom)]
            by_cards = self._cast_is_known and all(map(_is_on_card, terms))
            if not (by_cards and amount.with_dead):
                # From a known cast and what deaths show, anybody can count who is left.
                counted = audience._replace(subject="numbers" if by_cards else "player")
                yield from self._in(amount.of, counted)

    def _is_known(self, atom: Atom, audience: Audience) -> bool:
        term, private = self._terms.read(atom), audience.chooser is not None
        if private and audience.subject == "chooser":
            return True
        if _is_on_card(term):
            by_side = term.key == "side" or term in _OF_SIDES
            shown = self._shown.role or (self._shown.side and by_side)
            if shown and audience.subject in ("dead", "numbers"):
                return True
            return private and self._has_met(atom, term, audience.chooser or ())
        match term:
            case Term("test", name):
                # To offer the night's victim is the way to show them.
                seen = ("attacked", "doomed") if private or audience.by_day else ()
                return name not in UNSEEN or name in seen
            case Term("python", name):
                return name in self._public
            case Term("mark", name):
                seen_by = self._marks.get(name, {"all"})
                return seen_by == {"all"} or (private and self._gave(name, audience))
            case Term("died", name):
                return name not in self._hidden_kills or len(self._hidden_kills) == 1
        return private if term.key in _PRIVATE_KEYS else term.key != "unspent"

    def _gave(self, mark: str, audience: Audience) -> bool:
        """Whether the chooser may be the one who leaves this mark, and so knows who has it."""
        roles = audience.chooser or ()
        owners = {("roles", role) for role in roles}
        owners |= {("groups", group) for role in roles for group in self._survey.groups[role]}
        return not roles or not owners.isdisjoint(self._givers.get(mark, ()))

    def _has_met(self, atom: Atom, term: Term, chooser: tuple[str, ...]) -> bool:
        """Whether the groups that the chooser starts in tell who meets a term."""
        survey, roles = self._survey, self._survey.charter.roles
        if not chooser or term.key == "assignment":
            return term.key in ("group", "assignment")
        own = {group for role in chooser for group in survey.groups[role]}
        met = {role for role, groups in survey.groups.items() if own & set(groups)} | set(chooser)
        if term.key == "group":
            meeting = {
                r for r, groups in survey.groups.items() if fold(term.name) in map(fold, groups)
            }
        elif term in _OF_SIDES:
            sides = {roles[role].side for role in chooser}
            if term.name != "ally":
                sides = {name for name, side in survey.charter.sides.items() if side.hostile}
            meeting = {role for role in survey.cast if roles[role].side in sides}
        else:
            source = f"role:{term.name}" if term.key == "holds" else spell(atom)
            meeting = set(survey.rules.roles_where(source)).intersection(survey.cast)
        return meeting <= met or set(survey.cast) - meeting <= met != set(chooser)


def _is_on_card(term: Term) -> bool:
    return term.key in OF_CARDS or term in _OF_SIDES
