"""The names that a ruleset gives a setup file to use, for the editor's completion."""

from collections.abc import Iterable, Iterator

from duskmoot.definitions.analysis.course import places_in
from duskmoot.definitions.families import is_shared
from duskmoot.definitions.lint import MOMENTS
from duskmoot.definitions.term_names import term_names
from duskmoot.engine.model.predicates import Vocabulary
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.protocol.studio import CourseStep, Glossary
from duskmoot.rulesets import RULESETS
from duskmoot.server.studio.course import course_of

_FLAG = ("true", "false")


def glossary_of(rules: Rules) -> Glossary:
    charter, flow = rules.charter, rules.flow
    names: dict[str, Iterable[str]] = {
        **term_names(charter),
        "modifier": charter.modifiers,
        "category": charter.categories,
        "stage": charter.stages,
        "window": (*MOMENTS, *sorted(rules.windows)),
        "condition": Vocabulary(charter, flow.tests, flow.measures).words(),
    }
    for phase in course_of(rules).phases:
        names[f"{phase.kind}-step"] = _step_names(phase.steps or ())
    for kind, steps in charter.phases.items():
        for _, step, _, _ in places_in(kind, steps):
            # A ruleset's own step has the fields of the general one that it is built on.
            bases = (base for base in type(step).__mro__ if issubclass(base, PhaseStep))
            general = next(filter(is_shared, bases))
            names[f"{kind}-step/{step.known_as()}"] = (general.tag,)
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
