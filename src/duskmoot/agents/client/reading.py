"""Reading what a server sends, even if it is newer than this client."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import inspect

from duskmoot.protocol.frames import ServerFrame

_T = TypeVar("_T")
_FRAMES = {frame.__struct_config__.tag: frame for frame in get_args(ServerFrame)}
_shape: Callable[[type], inspect.Type] = cache(inspect.type_info)


class _Tagged(msgspec.Struct):
    type: str


def read_frame(data: str | bytes) -> ServerFrame | None:
    """`None` for a kind of frame that is unknown here."""
    kind = _FRAMES.get(msgspec.json.decode(data, type=_Tagged).type)
    return None if kind is None else read(data, kind)


def read(data: str | bytes, kind: type[_T]) -> _T:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError:
        # What clients also write, such as `Settings`, refuses unknown fields.
        known = _known(msgspec.json.decode(data), _shape(kind))
        return msgspec.json.decode(msgspec.json.encode(known), type=kind)


def _known(value: Any, shape: inspect.Type) -> Any:
    """The value without the fields that its type does not have."""
    match shape, value:
        case inspect.UnionType(), _:
            for member in shape.types:
                value = _known(value, member)
        case inspect.StructType(tag=tag), dict() if tag in (None, value.get(shape.tag_field)):
            fields = {field.encode_name: field.type for field in shape.fields}
            kept = {name: _known(value[name], fields[name]) for name in fields.keys() & value}
            return kept if tag is None else kept | {shape.tag_field: tag}
        case inspect.CollectionType(), list():
            return [_known(item, shape.item_type) for item in value]
        case inspect.DictType(), dict():
            return {key: _known(item, shape.value_type) for key, item in value.items()}
    return value
