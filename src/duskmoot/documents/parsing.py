"""From text to nodes. They are built from the parser's events, so no tag can construct anything
and every limit is met before the memory is spent."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from yaml import MarkedYAMLError, YAMLError, events

from duskmoot.documents.decoding import CONTROL, MAX_BYTES, contents, decode
from duskmoot.documents.nodes import Comment, DocumentError, Node, Scalar

MAX_DEPTH = 40
MAX_VALUES = 50_000
_NOTED_COMMENTS = 10
_TOO_DEEP = f"lists and mappings are nested more than {MAX_DEPTH} deep"

_WORDS: dict[str, Scalar] = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
_FLOAT = re.compile(r"[-+]?([0-9]{1,18}\.[0-9]{0,30}|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?")
_STANDARD_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_ESCAPE = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_FENCE = re.compile(r"(\s*)```\w*")
_SLASHES = re.compile(r"(?<!\S)//")
_SET = r"(#\w[^,\]}\n#]{0,100})"
_SET_AS_VALUE = re.compile(r"[ \t]*" + _SET)


def read(path: Path | str) -> Node:
    """The one document in a file."""
    return parse(contents(Path(path)), str(path))


def read_all(path: Path | str) -> list[Node]:
    """Every document in a file, where `---` lines divide them."""
    return parse_all(contents(Path(path)), str(path))


def parse(content: bytes | str, file: str = "text") -> Node:
    documents = parse_all(content, file)
    if not documents:
        raise DocumentError("the file is empty", file)
    if len(documents) > 1:
        raise documents[1].error("a second document begins after `---`, but only one is expected")
    return documents[0]


def parse_all(content: bytes | str, file: str = "text") -> list[Node]:
    """Every document that is not empty."""
    text = _unfenced(decode(content, file))
    if text.lstrip().startswith(("{", "[")):
        text = _ESCAPE.sub(_join_surrogates, text)
    builder = _Builder(text, file)
    try:
        return builder.documents()
    except YAMLError as error:
        raise builder.explain(error) from None


def _unfenced(text: str) -> str:
    """Text copied out of a chat, without the Markdown fence around it. Its lines stay in place."""
    opening = _FENCE.match(text)
    if opening is None or not text.rstrip().endswith("\n```"):
        return text
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```")


def _join_surrogates(escape: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, and YAML as one."""
    if not escape[1]:
        return escape[0]
    return f"\\U{ord(bytes.fromhex(escape[1] + escape[2]).decode('utf-16-be')):08x}"


