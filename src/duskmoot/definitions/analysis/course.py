"""A charter's phases, gone through without players: which steps may open, and after what."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from duskmoot.definitions.analysis.terms import Situation, Terms, parts_of
from duskmoot.definitions.families import is_shared
from duskmoot.definitions.faults import Path
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.base.text import walk
from duskmoot.engine.mechanics.deaths import Deaths
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.conditions import Comparison
from duskmoot.engine.model.definitions import DEATH
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.procedure.actions import Actions
from duskmoot.engine.procedure.candidacy import Candidacy
from duskmoot.engine.procedure.day import Eliminate
from duskmoot.engine.procedure.motions import Motion
from duskmoot.engine.procedure.night import FallDue, Moment, Resolve
from duskmoot.engine.procedure.polls import PollStep
from duskmoot.engine.procedure.sequence import Apply, Dawn, Steps
from duskmoot.engine.procedure.speeches import Speeches
from duskmoot.engine.procedure.timed import TimedStep

TIED = "tied"
BY_THE_WAY = {PollStep: TIED, Eliminate: "accusers"}
OF_THE_GAME = ("if", "abstain", "silent_if", "challenges")
"""The fields of steps whose conditions are asked of no player."""
LATE = 10**19
"""A phase's number that is past any that a condition can name."""

_MAX_NUMBERS = 6
_PLAIN: dict[str, tuple[PhaseStep, ...]] = {
    "night": (Moment("dusk"), Actions(), Resolve(), Deaths(quietly=True)),
    "day": (Dawn(), PollStep(window=("day",)), Eliminate()),
}
"""What stands for a phase that the flow plans in Python."""


class Place(NamedTuple):
    """A step where it is written."""

    path: Path
    step: PhaseStep
    parent: Path | None
    conditions: tuple[tuple[Path, str], ...]
    """Its own, and not those of the steps within it."""

    @property
    def label(self) -> str:
        return f"the step {self.step.known_as()!r}"

    @property
    def opaque(self) -> bool:
        """Only its Python knows all that it does."""
        return not is_shared(type(self.step))

    @property
    def windows(self) -> tuple[str, ...]:
        """The windows and moments whose abilities it offers or sets off."""
        match self.step:
            case Moment():
                return (self.step.name,)
            case Dawn():
                return ("dawn",)
        return tuple(getattr(self.step, "window", ()))

    @property
    def fills(self) -> dict[str, str]:
        """The lists that it puts players on, by the field that names each."""
        step = self.step
        if isinstance(step, Speeches):
            lists = {"nominate": step.nominate, "step_down": step.step_down}
            return {field: name for field, name in lists.items() if name}
        return {"name": step.name} if isinstance(step, PollStep | Motion | Candidacy) else {}

    @property
    def leaves(self) -> set[str]:
        """Every list that it fills, with those that no field names."""
        by_the_way = (name for kind, name in BY_THE_WAY.items() if isinstance(self.step, kind))
        return {*self.fills.values(), *by_the_way}

    @property
    def selections(self) -> list[tuple[str, str]]:
        """Its own fields that pick out players, each with its condition."""
        own = ((str(path[-1]), c) for path, c in self.conditions if path[:-1] == self.path)
        return [(field, condition) for field, condition in own if field not in OF_THE_GAME]


class Visit(NamedTuple):
    """A step that may open in one phase."""

    place: Place
    at: Situation
    sure: bool
    """Its `if` holds there, under the options as they are set."""


