"""Why each thing did or did not happen, read from the recorded outcomes.

An explanation starts from one outcome and follows its cause back: to whatever moved the action
behind it, the rolls that it made, and the attempts to stop it that came to nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.causes import Deed
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import (
    Attempted,
    Changed,
    Failed,
    Killed,
    Marked,
    Outcome,
    Redirected,
    Returned,
    Rolled,
    Survived,
)
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import Charter
from duskmoot.records.clauses import Caused, clause, in_vain, sentence
from duskmoot.records.purposes import Purposes

MAX_CLAUSES = 6
"""What does not fit in a sentence gets a sentence of its own."""
_MAX_LEADS = 12
"""How many outcomes of one kind are looked at, so that no imported game takes quadratic time."""

Topic = Literal["death", "survival", "change", "failure", "diversion", "other"]

# The weightiest outcomes go first, so that lesser ones are told as their reasons.
_TOPICS: dict[type[Outcome], Topic] = {
    Killed: "death",
    Survived: "survival",
    Changed: "change",
    Failed: "failure",
    Marked: "other",
    Redirected: "diversion",
    Rolled: "other",
}
_WEIGHTY = (Killed, Survived, Changed)


class Explanation(Struct, frozen=True):
    topic: Topic
    text: Text
    events: tuple[int, ...]
    """Where in the game's log the outcomes that it tells of are. The first is its subject."""


class ExplainedPhase(Struct, frozen=True):
    phase: Phase
    explanations: tuple[Explanation, ...]


def explain(events: Sequence[Event], charter: Charter) -> list[ExplainedPhase]:
    """The phases that have something to explain. `events` are all of a game's, from its start."""
    found = sorted(_Inquiry(events, Purposes(charter)).findings(), key=lambda one: one.events[0])
    phases = groupby(found, lambda one: events[one.events[0]].phase)
    return [ExplainedPhase(phase, tuple(explanations)) for phase, explanations in phases]


