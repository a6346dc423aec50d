"""The protocol's types as JSON Schema, with the words of their docstrings."""

import inspect
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.inspect import StructType, Type, multi_type_info

from duskmoot.documents.field_notes import field_notes
from duskmoot.protocol.frames import ClientFrame, ServerFrame
from duskmoot.protocol.requests import Request
from duskmoot.protocol.settings import SetupChoice

Schema = dict[str, Any]

UNIONS: Mapping[str, Any] = {
    "ClientFrame": ClientFrame,
    "ServerFrame": ServerFrame,
    "Request": Request,
    "SetupChoice": SetupChoice,
}


def schemas(kinds: Sequence[Any], home: str) -> tuple[Sequence[Schema], dict[str, Schema]]:
    """A schema for each type, and the named ones that they refer to as `home/NAME`.

    The frames are always among the named ones.
    """
    roots = [*UNIONS.values(), *kinds]
    found, named = msgspec.json.schema_components(roots, ref_template=f"{home}/{{name}}")
    for struct in _structs(multi_type_info(roots), set()):
        schema = named[struct.__name__]
        if "description" in schema:
            schema["description"] = prose(schema["description"])
        for field, words in field_notes(struct).items():
            if field in schema.get("properties", ()):
                schema["properties"][field]["description"] = prose(words)
    return found[len(UNIONS) :], dict(zip(UNIONS, found, strict=False)) | named


def prose(docstring: str) -> str:
    """A docstring for readers of JSON: unwrapped, and with their word for `None`."""
    return re.sub(r"(?<!\n)\n(?!\n)", " ", inspect.cleandoc(docstring)).replace("`None`", "`null`")


def _structs(node: object, seen: set[type]) -> Iterator[type]:
    if isinstance(node, StructType):
        if node.cls not in seen:
            seen.add(node.cls)
            yield node.cls
            yield from _structs(tuple(field.type for field in node.fields), seen)
    elif isinstance(node, Type):
        yield from _structs(msgspec.structs.astuple(node), seen)
    elif isinstance(node, tuple):
        for inner in node:
            yield from _structs(inner, seen)
