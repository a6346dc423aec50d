"""The limits on a course of play, which keep a day, a command and the stored state small."""

from collections.abc import Iterator
from contextlib import suppress

from duskmoot.definitions.analysis.course import Place, places_in
from duskmoot.definitions.analysis.terms import parts_of
from duskmoot.definitions.faults import FaultyDefinitionError
from duskmoot.definitions.phases import MAX_STEPS
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.tagged import encode
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.conditions import Comparison, expanded, parse
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.procedure.polls import PollStep
from duskmoot.engine.procedure.speeches import Speeches

MAX_NESTING = 5
MAX_TIE_BREAKS = 8
MAX_TURNS = 40
"""For each player in one phase."""
MAX_COUNTS = 100
"""In the conditions of one phase. Each may be taken once for every voter and candidate."""
MAX_NAME = 60
MAX_PHASE_BYTES = 20_000
"""A phase is queued in the state, and a round of speeches once for each turn."""
MAX_BORROWED_TERMS = 20_000
"""What the named conditions come to, counted once for each use."""


def excesses(charter: Charter, base: Charter) -> Iterator[FaultyDefinitionError]:
    for kind, steps in charter.phases.items():
        if steps != base.phases.get(kind):
            places = list(places_in(kind, steps))
            yield from _of_phase(kind, places, len(encode(steps)), _counts(charter, places))
            yield from _of_steps(places)
    if charter.conditions != base.conditions:
        yield from _of_conditions(charter)


def _of_phase(
    kind: str, places: list[Place], size: int, counts: int
) -> Iterator[FaultyDefinitionError]:
    rounds = [place.step for place in places if isinstance(place.step, Speeches)]
    size += sum(len(encode(step)) * step.rounds for step in rounds)
    if len(places) > MAX_STEPS:
        problem = f"a phase may have at most {MAX_STEPS} steps"
    elif sum(step.rounds for step in rounds) > MAX_TURNS:
        problem = f"a phase may have at most {MAX_TURNS} rounds of speeches"
    elif counts > MAX_COUNTS:
        problem = f"the conditions of a phase may hold at most {MAX_COUNTS} counts"
    elif size > MAX_PHASE_BYTES:
        problem = "this phase is too long; give its longest conditions names under `conditions`"
    else:
        return
    yield FaultyDefinitionError(("phases", kind), problem)


def _counts(charter: Charter, places: list[Place]) -> int:
    counts = 0
    for _, source in (condition for place in places for condition in place.conditions):
        with suppress(DefinitionError):  # The other checks report it.
            parts = parts_of(expanded(parse(source), charter.conditions))
            amounts = (a for p in parts if isinstance(p, Comparison) for a in (p.left, p.right))
            counts += sum(not isinstance(amount.of, int | str) for amount in amounts)
    return counts


def _of_steps(places: list[Place]) -> Iterator[FaultyDefinitionError]:
    depths: dict[object, int] = {None: 0}
    for place in places:
        path, step = place.path, place.step
        depths[path] = depths[place.parent] + 1
        if depths[path] == MAX_NESTING + 1:
            yield FaultyDefinitionError(path, f"steps may be nested at most {MAX_NESTING} deep")
        names = [getattr(step, "name", None), getattr(step, "title", None), *place.windows]
        if any(len(name or "") > MAX_NAME for name in (*names, *place.fills.values())):
            yield FaultyDefinitionError(path, f"a name may have at most {MAX_NAME} characters")
        if isinstance(step, PollStep) and len(step.tie) > MAX_TIE_BREAKS:
            problem = f"a poll may have at most {MAX_TIE_BREAKS} tie-breaks"
            yield FaultyDefinitionError((*path, "tie"), problem)
        if isinstance(step, PollStep) and "tie" in path:
            problem = "a poll cannot be held inside a tie-break, whose tie it would replace"
            yield FaultyDefinitionError(path, problem)


def _of_conditions(charter: Charter) -> Iterator[FaultyDefinitionError]:
    borrowed = 0
    for path, value, kind in walk(charter):
        if kind == "condition" and isinstance(value, str):
            try:
                whole = expanded(parse(value), charter.conditions)
            except DefinitionError as error:
                yield FaultyDefinitionError(path, str(error))
                continue
            borrowed += len([*parts_of(whole)]) - len([*parts_of(parse(value))])
            if borrowed > MAX_BORROWED_TERMS:
                problem = f"written out, the named conditions pass {MAX_BORROWED_TERMS:,} terms"
                yield FaultyDefinitionError(path, problem)
                return
