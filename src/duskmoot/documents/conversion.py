"""From nodes to typed structs, forgiving what people type and naming the line of what is wrong."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from duskmoot.documents.nodes import DocumentError, Node
from duskmoot.engine.base.spelling import lookup, unknown
from duskmoot.engine.base.tagged import Variant, members, revive
from duskmoot.engine.base.text import Named

_T = TypeVar("_T")
_V = TypeVar("_V", bound=Variant)

Spellings = Mapping[str, Sequence[str]]
"""The known names of each kind, such as `role`, for the fields that are marked as `Named`."""

Offer = Callable[[type[Variant]], bool]
"""Whether a member of an open family is worth suggesting in place of an unknown one."""

_MAX_FAULTS = 10
_SCALARS: dict[object, Callable[[Node], object]] = {
    str: lambda node: "" if node.value == "" else node.text(),
    int: Node.integer,
    float: Node.number,
    bool: Node.flag,
}


def convert(
    node: Node, kind: type[_T], spellings: Spellings | None = None, offered: Offer | None = None
) -> _T:
    return cast("_T", _Converter(spellings or {}, offered).build(node, kind))


def variant(node: Node, family: type[_V]) -> _V:
    """A member of an open family, given by its tag alone or by a mapping that holds the tag."""
    return cast("_V", _Converter({}).member(node, family))


class _Converter:
    def __init__(self, spellings: Spellings, offered: Offer | None = None) -> None:
        self._spellings = spellings
        self._offered = offered

    def build(self, node: Node, kind: Any) -> object:
        if kind in _SCALARS:
            return _SCALARS[kind](node)
        origin, args = get_origin(kind), get_args(kind)
        if origin is Annotated and isinstance(args[1], Named):
            value, known = self.build(node, args[0]), self._spellings.get(args[1].kind, ())
            return value if value in known else lookup(str(value), known) or value
        if origin is Literal:
            return _choice(node, "value", args)
        if origin in (Union, UnionType):
            return self._either(node, args)
        if origin is dict:
            entries = node.mapping()
            keys = [Node(key, item.file, item.line, key) for key, item in entries.items()]
            values = self._each((item, args[1]) for item in entries.values())
            return dict(zip(self._each((key, args[0]) for key in keys), values, strict=True))
        if origin is list or (origin is tuple and args[1:] == (...,)):
            # A lone mapping is a list of one, as a lone scalar is.
            items = [node] if isinstance(node.value, dict) else node.items()
            return origin(self._each((item, args[0]) for item in items))
        if isinstance(kind, msgspec.StructMeta):
            return self._struct(node, cast("type[Struct]", kind))
        if hasattr(kind, "family"):
            return self.member(node, kind.family)
        try:
            return msgspec.convert(node.plain(), kind, strict=False, dec_hook=revive)
        except msgspec.ValidationError as error:
            raise node.error(str(error)) from None

    def member(self, node: Node, family: type[Variant]) -> Struct:
        key = str(family.__struct_config__.tag_field)
        fields = dict(node.value) if isinstance(node.value, dict) else {key: node}
        written = lookup(key, fields)
        what = key if key == "step" else family.tag
        known = {member.tag: member for member in members(family)}
        if written is None:
            meant = lookup(next(iter(fields), ""), known)
            example = f", as in {{{key}: {meant}, …}}" if meant else ""
            raise node.error(f"the key {key!r} is missing; it names the {what}{example}")
        named = fields.pop(written)
        tag = named.text() if named.text() in known else lookup(named.text(), known)
        if tag is None:
            offered = sorted(member.tag for member in filter(self._offered, known.values()))
            tag = _choice(named, what, offered)
        return self._struct(node.holding(fields), known[tag])

    def _each(self, wanted: Iterable[tuple[Node, Any]]) -> list[Any]:
        """A fault in one value does not hide those in the next."""
        values, faults = [], list[DocumentError]()
        for node, kind in wanted:
            try:
                values.append(self.build(node, kind))
            except DocumentError as fault:
                faults += [fault, *fault.further]
                if len(faults) >= _MAX_FAULTS:
                    break
        if faults:
            faults[0].further = faults[1:_MAX_FAULTS]
            raise faults[0]
        return values

    def _either(self, node: Node, kinds: tuple[Any, ...]) -> object:
        if node.value is None and NoneType in kinds and not node.comments:
            return None
        shape: list[object] = [tuple, list] if isinstance(node.value, list) else [type(node.value)]
        errors = []
        for kind in sorted(kinds, key=lambda kind: (get_origin(kind) or kind) not in shape):
            try:
                if kind is not NoneType:
                    return self.build(node, kind)
            except DocumentError as error:
                errors.append(error)
        raise errors[0]

    def _struct(self, node: Node, kind: type[Struct]) -> Struct:
        fields = _fields(kind)
        given = node.fields(fields, [key for key, field in fields.items() if field.required])
        values = self._each((item, fields[key].type) for key, item in given.items())
        try:
            return kind(**dict(zip((fields[key].name for key in given), values, strict=True)))
        except ValueError as error:
            raise node.error(str(error)) from None


def _choice(node: Node, what: str, known: Sequence[_T]) -> _T:
    words, written = {str(choice): choice for choice in known}, node.text()
    spelled = written if written in words else lookup(written, words)
    if spelled is None:
        message = unknown(what, written, words)
        listed = "" if message.endswith("?") else f"; choose from {', '.join(words)}"
        raise node.error(message + listed)
    return words[spelled]


@cache
def _fields(kind: type[Struct]) -> dict[str, structs.FieldInfo]:
    return {field.encode_name: field for field in structs.fields(kind)}
