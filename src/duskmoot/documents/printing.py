"""From nodes back to YAML."""

import re
from typing import Any

import yaml

from duskmoot.documents.nodes import Node
from duskmoot.documents.parsing import scalar

_ROW_NUMBER = re.compile("[1-9][0-9]{0,8}")
_REORDERING = re.compile("[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
"""These would change what a terminal or an editor shows, so they are written as escapes."""


class _Dumper(yaml.CSafeDumper):
    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        """Quote what our own reader would misread. The library's rules are those of YAML 1.1."""
        if kind is yaml.ScalarNode and implicit[0]:
            return self.represent_data(scalar(value)).tag
        return super().resolve(kind, value, implicit)  # type: ignore[no-untyped-call]

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, '"' if _REORDERING.search(value) else style)


def dump(node: Node) -> str:
    """Text that reads back the same, with short lists and mappings on one line."""
    data = _printable(node)
    # The library would put a whole document of scalars in braces.
    is_flat = isinstance(data, dict) and not any(isinstance(v, list | dict) for v in data.values())
    flow = False if is_flat else None
    text = yaml.dump(
        data, None, _Dumper, default_flow_style=flow, width=100, allow_unicode=True, sort_keys=False
    )
    return _REORDERING.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _printable(node: Node) -> object:
    match node.value:
        case dict(entries):
            return {
                int(key) if _ROW_NUMBER.fullmatch(key) else key: _printable(item)
                for key, item in entries.items()
            }
        case list(items):
            return [_printable(item) for item in items]
        case bool() | str() | None:
            return node.value
        case number:
            # A name such as 007 must not come back as 7.
            return (
                number if str(number) == node.written and "e" not in node.written else node.written
            )