def scalar(written: str) -> Scalar:
    """What an unquoted scalar stands for. As in YAML 1.2, `no` stays a word."""
    if written.lower() in _WORDS:
        return _WORDS[written.lower()]
    if _INTEGER.fullmatch(written):
        return int(written)
    return float(written) if _FLOAT.fullmatch(written) else written


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self._text = text
        self._file = file
        self._events: Iterator[Any] = yaml.parse(text, yaml.CBaseLoader)
        self._last: Any = None
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._values = 0
        self._characters = 0
        self._deepest = 0
        self._open_list: int | None = None

    def documents(self) -> list[Node]:
        found = []
        for event in self._events:
            if isinstance(event, events.DocumentStartEvent):
                self._anchors.clear()
                found.append(self._node(self._next(), 0))
        return [node for node in found if node.value is not None]

    def explain(self, error: YAMLError) -> DocumentError:
        if not isinstance(error, MarkedYAMLError) or error.problem_mark is None:
            return DocumentError(f"this is not YAML or JSON: {error}", self._file)
        mark = error.problem_mark
        if self._open_list is not None and (lost := self._comments(self._open_list, mark.index)):
            return DocumentError(lost[0].advice, self._file, lost[0].line)
        problem = str(error.problem)
        if self._text[mark.index : mark.index + 1] == "\t":
            problem = "YAML does not allow a tab here; use spaces"
        elif error.context == "while scanning a tag":
            problem = "text that begins with ! needs quotes"
        elif "nesting depth" in problem:
            # The parser looks ahead, and so may meet its own limit before ours.
            return DocumentError(_TOO_DEEP, self._file, mark.line + 1)
        elif slashes := _SLASHES.search(self._text, 0, mark.index + 2):
            line = self._text.count("\n", 0, slashes.end()) + 1
            return DocumentError("a comment begins with #, not with //", self._file, line)
        elif error.context_mark is not None and error.context_mark.line != mark.line:
            problem += f", {error.context} that begins on line {error.context_mark.line + 1}"
        line = min(mark.line, self._text.rstrip().count("\n")) + 1
        return DocumentError(f"this is not valid YAML or JSON: {problem}", self._file, line)

    def _next(self) -> Any:
        self._last = next(self._events)
        return self._last

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(None, self._file, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            return self._alias(node, str(event.anchor), depth)
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = depth
        self._spend(node, 1, len(getattr(event, "value", "")), depth)
        self._read_tag(node, event.tag)
        if isinstance(event, events.ScalarEvent):
            self._fill_scalar(node, event)
        elif isinstance(event, events.SequenceStartEvent):
            self._fill_list(node, event, depth + 1)
        else:
            self._fill_mapping(node, depth + 1)
        if event.anchor:
            cost = self._values - values, self._characters - characters, self._deepest - depth
            self._anchors[event.anchor] = (node, *cost)
        self._deepest = max(self._deepest, deepest)
        return node

    def _alias(self, place: Node, name: str, depth: int) -> Node:
        if name not in self._anchors:
            raise place.error(
                f"the alias *{name} refers to itself or to no anchor before it; "
                "text that begins with * needs quotes"
            )
        node, values, characters, height = self._anchors[name]
        self._spend(place, values, characters, depth + height)
        return replace(node, line=place.line)

    def _spend(self, node: Node, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise node.error(_TOO_DEEP)
        if self._values > MAX_VALUES:
            raise node.error(f"the file holds more than {MAX_VALUES:,} values, aliases included")
        if self._characters > MAX_BYTES:
            raise node.error("the file's aliases make it larger than 1 MiB")

    def _read_tag(self, node: Node, tag: str | None) -> None:
        if tag is None or _STANDARD_TAG.fullmatch(tag):
            return
        if not tag.startswith("!type:"):
            raise node.error(
                f"the tag {tag[:80]!r} is not allowed; text that begins with ! needs quotes"
            )
        node.tag = tag.removeprefix("!type:")

    def _fill_scalar(self, node: Node, event: Any) -> None:
        node.written = event.value
        if event.style == '"' and CONTROL.search(node.written):
            raise node.error("this text holds an escaped control character; remove it")
        quoted = event.style or str(event.tag).endswith(":str")
        node.value = node.written if quoted else scalar(node.written)
        if node.value is None and (lost := _SET_AS_VALUE.match(self._text, event.end_mark.index)):
            node.comments = (
                () if node.written else (Comment(lost[1].strip(), event.end_mark.line + 1),)
            )

    def _fill_list(self, node: Node, start: Any, depth: int) -> None:
        items: list[Node] = []
        comments: list[Comment] = []
        outer = self._open_list
        if start.flow_style:
            self._open_list = start.end_mark.index
        while True:
            before = self._last.end_mark
            event = self._next()
            if start.flow_style:
                comments += self._comments(before.index, event.start_mark.index, before.line)
            if isinstance(event, events.SequenceEndEvent):
                break
            items.append(self._node(event, depth))
        self._open_list = outer
        node.value, node.comments = items, tuple(comments)

    def _comments(self, start: int, end: int, line: int | None = None) -> list[Comment]:
        """The comments in a stretch of a bracketed list that look like the name of a set."""
        if self._text.find("#", start, end) < 0:
            return []
        if line is None:
            line = self._text.count("\n", 0, start)
        found = []
        for number, text in enumerate(self._text[start:end].split("\n"), line + 1):
            before, hash_, rest = text.partition("#")
            if not before.endswith(("'", '"', "-")) and (lost := re.match(_SET, hash_ + rest)):
                found.append(Comment(lost[1].strip(), number))
            if len(found) == _NOTED_COMMENTS:
                break
        return found

    def _fill_mapping(self, node: Node, depth: int) -> None:
        entries: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        lines: dict[Scalar, int | None] = {}
        while not isinstance(event := self._next(), events.MappingEndEvent):
            key = self._node(event, depth)
            name = key.text()
            same = int(name) if _INTEGER.fullmatch(name) else name
            if same in lines:
                what = "row or key" if isinstance(same, int) else "key"
                raise key.error(
                    f"the {what} {name[:60]!r} is repeated; it is already on line {lines[same]}"
                )
            lines[same] = key.line
            value = replace(self._node(self._next(), depth), line=key.line)
            if name == "<<":
                for parent in value.value[::-1] if isinstance(value.value, list) else [value]:
                    inherited |= parent.mapping()
            else:
                entries[name] = value
        node.value = inherited | entries