class Course:
    def __init__(self, rules: Rules, terms: Terms) -> None:
        self._rules, self._terms = rules, terms
        written = {str(kind): steps for kind, steps in rules.charter.phases.items()}
        self.places = {
            kind: list(places_in(kind, steps)) for kind, steps in (_PLAIN | written).items()
        }
        self.written = [place for kind in written for place in self.places[kind]]
        self.runs = {phase: self._run(phase.kind, phase.number) for phase in self._samples()}
        """Enough phases to stand for all."""
        self.visits = [visit for run in self.runs.values() for visit in run]
        if not self._numbers()[1]:
            self.visits += [visit for kind in self.places for visit in self._run(kind, None)]

    def following(self, phase: Phase) -> list[Visit]:
        """The steps of the phase after one of `runs`."""
        after = self._rules.flow.phase_after(self._rules.charter, phase)
        return self.runs.get(after) or self._run(after.kind, after.number)

    def openings(self) -> dict[str, list[Situation]]:
        """Wherever each window or moment may come."""
        found: dict[str, dict[Situation, None]] = defaultdict(dict)
        found["start"][Situation(attacked=False, lists=frozenset())] = None
        found[DEATH][Situation()] = None
        if self._rules.charter.death.last_words:
            found["last-words"][Situation()] = None
        for visit in self.visits:
            at = visit.at._replace(lists=_filled(visit.at, visit.place))
            for window in visit.place.windows:
                found[window][at] = None
        return {window: list(situations) for window, situations in found.items()}

    def _samples(self) -> list[Phase]:
        flow, charter = self._rules.flow, self._rules.charter
        phases = [flow.first_phase(charter)]
        for _ in range(7):
            phases.append(flow.phase_after(charter, phases[-1]))
        near = {n + more for n in self._numbers()[0] for more in (-2, -1, 0, 1, 2) if n + more > 2}
        later = sorted({*near, 3, 4, LATE, LATE + 1})
        phases += [phase for n in later for phase in (Phase("night", n), Phase("day", n))]
        return list(dict.fromkeys(phases))

    def _numbers(self) -> tuple[list[int], bool]:
        """Those that the phase's number is compared with, and whether they tell all."""
        sources = {v for _, v, kind in walk(self._rules.charter) if kind == "condition" and v}
        parts = (
            p
            for s in sources
            if "number" in fold(str(s))
            for p in parts_of(self._terms.parse(str(s)))
        )
        numbers, plain = set(), True
        for sides in ((p.left, p.right) for p in parts if isinstance(p, Comparison)):
            if any(isinstance(side.of, str) and fold(side.of) == "number" for side in sides):
                named = {side.of for side in sides if isinstance(side.of, int)}
                plain &= bool(named) and all(side.times == 1 for side in sides)
                numbers |= named
        return sorted(numbers)[:_MAX_NUMBERS], plain and len(numbers) <= _MAX_NUMBERS

    def _run(self, kind: str, number: int | None) -> list[Visit]:
        at = Situation(kind, number, frozenset(), False, False if kind == "night" else None)
        visits: dict[Path | None, Visit] = {}
        for place in self.places[kind]:
            outer, only = visits.get(place.parent), place.step.only
            if (place.parent and outer is None) or self._terms.truth(only, at) is False:
                continue
            reached = outer is None or (outer.sure and isinstance(outer.place.step, Steps))
            sure = reached and self._terms.truth(only, at._replace(options=True)) is True
            if place.opaque and not isinstance(place.step, TimedStep):
                at = at._replace(attacked=None, doomed=None)
            visits[place.path] = visit = Visit(place, at, sure)
            at = self._after(visit)
        return list(visits.values())

    def _after(self, visit: Visit) -> Situation:
        step, at = visit.place.step, visit.at._replace(lists=_filled(visit.at, visit.place))
        match step:
            case Actions():
                return at._replace(attacked=None)
            case Resolve() if "attack" in stages_of(self._rules, step):
                return at._replace(attacked=False if visit.sure else at.attacked, doomed=None)
            case Apply() | Eliminate() | FallDue():
                return at._replace(doomed=None)
            case Deaths() | Dawn() if visit.sure:
                return at._replace(doomed=False)
        return at


def stages_of(rules: Rules, step: Resolve) -> tuple[str, ...]:
    known = {step.first, step.last} <= {None, *rules.charter.stages}
    return rules.stages(step.first, step.last) if known else rules.charter.stages


def _filled(at: Situation, place: Place) -> frozenset[str]:
    return frozenset(place.leaves.union(at.lists or ()))


def places_in(kind: str, steps: tuple[PhaseStep, ...]) -> Iterator[Place]:
    found: dict[Path, tuple[PhaseStep, Path | None, list[tuple[Path, str]]]] = {}
    for path, value, named in walk(steps, ("phases", kind)):
        parent = next((path[:n] for n in range(len(path), 2, -1) if path[:n] in found), None)
        if isinstance(value, PhaseStep):
            found[path] = value, parent, []
        elif parent and named == "condition" and isinstance(value, str):
            found[parent][2].append((path, value))
    for path, (step, parent, conditions) in found.items():
        yield Place(path, step, parent, tuple(conditions))
