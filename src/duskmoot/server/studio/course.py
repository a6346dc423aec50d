"""A charter's phases as the Studio draws them. Nothing here knows any one kind of step."""

from collections.abc import Iterator
from inspect import getdoc

import msgspec
from msgspec import Struct, structs

from duskmoot.engine.model.predicates import always, never
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.procedure.polls import TieBreak
from duskmoot.engine.procedure.timed import TimedStep
from duskmoot.protocol.studio import Branch, Course, CoursePhase, CourseStep

_HEADING = ("only", "name")
"""The fields that a `CourseStep` has a place of its own for."""


def course_of(rules: Rules) -> Course:
    charter = rules.charter
    first = rules.flow.first_phase(charter)
    phases = []
    for kind in (first.kind, rules.flow.phase_after(charter, first).kind):
        steps = charter.phases.get(kind)
        drawn = None if steps is None else tuple(_drawn(rules, step) for step in steps)
        phases.append(CoursePhase(kind, drawn))
    death = {field.encode_name: _written(value) for field, value in _given(charter.death)}
    return Course(first, tuple(phases), death)


def _drawn(rules: Rules, step: PhaseStep | TieBreak) -> CourseStep:
    test = always if step.only is None else rules.holds[step.only]
    settings, branches = {}, []
    for field, value in _given(step):
        if isinstance(value, tuple) and value and isinstance(value[0], PhaseStep | TieBreak):
            inner = tuple(_drawn(rules, each) for each in value)
            branches.append(Branch(field.encode_name, inner))
        elif field.name not in _HEADING:
            settings[field.encode_name] = _written(value)
    return CourseStep(
        kind=step.tag,
        name=step.known_as() if isinstance(step, PhaseStep) else None,
        about=_summary(type(step)),
        timed=isinstance(step, TimedStep),
        condition=step.only,
        off=test is never,
        settings=settings,
        branches=tuple(branches),
    )


def _summary(kind: type) -> str:
    """Its own, since a docstring that it inherits would describe some other step."""
    own = getdoc(kind) if kind.__doc__ else None
    return " ".join((own or "").partition("\n\n")[0].split())


def _given(definition: Struct) -> Iterator[tuple[structs.FieldInfo, object]]:
    """The fields that differ from their defaults."""
    for field in structs.fields(definition):
        if (value := getattr(definition, field.name)) != field.default:
            yield field, value


def _written(value: object) -> str:
    """Much as in a setup file."""
    match msgspec.to_builtins(value):
        case dict() as fields:
            return "{" + ", ".join(f"{k}: {_written(v)}" for k, v in fields.items()) + "}"
        case list() | tuple() as items:
            return "[" + ", ".join(map(_written, items)) + "]"
        case str() as text:
            return text
        case plain:
            return msgspec.json.encode(plain).decode()