class _Inquiry:
    def __init__(self, events: Sequence[Event], purposes: Purposes) -> None:
        self._events = events
        self._purposes = purposes
        self._facts = {
            at: event.fact
            for at, event in enumerate(events)
            if isinstance(event.fact, Caused) and not _is_foregone(event.fact)
        }
        phases = dict.fromkeys(event.phase for event in events)
        self._previous = {later: earlier for earlier, later in pairwise(phases)}
        self._attempts: dict[int, int] = {}
        self._course: dict[int, list[int]] = defaultdict(list)
        """By deed: its rolls, its redirections and its failure."""
        self._setbacks: dict[tuple[Phase, int], list[int]] = defaultdict(list)
        """By the seat aimed at: the deeds that failed, or went elsewhere."""
        self._marks: dict[tuple[int, str], list[int]] = defaultdict(list)
        self._guards: dict[tuple[Phase, int], list[int]] = defaultdict(list)
        self._left_marks: set[int] = set()
        """The deeds that left one."""
        self._overkills: set[int] = set()
        self._told: set[int] = set()
        self._cited: set[tuple[Phase, int]] = set()
        self._index()

    def _index(self) -> None:
        dead: set[int] = set()
        for at, event in enumerate(self._events):
            match fact := event.fact:
                case Attempted():
                    self._attempts[fact.deed.id] = at
                case Failed() | Redirected() | Rolled() if at in self._facts:
                    self._course[fact.deed.id].append(at)
                    for seat in _missed(fact):
                        self._setbacks[event.phase, seat].append(at)
                case Marked():
                    self._marks[fact.seat, fact.mark].append(at)
                    if fact.cause.deed is not None:
                        self._left_marks.add(fact.cause.deed.id)
                    if self._is_guard(fact):
                        self._guards[event.phase, fact.seat].append(at)
                case Killed() if fact.seat in dead:
                    self._overkills.add(at)
                case Killed():
                    dead.add(fact.seat)
                case Returned():
                    dead.discard(fact.seat)

    def findings(self) -> Iterator[Explanation]:
        for kind, topic in _TOPICS.items():
            # Latest first, since an outcome's reasons come before it.
            for at, fact in reversed(self._facts.items()):
                if isinstance(fact, kind) and self._is_news(at, fact):
                    yield self._explanation(at, topic)
        for at, event in enumerate(self._events):
            if isinstance(event.fact, Outcome) and not isinstance(event.fact, Caused | Attempted):
                yield Explanation("other", event.fact.text(), (at,))

    def _is_news(self, at: int, fact: Caused) -> bool:
        if isinstance(fact, Marked) and (deed := fact.cause.deed):
            cited = (self._events[at].phase, deed.id) in self._cited
            # Blocks, and marks that do no harm, are told only where they make a difference.
            idle = self._purposes.hinders(deed.ability) or not self._purposes.is_burden(fact.mark)
            return not (cited or idle or at in self._told)
        return isinstance(fact, _WEIGHTY) or at not in self._told

    def _is_guard(self, fact: Marked) -> bool:
        return fact.cause.deed is not None and self._purposes.protects(fact.cause.deed.ability)

    def _explanation(self, subject: int, topic: Topic) -> Explanation:
        chain = list(islice(self._chain(subject, set()), MAX_CLAUSES))
        self._told.update(chain)
        for at in chain:
            if not isinstance(self._facts[at], Marked) and (deed := self._facts[at].cause.deed):
                self._cited.add((self._events[at].phase, deed.id))
        text = sentence([self._clause(at, subject) for at in chain])
        return Explanation(topic, text, tuple(chain))

    def _clause(self, at: int, subject: int) -> Text:
        fact, main = self._facts[at], self._facts[subject]
        guards = isinstance(fact, Marked) and self._is_guard(fact)
        if guards and fact.cause.deed and isinstance(main, Killed):
            return in_vain(fact.cause.deed, main)
        if (deed := fact.cause.deed) and deed.targets == (deed.actor,):
            fact = replace(fact, cause=replace(fact.cause, deed=self._as_chosen(deed)))
        return clause(fact, self._purposes, "why-overkill" if at in self._overkills else None)

    def _as_chosen(self, deed: Deed) -> Deed:
        """An effect that falls on its user later is recorded as aimed at them."""
        attempt = self._events[self._attempts[deed.id]].fact if deed.id in self._attempts else None
        moved = self._detours(deed, len(self._events))
        return attempt.deed if isinstance(attempt, Attempted) and not moved else deed

    def _chain(self, at: int, seen: set[int]) -> Iterator[int]:
        if at not in seen:
            seen.add(at)
            yield at
            for lead in self._leads(at):
                yield from self._chain(lead, seen)

    def _leads(self, at: int) -> Iterator[int]:
        """The outcomes that bear on this one."""
        fact, phase = self._facts[at], self._events[at].phase
        if isinstance(fact, Rolled) or (isinstance(fact, Marked) and self._is_guard(fact)):
            return
        if isinstance(fact, Failed | Redirected):
            yield from self._detours(fact.deed, at)
        if fact.cause.deed is not None:
            yield from self._story(fact.cause.deed, at)
        if isinstance(fact, Survived) and fact.threat.deed is not None:
            yield from self._detours(fact.threat.deed, at)
        if isinstance(fact, Killed) and at not in self._overkills:
            phase = self._struck_in(fact, phase)
            yield from self._missed_by(phase, fact.seat, self._purposes.protects)
            yield from (g for g in self._guards[phase, fact.seat][:_MAX_LEADS] if g < at)

    def _struck_in(self, death: Killed, phase: Phase) -> Phase:
        """A kill may wait for dawn once it has met the defences. A delayed one meets them later."""
        deed = death.cause.deed
        if deed is None or deed.id not in self._attempts or deed.id in self._left_marks:
            return phase
        tried = self._events[self._attempts[deed.id]].phase
        return tried if self._previous.get(phase) == tried else phase

    def _story(self, deed: Deed, before: int) -> Iterator[int]:
        """How a deed came to take effect."""
        for at in self._course[deed.id][:_MAX_LEADS]:
            if at < before and not isinstance(self._facts[at], Failed):
                yield at
        if self._purposes.is_reaction(deed.ability):
            given = self._marks[deed.actor, deed.ability][-_MAX_LEADS:]
            yield from [at for at in given if at < before][-1:]
        elif deed.id in self._attempts:
            phase = self._events[self._attempts[deed.id]].phase
            yield from self._missed_by(phase, deed.actor, self._purposes.hinders)

    def _detours(self, deed: Deed, before: int) -> list[int]:
        course = self._course[deed.id][:_MAX_LEADS]
        return [at for at in course if at < before and isinstance(self._facts[at], Redirected)]

    def _missed_by(self, phase: Phase, seat: int, matters: Callable[[str], bool]) -> Iterator[int]:
        for at in self._setbacks[phase, seat][:_MAX_LEADS]:
            fact = self._facts[at]
            if isinstance(fact, Failed | Redirected) and matters(fact.deed.ability):
                yield at


def _is_foregone(fact: Caused) -> bool:
    """A roll that could go only one way."""
    roll = fact.cause.roll
    return isinstance(fact, Rolled) and roll is not None and not 0 < roll.percent < 100


def _missed(fact: Failed | Redirected | Rolled) -> list[int]:
    """The seats that a deed was aimed at and did not reach."""
    if isinstance(fact, Rolled):
        return []
    reached = fact.targets if isinstance(fact, Redirected) else ()
    return [seat for seat in fact.deed.targets if seat not in reached]
