"""The JSON Schema of a setup file, for editors. Its definitions come from the engine's types."""

from collections.abc import Iterable
from typing import Any

import msgspec

from duskmoot.definitions.layers import LISTS
from duskmoot.definitions.parts_manual import shared_parts
from duskmoot.engine.base.tagged import Variant
from duskmoot.engine.model.definitions import Category, Group, Role, Side, Win
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.setups.files.guidelines import Guideline
from duskmoot.setups.files.reading import VERSION
from duskmoot.setups.language.entries import MAX_COUNT

Schema = dict[str, Any]

_NAME = r"[^\s#/(),-][^#/(),]*"
_BODY = rf"(#\s*{_NAME}|{_NAME}(/\s*{_NAME})*)"
_TEXT: Schema = {"type": "string"}
_FLAG: Schema = {"type": "boolean"}
_NAMES: Schema = {"type": "array", "items": _TEXT}
_PLAYERS: Schema = {"type": "integer", "minimum": 1, "maximum": MAX_COUNT}
_WEIGHT: Schema = {"type": "number", "minimum": 0}
_OPTION: Schema = {"type": "string", "pattern": r"^\$\w+$"}


def json_schema() -> Schema:
    """It describes a file as it is best written; the reader forgives more."""
    keys = {
        "$schema": (_TEXT, "Where this schema is."),
        "version": ({"const": VERSION}, "The version of the format."),
        "name": (_TEXT, "What lobbies call the setup."),
        "description": (_TEXT, "A sentence about it."),
        "ruleset": (_TEXT, "mafia, werewolf, witchhunt, nightmare, masquerade, or a plug-in's."),
        "weight": (_WEIGHT | {"type": ["number", "null"]}, "Its chance of being the surprise."),
        "min_players": (_PLAYERS, "By default, the lowest row."),
        "max_players": (_PLAYERS, "By default, the ruleset's largest table."),
        "options": (_each({"type": ["string", "integer", "boolean"]}), "Host options."),
        "imported": (_FLAG, "It was converted from Ephemeral Space's files."),
        "plain": (_NAMES, "The imported identities that have no ability at a table."),
        "define": (_definitions(), "Roles, sides, groups and wins of its own."),
        "default": (_TEXT | {"pattern": rf"^\s*{_BODY}$"}, "The entry for the remaining seats."),
        "secret_cast": (_FLAG, "Players learn only which roles might be in play."),
        "sets": (_each(_set()), "What entries such as #Power draw from."),
        "eligible": (_each(_TEXT), "For a secondary role, the main roles that may hold it."),
        "apart": (_list(_NAMES), "Secondary roles that are never dealt to one player."),
        "assignable": (_TEXT, "The roles whose holders may be dealt an assignment."),
        "guidelines": (_each({"anyOf": [_ref("Guideline"), {"enum": ["off", False]}]}), "Advice."),
        "roles": (_ref("Rows"), "Cumulative rows of entries, by number of players."),
        "secondary": (_ref("Rows"), "Rows of roles that are dealt on top of the main ones."),
        "assignments": (_ref("Rows"), "Rows of assignments, dealt apart from the roles."),
        "dealer": ({"type": ["string", "object"]}, "A dealer written in Python, in place of rows."),
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Duskmoot setup",
        **_record({key: shape | {"description": about} for key, (shape, about) in keys.items()}),
        "required": ["ruleset"],
        "oneOf": [{"required": ["roles"]}, {"required": ["dealer"]}],
        "$defs": _components() | {"Rows": _rows()},
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _each(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _record(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _rows() -> Schema:
    entry = _TEXT | {"pattern": rf"^\s*(-\s*)?{_BODY}(\(\s*0*([1-9]\d{{0,2}}|1000)\s*\))?\s*$"}
    return _each(_list(entry)) | {"propertyNames": {"pattern": r"^0*([1-9]\d{0,2}|1000)$"}}


def _set() -> Schema:
    settings = {"parent": {"anyOf": [_TEXT, _NAMES]}, "pool": _FLAG, "abstract": _FLAG}
    selection = {"where": _TEXT, "side": _TEXT, "organization": _TEXT, "secondary": _FLAG}
    listed = _each(_WEIGHT) | {"properties": settings | selection}
    return {"anyOf": [_NAMES, listed, {"type": "object", "required": ["provider"]}]}


def _definitions() -> Schema:
    named = {"roles": "Role", "sides": "Side", "groups": "Group", "categories": "Category"}
    return _record(
        {section: _each(_ref(kind)) for section, kind in named.items()}
        | {
            "wins": _list(_ref("Win")),
            "attributes": _each(_NAMES),
        }
        | dict.fromkeys(("standalone", "latecomers"), _FLAG)
        | dict.fromkeys(("assignments", "wording"), _each(_TEXT))
        | dict.fromkeys(("waking", "stages", "contested"), _NAMES)
    )


def _components() -> dict[str, Schema]:
    families = (Effect, Trait)
    shared = {family: shared_parts(family) for family in families}
    kinds = [Role, Side, Group, Category, Win, Guideline, *(p for f in families for p in shared[f])]
    _, components = msgspec.json.schema_components(
        kinds, schema_hook=lambda marker: _ref(vars(marker)["family"].__name__)
    )
    for component in components.values():
        for key, shape in component["properties"].items():
            if "integer" in str(shape) or "boolean" in str(shape):
                component["properties"][key] = {"anyOf": [shape, _OPTION]}
    for family, parts in shared.items():
        components[family.__name__] = _family(family, parts)
    for kind in ("Role", "Side", "Group"):
        components[kind]["properties"]["name"] = _TEXT
    role = components["Role"]
    lists = {key: role["properties"][key] for key in LISTS}
    role["properties"] |= {"like": _TEXT, "about": _TEXT, "add": _record(lists)}
    role["properties"]["change"] = _each(_record(components["Ability"]["properties"]))
    role |= {"required": [], "anyOf": [{"required": [k]} for k in ("side", "like", "categories")]}
    return components


def _family(family: type[Variant], parts: Iterable[type[Variant]]) -> Schema:
    """A shared part with its own fields, or the part of a ruleset or plug-in with any."""
    key, tags = str(family.__struct_config__.tag_field), sorted(part.tag for part in parts)
    other = _TEXT | {"pattern": "-", "not": {"enum": tags}}
    foreign = {"type": "object", "required": [key], "properties": {key: other}}
    return {"anyOf": [{"enum": tags}, other, foreign, *(_ref(part.__name__) for part in parts)]}
