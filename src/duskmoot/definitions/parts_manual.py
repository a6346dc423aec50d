"""The reference page of what roles are made of, generated from the parts' own source."""

from collections.abc import Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from duskmoot.definitions.lint import is_outline
from duskmoot.documents.field_notes import field_notes
from duskmoot.engine.base.tagged import members
from duskmoot.engine.model.definitions import Ability, Category, Group, Input, Role, Side, Win
from duskmoot.engine.model.parts import Effect, Trait

_SCALARS = {str: "text", int: "number", float: "number", bool: "flag"}
_KINDS = {"role-condition": "condition on roles", "kill": "kind of kill"}


def shared_parts(family: type[Effect] | type[Trait]) -> list[Any]:
    """The parts that any ruleset may use, by tag."""
    found: set[Any] = {part for part in members(family) if not is_outline(part)}
    return sorted(
        (p for p in found if p.__module__.startswith("duskmoot.abilities.")),
        key=lambda part: part.tag,
    )


def parts_reference() -> str:
    return "\n\n".join(_blocks()) + "\n"


def _blocks() -> Iterator[str]:
    yield "# The parts of a role"
    yield (
        "Generated from the source by `duskmoot setup parts`. [Roles without code](roles.md) "
        "explains how they fit together, and the conditions."
    )
    yield "## Definitions"
    for kind in (Role, Ability, Input, Side, Group, Category, Win):
        yield from _section(kind.__name__, kind)
    for family in (Effect, Trait):
        name, key = family.__name__.lower(), family.__struct_config__.tag_field
        yield f"## {family.__name__}s"
        yield f"Write `{{{key}: NAME, …}}`, or the name alone. Every {name} has these fields."
        yield _table(family, ())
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
    if field.default in (None, (), msgspec.NODEFAULT):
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
        return " or ".join(_shape(arg) for arg in args if arg is not NoneType)
    if origin is tuple:
        return f"list of {_shape(args[0])}"
    if origin is dict:
        return f"mapping to {_shape(args[1])}"
    return _SCALARS.get(kind) or str(kind.__name__).removeprefix("Any").lower()
