"""The reference page of what roles and phases are made of, generated from the parts' own source."""

from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from duskmoot.definitions.additions import COURSE
from duskmoot.definitions.families import FAMILIES, shared_parts
from duskmoot.definitions.phases import EDITS
from duskmoot.documents.field_notes import field_notes
from duskmoot.engine.base.tagged import Variant
from duskmoot.engine.model.definitions import (
    Ability,
    Category,
    Charter,
    DeathRule,
    Group,
    Input,
    Judging,
    Modifier,
    Penalty,
    Points,
    Role,
    Side,
    Win,
)
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.steps import PhaseStep
from duskmoot.engine.procedure.polls import TieBreak

_SCALARS = {str: "text", int: "number", float: "number", bool: "flag"}
_KINDS = {"role-condition": "condition on roles", "kill": "kind of kill", "amount": "measure"}


def parts_reference() -> str:
    return "\n\n".join(_blocks()) + "\n"


def _blocks() -> Iterator[str]:
    yield "# The parts of a game"
    yield (
        "Generated from the source by `duskmoot setup parts`. [Roles without code](roles.md) "
        "explains how they fit together, and the conditions."
    )
    yield "## Definitions"
    for kind in (Role, Modifier, Ability, Input, Side, Group, Category, Win):
        yield from _section(kind.__name__, kind)
    yield from _family(Effect)
    yield from _family(Trait)
    yield "## The course of play"
    yield "These stand under `define` in a setup, and at the top of a `ruleset.yaml`."
    yield _table(Charter, tuple(f for f in Charter.__struct_fields__ if f not in COURSE))
    yield "### Edits"
    yield (
        "In a setup, a phase may be a mapping of edits to the ruleset's steps, as in "
        "`day: {change: {vote: {tie: [lot]}}}`. A step goes by its `name`, or else by its kind."
    )
    rows = (f"| `{edit}` | {about} |" for edit, about in EDITS.items())
    yield "\n".join(["| Edit | Meaning |", "|---|---|", *rows])
    yield from _section("Death", DeathRule)
    for judged in (Judging, Penalty, Points):
        yield from _section(judged.__name__, judged)
    yield from _family(PhaseStep)
    yield from _family(TieBreak)


def _family(family: type[Variant]) -> Iterator[str]:
    name, key = FAMILIES[family], family.__struct_config__.tag_field
    yield f"## {name.capitalize()}s"
    common = f" Every {name} has these fields." if family.__struct_fields__ else ""
    yield f"Write `{{{key}: NAME, …}}`, or the name alone.{common}"
    yield from filter(None, [_table(family, ())])
    for part in shared_parts(family):
        stage = f" Stage: `{part.stage}`." if family is Effect else ""
        yield from _section(f"`{part.tag}`", part, family.__struct_fields__, stage)


def _section(
    title: str, kind: type[Struct], omitted: tuple[str, ...] = (), more: str = ""
) -> Iterator[str]:
    yield f"### {title}"
    yield from filter(
        None, [" ".join(f"{kind.__doc__ or ''}{more}".split()), _table(kind, omitted)]
    )


def _table(kind: type[Struct], omitted: tuple[str, ...]) -> str:
    notes = field_notes(kind)
    rows = [
        f"| `{f.encode_name}` | {_shape(f.type)} | {_default(f)} | {notes.get(f.name, '')} |"
        for f in structs.fields(kind)
        if f.name not in omitted
    ]
    heading = ["| Field | Takes | Default | Meaning |", "|---|---|---|---|"]
    return "\n".join([*heading, *rows]) if rows else ""


def _default(field: structs.FieldInfo) -> str:
    if field.required:
        return "required"
    if field.default in (None, (), msgspec.NODEFAULT, DeathRule()):
        return ""
    return (
        f"`{msgspec.json.encode(field.default).decode().replace(chr(34), '').replace(':', ': ')}`"
    )


def _shape(kind: Any) -> str:
    origin, args = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return str(_KINDS.get(args[1].kind, args[1].kind))
    if origin is Literal:
        return ", ".join(f"`{choice}`" for choice in args)
    if origin in (Union, UnionType):
        return " or ".join(dict.fromkeys(_shape(arg) for arg in args if arg is not NoneType))
    if origin is tuple:
        return f"list of {_shape(args[0])}"
    if origin is dict:
        return f"mapping to {_shape(args[1])}"
    if hasattr(kind, "family"):
        return FAMILIES[kind.family]
    return _SCALARS.get(kind) or str(kind.__name__).removesuffix("Rule").lower()
