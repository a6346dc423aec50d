"""Finding what is wrong with a charter before anybody plays by it."""

import re
from collections.abc import Iterator
from functools import cache, partial

from duskmoot.definitions.faults import FaultyDefinitionError
from duskmoot.definitions.modifiers.naming import read_role
from duskmoot.definitions.term_names import term_names
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold, unknown
from duskmoot.engine.base.text import walk
from duskmoot.engine.messages.channels import WHISPERS
from duskmoot.engine.model.definitions import DEATH, Ability, Charter, Input, Role
from duskmoot.engine.model.predicates import UnknownTestError
from duskmoot.engine.model.rules import Rules

_ALL = ("true", "yes", "all", "everybody", "everyone", "anybody", "always")
_NONE = ("false", "no", "none", "nobody", "noone", "never")
_USUAL_SLIPS = dict.fromkeys(_ALL, "anyone") | dict.fromkeys(_NONE, "not anyone")


def faults_in(rules: Rules) -> Iterator[FaultyDefinitionError]:
    if WHISPERS in rules.charter.groups and rules.charter.options.get(WHISPERS, "off") != "off":
        problem = "the option whispers has a channel of this name, so the group needs another"
        yield FaultyDefinitionError(("groups", WHISPERS), problem)
    keyed = cache(partial(_keyed_terms, rules.charter))
    for path, value, kind in walk(rules.charter):
        try:
            for problem in _problems(rules, value, kind):
                yield FaultyDefinitionError(path, problem)
        except UnknownTestError as error:
            yield FaultyDefinitionError(path, _with_what_was_meant(error, keyed()))
        if isinstance(value, Role):
            for problem in _category_problems(rules.charter, value):
                yield FaultyDefinitionError((*path, "categories"), problem)
            for problem in _attribute_problems(rules.charter, value.attributes):
                yield FaultyDefinitionError((*path, "attributes"), problem)


def _problems(rules: Rules, value: object, kind: str | None) -> Iterator[str]:
    charter = rules.charter
    match value:
        case str() if kind is not None:
            yield from _reference_problems(rules, value, kind)
        case Ability(stage=str(stage)) if stage not in (*charter.stages, DEATH):
            yield unknown("stage", stage, charter.stages, listed=True)
        case Input(seats=None, roles=None, words=(), numbers=0):
            yield "an input needs `seats`, `words`, `numbers` or `roles` to choose from"


def _reference_problems(rules: Rules, name: str, kind: str) -> Iterator[str]:
    charter = rules.charter
    known = {
        "role": charter.roles,
        "side": charter.sides,
        "group": charter.groups,
        "modifier": charter.modifiers,
    }.get(kind)
    try:
        if isinstance(known, dict) and name not in known:
            if kind == "role":
                read_role(rules, name)  # It says why, if modifiers do not fit.
            yield unknown(kind, name, known, listed=True)
        elif kind == "condition":
            rules.predicate(name)
        elif kind == "amount":
            rules.measure(name)
        elif kind == "role-condition":
            rules.roles_where(name)
    except UnknownTestError:
        raise
    except DefinitionError as error:
        yield str(error)


def _keyed_terms(charter: Charter) -> dict[str, list[str]]:
    """By the folded name, such as `seer`, the terms that have it, such as `role:seer`."""
    terms: dict[str, list[str]] = {}
    for key, names in term_names(charter).items():
        for name in names:
            terms.setdefault(fold(name), []).append(f"{key}:{name}")
    return terms


def _with_what_was_meant(error: UnknownTestError, keyed: dict[str, list[str]]) -> str:
    name = fold(error.name)
    if name in _USUAL_SLIPS:
        meant = [_USUAL_SLIPS[name]]
    elif phase := re.fullmatch(r"(day|night)(\d+)", name):
        meant = [f"{phase[1]} and number = {phase[2]}"]
    elif not (meant := keyed.get(name, [])):
        return str(error)
    return f"unknown category or test {error.name!r}; did you mean {' or '.join(map(repr, meant))}?"


def _category_problems(charter: Charter, role: Role) -> Iterator[str]:
    for name in role.categories:
        if name not in charter.categories:
            yield unknown("category", name, charter.categories, listed=True)
            continue
        for needed in charter.categories[name].needs:
            if needed not in role.categories:
                yield f"the category {name} needs {needed}"
    for family in dict.fromkeys(c.family for c in charter.categories.values() if c.family):
        kin = [name for name, category in charter.categories.items() if category.family == family]
        if sum(name in role.categories for name in kin) != 1:
            yield f"a role needs exactly one of the categories {', '.join(kin)}"


def _attribute_problems(charter: Charter, attributes: dict[str, str]) -> Iterator[str]:
    for name, value in attributes.items():
        if name not in charter.attributes:
            yield unknown("attribute", name, charter.attributes, listed=True)
        elif value not in charter.attributes[name]:
            yield unknown(name, value, charter.attributes[name], listed=True)
