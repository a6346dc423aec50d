"""The JSON Schema of a setup file, for editors. Its definitions come from the engine's types."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import structs

from duskmoot.definitions.additions import COURSE, FLAGS
from duskmoot.definitions.families import FAMILIES, shared_parts
from duskmoot.definitions.layers import LISTS
from duskmoot.definitions.phases import EDITS
from duskmoot.documents.field_notes import field_notes
from duskmoot.engine.base.tagged import Variant, members
from duskmoot.engine.base.text import named_fields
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
from duskmoot.engine.model.steps import PhaseStep, Step
from duskmoot.engine.procedure.polls import TieBreak
from duskmoot.setups.files.casts import MAX_DRAWS
from duskmoot.setups.files.guidelines import Guideline
from duskmoot.setups.files.reading import VERSION
from duskmoot.setups.files.suitability import MAX_MINUTES, VENUES
from duskmoot.setups.language.casts import LAYERS
from duskmoot.setups.language.entries import MAX_COUNT

Schema = dict[str, Any]

_NAME = r"[^\s#/(),-][^#/(),]*"
_BODY = rf"(#\s*{_NAME}|{_NAME}(/\s*{_NAME})*)"
_TEXT: Schema = {"type": "string"}
_FLAG: Schema = {"type": "boolean"}
_NAMES: Schema = {"type": "array", "items": _TEXT}
_PLAYERS: Schema = {"type": "integer", "minimum": 1, "maximum": MAX_COUNT}
_WEIGHT: Schema = {"type": "number", "minimum": 0}
_SHARE: Schema = {"anyOf": [_WEIGHT, _TEXT | {"pattern": r"^[\d.]+(%|/\d+)?$"}]}
_SPAN = r"\d+(\+|-\d+)?"
_OPTION: Schema = {"type": "string", "pattern": r"^\$\w+$"}
_NOTES = {
    "standalone": "It is a game of its own, with none of the ruleset's roles, sides and wins.",
    "name": "What players read.",
    "about": "The text on its card.",
    "like": "The role whose fields it takes, where it gives none of its own.",
    "add": "What it has besides all that it takes from that role.",
    "change": "For each ability of that role, the fields that differ.",
}
"""For the keys that are resolved before any struct is made."""


def json_schema() -> Schema:
    """It describes a file as it is best written; the reader forgives more.

    A field's `x-names` says what its text names, such as `condition` or `role`.
    """
    components = _components()
    define = _definitions(components.pop("Charter"))
    keys = {
        "$schema": (_TEXT, "Where this schema is."),
        "version": ({"const": VERSION}, "The version of the format."),
        "name": (_TEXT, "What lobbies call the setup."),
        "description": (_TEXT, "A sentence about it."),
        "ruleset": (_TEXT, "A built-in ruleset such as mafia, or a plug-in's."),
        "weight": (_WEIGHT | {"type": ["number", "null"]}, "Its chance of being the surprise."),
        "min_players": (_PLAYERS, "By default, the lowest row."),
        "max_players": (_PLAYERS, "By default, the ruleset's largest table."),
        "options": (_each({"type": ["string", "number", "boolean"]}), "Host options."),
        "imported": (_FLAG, "It was converted from Ephemeral Space's files."),
        "plain": (_NAMES, "The imported identities that have no ability at a table."),
        "define": (define, "Roles, sides, groups, wins and a course of play of its own."),
        "default": (_TEXT | {"pattern": rf"^\s*{_BODY}$"}, "The entry for the remaining seats."),
        "secret_cast": (_FLAG, "Players learn only which roles might be in play."),
        "sets": (_each(_set()), "What entries such as #Power draw from."),
        "eligible": (_each(_TEXT), "For a secondary role, the main roles that may hold it."),
        "apart": (_list(_NAMES), "Secondary roles that are never dealt to one player."),
        "assignable": (_TEXT, "The roles whose holders may be dealt an assignment."),
        "guidelines": (_each({"anyOf": [_ref("Guideline"), {"enum": ["off", False]}]}), "Advice."),
        "suits": (_suits(), "Where it is best played, and how long it takes."),
        "roles": (_ref("Rows"), "Cumulative rows of entries, by number of players."),
        "secondary": (_ref("Rows"), "Rows of roles that are dealt on top of the main ones."),
        "assignments": (_ref("Rows"), "Rows of assignments, dealt apart from the roles."),
        "casts": (_casts(), "Whole casts, of which one is drawn and added to the rows."),
        "letters": (_each(_letter()), "What is drawn and counted, with a row for each count."),
        "draws": (_PLAYERS | {"maximum": MAX_DRAWS}, "How many letters are drawn."),
        "dealer": ({"type": ["string", "object"]}, "A dealer written in Python, in place of rows."),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Duskmoot setup",
        **_record({key: shape | {"description": about} for key, (shape, about) in keys.items()}),
        "required": ["ruleset"],
        "oneOf": [
            {"anyOf": [{"required": [key]} for key in ("roles", "casts", "letters")]},
            {"required": ["dealer"]},
        ],
        "$defs": components | {"Rows": _rows()},
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _each(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _record(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _entries() -> Schema:
    entry = _TEXT | {"pattern": rf"^\s*(-\s*)?{_BODY}(\(\s*0*([1-9]\d{{0,2}}|1000)\s*\))?\s*$"}
    return _list(entry)


def _rows() -> Schema:
    return _each(_entries()) | {"propertyNames": {"pattern": r"^0*([1-9]\d{0,2}|1000)$"}}


def _addition(others: Schema) -> Schema:
    return {"anyOf": [_entries(), _record(dict.fromkeys(LAYERS, _entries()) | others)]}


def _casts() -> Schema:
    players = {"anyOf": [_PLAYERS, _TEXT | {"pattern": rf"^{_SPAN}$"}]}
    cast = _addition({"weight": _SHARE, "players": players})
    return {"anyOf": [_each(cast), _list(cast)]}


def _letter() -> Schema:
    keys = {"pattern": rf"^({_SPAN}|odd|even|weight)$"}
    return _each(_addition({})) | {"properties": {"weight": _SHARE}, "propertyNames": keys}


def _suits() -> Schema:
    length = {"type": "integer", "minimum": 1, "maximum": MAX_MINUTES}
    return _record({"venues": _list({"enum": list(VENUES)}), "minutes": _each(length)})


def _set() -> Schema:
    settings = {"parent": {"anyOf": [_TEXT, _NAMES]}, "pool": _FLAG, "abstract": _FLAG}
    selection = {"where": _TEXT, "side": _TEXT, "organization": _TEXT, "secondary": _FLAG}
    listed = _each(_WEIGHT) | {"properties": settings | selection}
    return {"anyOf": [_NAMES, listed, {"type": "object", "required": ["provider"]}]}


def _definitions(charter: Schema) -> Schema:
    named = {"roles": "Role", "sides": "Side", "groups": "Group", "categories": "Category"}
    named["modifiers"] = "Modifier"
    shapes = (
        {section: _each(_ref(kind)) for section, kind in named.items()}
        | {"wins": _list(_ref("Win")), "attributes": _each(_NAMES)}
        | dict.fromkeys(FLAGS, _FLAG)
        | dict.fromkeys(("assignments", "wording"), _each(_TEXT))
        | dict.fromkeys(("waking", "stages", "contested"), _NAMES)
        | {section: charter["properties"][section] for section in COURSE}
        | {"phases": _record(dict.fromkeys(("night", "day"), _ref("Phase")))}
    )
    return _record(_noted(shapes, field_notes(Charter) | _NOTES))


def _noted(shapes: Schema, notes: Mapping[str, str]) -> Schema:
    return {k: v | {"description": notes[k]} if k in notes else v for k, v in shapes.items()}


def _components() -> dict[str, Schema]:
    shared = {family: shared_parts(family) for family in FAMILIES}
    kinds: list[Any] = [Charter, Role, Ability, Input, Side, Group, Category, Win, DeathRule]
    kinds += [Judging, Modifier, Penalty, Points]
    kinds += [Guideline, *(part for parts in shared.values() for part in parts)]
    found, components = msgspec.json.schema_components(
        kinds, schema_hook=lambda marker: _ref(vars(marker)["family"].__name__)
    )
    refs = dict(zip(kinds, found, strict=True))
    own = {kind: components[ref["$ref"].rpartition("/")[2]] for kind, ref in refs.items()}
    for kind, component in own.items():
        component["properties"] |= _fields(kind, component["properties"])
    for family, parts in shared.items():
        components[family.__name__] = _family(family, {part: refs[part] for part in parts})
    own[Modifier]["properties"] |= _noted({"about": _TEXT}, _NOTES)
    for kind in (Role, Side, Group, Modifier):
        own[kind]["properties"] |= _noted({"name": _TEXT}, _NOTES)
    role = own[Role]
    lists = {key: role["properties"][key] for key in LISTS}
    derived = {"like": _TEXT, "about": _TEXT, "add": _record(lists)}
    derived["change"] = _each(_record(own[Ability]["properties"]))
    role["properties"] |= _noted(derived, _NOTES)
    role |= {"required": [], "anyOf": [{"required": [k]} for k in ("side", "like", "categories")]}
    return components | {"Phase": _phase([own[step]["properties"] for step in shared[PhaseStep]])}


def _fields(kind: type[msgspec.Struct], shapes: Schema) -> Schema:
    """Each with its note, and with the other ways in which it may be written."""
    notes, named, fields = field_notes(kind), dict(named_fields(kind)), {}
    for name, key in zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True):
        shape = shapes[key]
        forms = [shape]
        if any(word in str(shape) for word in ("integer", "number", "boolean", "enum")):
            forms.append(_OPTION)
        if issubclass(kind, PhaseStep | TieBreak) and "items" in shape:
            forms.append(shape["items"])
        fields[key] = {"anyOf": forms} if forms[1:] else dict(shape)
        if name in notes:
            fields[key]["description"] = notes[name]
        if named[name]:
            fields[key]["x-names"] = named[name]
    return fields


def _phase(steps: list[Schema]) -> Schema:
    """A list of steps, or edits to the ruleset's."""
    shapes: dict[str, list[Schema]] = {}
    for fields in steps:
        for key, shape in fields.items():
            if shape not in shapes.setdefault(key, []):
                shapes[key].append(shape)
    changed = _record({k: {"anyOf": s} if s[1:] else s[0] for k, s in shapes.items()})
    some = {"anyOf": [_list(_ref("PhaseStep")), _ref("PhaseStep")]}
    edits = dict.fromkeys(EDITS, _each(some))
    # A ruleset's own steps have fields of their own.
    edits["change"] = _each(changed | {"additionalProperties": True})
    edits["remove"] = {"anyOf": [_NAMES, _TEXT]}
    return {"anyOf": [_list(_ref("PhaseStep")), _record(_noted(edits, EDITS))]}


def _family(family: type[Variant], parts: Mapping[Any, Schema]) -> Schema:
    """A shared part with its own fields, or the part of a ruleset or plug-in with any."""
    key, tags = str(family.__struct_config__.tag_field), [part.tag for part in parts]
    kin = members(Step if family is PhaseStep else family)
    inner = {member.tag for member in kin if member.__module__.startswith("duskmoot.engine.")}
    other = _TEXT | {"pattern": "-", "not": {"enum": sorted({*tags, *inner})}}
    foreign = {"type": "object", "required": [key], "properties": {key: other}}
    bare = [part.tag for part in parts if not any(f.required for f in structs.fields(part))]
    return {"anyOf": [{"enum": bare}, _OPTION, other, foreign, *parts.values()]}
