"""The names that a ruleset gives a setup file to use, for the editor's completion."""

from collections.abc import Iterable, Iterator

from duskmoot.definitions.analysis.course import places_in
from duskmoot.engine.model.predicates import Vocabulary
from duskmoot.engine.model.rules import Rules
from duskmoot.protocol.studio import CourseStep, Glossary
from duskmoot.rulesets import RULESETS
from duskmoot.server.studio.course import course_of

_FLAG = ("true", "false")


def glossary_of(rules: Rules) -> Glossary:
    charter, flow = rules.charter, rules.flow
    names: dict[str, Iterable[str]] = {
        "role": charter.roles,
        "modifier": charter.modifiers,
        "side": charter.sides,
        "group": charter.groups,
        "category": charter.categories,
        "stage": charter.stages,
        "chosen": sorted(
            name
            for kind, steps in charter.phases.items()
            for place in places_in(kind, steps)
            for name in place.leaves
        ),
        "condition": Vocabulary(charter, flow.tests, flow.measures).words(),
    }
    for phase in course_of(rules).phases:
        names[f"{phase.kind}-step"] = _step_names(phase.steps or ())
    options = {
        name: tuple(map(str, _FLAG if isinstance(option.default, bool) else option.choices))
        for name, option in RULESETS[charter.ruleset].options.items()
    }
    return Glossary({kind: tuple(dict.fromkeys(each)) for kind, each in names.items()}, options)


def _step_names(steps: tuple[CourseStep, ...]) -> Iterator[str]:
    """As edits find them, which is not within a tie-break."""
    for step in steps:
        yield step.name or step.kind
        for branch in step.branches:
            if branch.field != "tie":
                yield from _step_names(branch.steps)
