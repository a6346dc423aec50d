"""From definitions as they are written to a typed charter."""

import re
from collections.abc import Mapping
from typing import Any

import msgspec

import duskmoot.abilities  # noqa: F401 (definitions name the shared parts by their tags)
from duskmoot.definitions.faults import FaultyDefinitionError, Path
from duskmoot.engine.names import lookup, unknown
from duskmoot.engine.roles import Charter, Role, Setting
from duskmoot.engine.variants import revive

Raw = Mapping[str, Any]

_LOCATION = re.compile(r" - at `\$([^`]*)`")
_KEY = re.compile(r"\.(\w+)|\[(\d+)\]")


def overlay(base: Raw, extra: Raw) -> dict[str, Any]:
    """Add definitions to others. Named ones are replaced whole, and new wins come first."""
    merged = dict(base)
    for section, value in extra.items():
        old = base.get(section)
        if isinstance(old, Mapping) and isinstance(value, Mapping):
            merged[section] = {**old, **value}
        elif section == "wins" and isinstance(value, list):
            merged[section] = [*value, *(old or ())]
        else:
            merged[section] = value
    return merged


def build_charter(ruleset: str, definitions: Raw, settings: dict[str, Setting]) -> Charter:
    written = _substitute(definitions, settings, ())
    roles = {
        name: _convert(_derive(name, written["roles"], ()), Role, ("roles", name))
        for name in written["roles"]
    }
    rest = {**written, "ruleset": ruleset, "options": settings, "roles": {}}
    charter: Charter = _convert(rest, Charter, ())
    return msgspec.structs.replace(charter, roles=roles)


def _substitute(value: Any, settings: dict[str, Setting], path: Path) -> Any:
    """Replace each `$option` by the option's value, where `unlimited` means no limit."""
    if isinstance(value, Mapping):
        return {key: _substitute(inner, settings, (*path, key)) for key, inner in value.items()}
    if isinstance(value, list):
        return [_substitute(inner, settings, (*path, at)) for at, inner in enumerate(value)]
    if isinstance(value, str) and value.startswith("$") and path[0] != "wording":
        if value[1:] not in settings:
            raise FaultyDefinitionError(path, unknown("option", value[1:], settings))
        return None if settings[value[1:]] == "unlimited" else settings[value[1:]]
    return value


def _derive(name: str, roles: Raw, heirs: tuple[str, ...]) -> Any:
    """A role that is `like` another takes every field that it does not give itself."""
    role = roles[name]
    if not isinstance(role, Mapping) or "like" not in role:
        return role
    path = ("roles", name, "like")
    parent = lookup(str(role["like"]), roles)
    if parent is None:
        raise FaultyDefinitionError(path, unknown("role", str(role["like"]), roles))
    if parent in (*heirs, name):
        raise FaultyDefinitionError(path, f"{name!r} is derived from itself")
    own = {key: value for key, value in role.items() if key != "like"}
    return {**_derive(parent, roles, (*heirs, name)), **own}


def _convert(data: Any, kind: type, path: Path) -> Any:
    try:
        return msgspec.convert(data, kind, dec_hook=revive)
    except msgspec.ValidationError as error:
        # Nested parts each add their own location to the message, the innermost first.
        location = "".join(reversed(_LOCATION.findall(str(error))))
        inner = [key or int(index) for key, index in _KEY.findall(location)]
        raise FaultyDefinitionError((*path, *inner), _LOCATION.sub("", str(error))) from None
