"""A value from a file, together with where it was written."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.base.spelling import lookup, unknown

Scalar = str | int | float | bool | None


class DocumentError(DuskmootError, ValueError):
    """A file that cannot be read, or that says something senseless."""

    def __init__(self, message: str, file: str, line: int | None = None) -> None:
        super().__init__(message, file, line)
        self.message = message
        self.file = file
        self.line = line
        self.further: list[DocumentError] = []
        """The faults that were found after this one in the same reading."""

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return f"{place}: {self.message}"


class Comment(NamedTuple):
    """A comment such as `#Power` that stands where a value could, and may be meant as one."""

    text: str
    line: int

    @property
    def advice(self) -> str:
        return (
            f"YAML reads an unquoted {self.text} as a comment; write it in quotes, "
            f'"{self.text}", or put a space after the # if it is one'
        )


@dataclass(slots=True)
class Node:
    value: Scalar | list[Node] | dict[str, Node]
    file: str
    line: int | None
    """Counted from 1. A value in a mapping has the line of its key."""
    written: str = ""
    """A scalar as it was typed: `007`, where the value is 7."""
    tag: str | None = None
    """The `Name` of a `!type:Name` tag."""
    comments: tuple[Comment, ...] = ()

    def error(self, message: str) -> DocumentError:
        return DocumentError(message, self.file, self.line)

    def plain(self) -> Any:
        """The same data as plain lists, dictionaries and scalars."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def mapping(self) -> dict[str, Node]:
        """The entries of a mapping. An empty value counts as an empty mapping."""
        if self.value is None:
            return {}
        if not isinstance(self.value, dict):
            raise self.expected("lines of the form `key: value`")
        return self.value

    def fields(self, known: Iterable[str], required: Iterable[str] = ()) -> dict[str, Node]:
        """A mapping with a fixed set of keys, which may be spelled as loosely as names."""
        known = list(known)
        found: dict[str, Node] = {}
        for written, node in self.mapping().items():
            key = written if written in known else lookup(written, known)
            if key is None:
                raise node.error(unknown("key", written, known, listed=True))
            if key in found:
                raise node.error(f"the key {key!r} is repeated; see line {found[key].line}")
            found[key] = node
        for key in required:
            if key not in found:
                raise self.error(f"the key {key!r} is missing")
        return found

    def find(self, key: str) -> Node:
        """The value of a key, however it is spelled, or else an empty value in this place."""
        entries = self.value if isinstance(self.value, dict) else {}
        written = key if key in entries else lookup(key, entries)
        return Node(None, self.file, self.line) if written is None else entries[written]

    def at(self, path: Iterable[str | int]) -> Node:
        """The value that keys and indices lead to, or as near to it as they get."""
        node = self
        for step in path:
            if isinstance(step, str):
                node = node.find(step)
            elif isinstance(node.value, list) and step < len(node.value):
                node = node.value[step]
        return node

    def holding(self, value: list[Node] | dict[str, Node]) -> Node:
        """Another list or mapping in the same place."""
        return Node(value, self.file, self.line)

    def items(self) -> list[Node]:
        """The items of a list. An empty value has none, and a lone scalar is a list of one."""
        if isinstance(self.value, dict):
            raise self.expected("a list")
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]

    def text(self) -> str:
        """A scalar as it was typed, without the spaces around it."""
        if self.value is None and self.comments:
            raise self.error(self.comments[0].advice)
        if isinstance(self.value, list | dict) or not self.written.strip():
            raise self.expected("a name or some text")
        return self.written.strip()

    def integer(self) -> int:
        """A whole number, quoted or not."""
        digits = self.written.strip().removesuffix(".0")
        if len(digits) > 18 or not digits.removeprefix("-").isdecimal():
            raise self.expected("a whole number")
        return int(digits)

    def number(self) -> float:
        try:
            number = float(self.written)
        except ValueError:
            raise self.expected("a number, such as 2 or 0.5") from None
        if not abs(number) < 1e18:
            raise self.expected("an ordinary number, such as 2 or 0.5")
        return number

    def flag(self) -> bool:
        word = self.written.strip().lower()
        if word not in ("true", "yes", "on", "false", "no", "off"):
            raise self.expected("`true` or `false`")
        return word in ("true", "yes", "on")

    def expected(self, what: str) -> DocumentError:
        if isinstance(self.value, list | dict):
            found = "a list" if isinstance(self.value, list) else "a mapping"
        else:
            found = repr(self.written[:60]) if self.written else "nothing"
        return self.error(f"expected {what}, but found {found}")


def from_plain(data: object, file: str, line: int | None = None) -> Node:
    """Plain data as nodes. Any nodes within it keep their own places."""
    match data:
        case Node():
            return data
        case Mapping():
            return Node({str(k): from_plain(v, file, line) for k, v in data.items()}, file, line)
        case list() | tuple():
            return Node([from_plain(item, file, line) for item in data], file, line)
        case None:
            return Node(None, file, line)
        case int() | float():
            return Node(data, file, line, str(data).lower())
        case _:
            return Node(str(data), file, line, str(data))
