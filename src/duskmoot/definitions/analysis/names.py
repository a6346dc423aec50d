"""Names that stand for nothing, or that hide another."""

from collections.abc import Callable, Iterable, Iterator

from duskmoot.definitions.analysis.survey import Finding, Survey, advice
from duskmoot.definitions.families import is_shared
from duskmoot.engine.base.spelling import fold, lookup, unknown
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.definitions import Ability, Charter
from duskmoot.engine.model.predicates import KEYS, TESTS
from duskmoot.engine.procedure.timed import TimedStep


def misnomers(survey: Survey) -> Iterator[Finding]:
    yield from _shadows(survey)
    abilities = [value for _, value, _ in survey.everything if isinstance(value, Ability)]
    limited = [ability.name for ability in abilities if ability.uses is not None]
    for path, condition in survey.conditions:
        for name in survey.terms.named(condition, "usable"):
            if name not in (windows := {*survey.rules.windows, *survey.openings}):
                yield Finding(path, unknown("window", name, sorted(windows), listed=True), True)
        for name in survey.terms.named(condition, "unspent"):
            if name in limited:
                continue
            message = unknown("ability", name, limited, listed=True)
            if any(ability.name == name for ability in abilities):
                message = f"`unspent:{name}` always holds, since {name!r} has no `uses`"
            yield Finding(path, message, grave=True)


def unworded(charter: Charter, knows: Callable[[str], bool]) -> Iterator[Finding]:
    for path, step, _ in walk(charter.phases, ("phases",)):
        title = step.title if isinstance(step, TimedStep) and is_shared(type(step)) else None
        if title and not knows(key := f"step-{title}"):
            message = f"the title {title!r} has no words; add `{key}: …` under `wording`"
            yield Finding((*path, "title"), message)


def unsaid(
    charter: Charter, keys: Iterable[str], knows: Callable[[str], bool]
) -> Iterator[Finding]:
    """A setup's `wording` for a step or an ability that there is not."""
    if not keys:
        return
    parts = [value for _, value, _ in walk(charter)]
    names = {
        "step": {part.title for part in parts if isinstance(part, TimedStep) and part.title},
        "ability": {part.name for part in parts if isinstance(part, Ability)},
    }
    for key in keys:
        kind, _, name = key.partition("-")
        if kind not in names or knows(key):
            continue
        # A message may have flavours, whose keys go on from its own.
        if not any(f"{name}-".startswith(f"{known}-") for known in names[kind]):
            lacking = "no step has the `title`" if kind == "step" else "no ability has the `name`"
            message = f"`{key}` is never shown, since {lacking} {name!r}{advice(name, names[kind])}"
            yield Finding(("wording", key), message)


def _shadows(survey: Survey) -> Iterator[Finding]:
    """Each of these takes precedence over those before it."""
    charter = survey.charter
    flags = [name for name, value in charter.options.items() if isinstance(value, bool)]
    taken = {fold(name): f"the option {name!r}" for name in flags}
    taken |= {fold(name): f"the test {name!r}" for name in (*TESTS, *survey.rules.flow.tests)}
    for section, what in (("conditions", "condition"), ("categories", "category")):
        for name in getattr(charter, section):
            if fold(name) in taken:
                message = (
                    f"in conditions, the {what} {name!r} hides {taken[fold(name)]}; rename one"
                )
                yield Finding((section, name), message, grave=section == "conditions")
                if hidden := lookup(name, charter.conditions if what == "category" else ()):
                    yield Finding(("conditions", hidden), message)
            taken[fold(name)] = f"the {what} {name!r}"
    for name in charter.attributes:
        if fold(name) in KEYS:
            message = (
                f"no condition can ask for the attribute {name!r}, as `{fold(name)}:` is taken"
            )
            yield Finding(("attributes", name), message)
