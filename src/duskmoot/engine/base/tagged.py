"""Open families of tagged structs.

Steps, effects, traits and facts are plain data that carry behaviour, and every ruleset or plug-in
may add its own. Tags are stored with games, so each of Duskmoot's members states its own, and it
never changes. A plug-in's class that states none gets its package's name and its own in kebab
case: `lighthouse-exchange`.
"""

import re
from abc import ABCMeta
from collections.abc import Iterator
from typing import Any, ClassVar, TypeVar, cast

import msgspec

from duskmoot.engine.base.spelling import lookup, unknown

_T = TypeVar("_T")
_V = TypeVar("_V", bound="Variant")
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")


class _Tagging(msgspec.StructMeta):
    def __new__(
        cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], /, **config: Any
    ) -> "_Tagging":
        package = namespace["__module__"].partition(".")[0].strip("_").replace("_", "-")
        derived = "-".join([package, *_WORD_START.split(name.lstrip("_"))]).lower()
        namespace["tag"] = config.setdefault("tag", derived)
        variant: Any = super().__new__(cls, name, bases, namespace, **config)
        variant.__kinds__ = frozenset(variant.__mro__)
        return cast(_Tagging, variant)


class Variant(
    msgspec.Struct, metaclass=_Tagging, gc=False, omit_defaults=True, forbid_unknown_fields=True
):
    """A member of an open family."""

    tag: ClassVar[str]
    __kinds__: ClassVar[frozenset[type]]
    """Its classes, for the searches in which `isinstance` would take most of the time."""


def members(family: type[_V]) -> Iterator[type[_V]]:
    """Every class of the family that has been imported."""
    for member in family.__subclasses__():
        yield member
        yield from members(member)


class _AnyMember(ABCMeta):
    family: type[Variant]
    by_tag: dict[str, type[Variant]]

    def member(cls, tag: str) -> type[Variant]:
        if tag not in cls.by_tag:
            cls.by_tag = {member.tag: member for member in members(cls.family)}
            spelled = lookup(tag, cls.by_tag)
            if spelled is None:
                raise ValueError(unknown(cls.family.__name__.lower(), tag, cls.by_tag))
            return cls.by_tag[spelled]
        return cls.by_tag[tag]


def any_of(family: type[Variant]) -> type:
    """The annotation for a struct field that holds any member of a family.

    Given the family's own class, msgspec would decode exactly that class. It hands a class that
    it does not know to `revive`, which picks the member by its tag. Type checkers must go on
    seeing the family, so it replaces a plain alias through `globals()`.
    """
    marker = _AnyMember(f"Any{family.__name__}", (), {"family": family, "by_tag": {}})
    marker.register(family)
    return marker


def revive(annotation: type, data: object) -> Variant:
    """The `dec_hook` for data that holds variants. A bare tag stands for a member's defaults."""
    if not isinstance(annotation, _AnyMember):
        raise NotImplementedError(annotation)
    key = str(annotation.family.__struct_config__.tag_field)
    fields = {key: data} if isinstance(data, str) else data
    if not isinstance(fields, dict) or not isinstance(fields.get(key), str):
        raise TypeError(f"expected a name, or a mapping with the key `{key}`")
    member = annotation.member(fields[key])
    try:
        return msgspec.convert({**fields, key: member.tag}, member, dec_hook=revive, str_keys=True)
    except msgspec.ValidationError as error:
        # As a ValueError it gains the outer path too.
        raise ValueError(str(error)) from None


def encode(value: object) -> bytes:
    """Any engine value as JSON."""
    return msgspec.json.encode(value)


def decode(data: bytes | str, kind: type[_T]) -> _T:
    return msgspec.json.decode(data, type=kind, dec_hook=revive)
