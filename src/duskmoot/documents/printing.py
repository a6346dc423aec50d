"""From nodes back to YAML."""

import re
from io import StringIO

from ruamel.yaml import YAML
from ruamel.yaml.representer import SafeRepresenter

from duskmoot.documents.nodes import Node

_ROW_NUMBER = re.compile("[1-9][0-9]{0,8}")
_REORDERING = re.compile("[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
"""These would change what a terminal or an editor shows, so they are written as escapes."""


class _Quoted(str):
    __slots__ = ()


class _Representer(SafeRepresenter):
    pass


_Representer.add_representer(
    _Quoted, lambda self, text: self.represent_scalar("tag:yaml.org,2002:str", str(text), '"')
)


def dump(node: Node) -> str:
    """Text that reads back the same, with short lists and mappings on one line."""
    yaml, text = YAML(typ="safe"), StringIO()
    yaml.Representer = _Representer
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.width = 100
    data = _printable(node)
    # The library would put a whole document of scalars in braces.
    is_flat = isinstance(data, dict) and not any(isinstance(v, list | dict) for v in data.values())
    yaml.default_flow_style = False if is_flat else None
    yaml.dump(data, text)
    return _REORDERING.sub(lambda found: f"\\u{ord(found[0]):04x}", text.getvalue())


def _quoted(text: str) -> str:
    return _Quoted(text) if _REORDERING.search(text) else text


def _printable(node: Node) -> object:
    match node.value:
        case dict(entries):
            return {
                int(key) if _ROW_NUMBER.fullmatch(key) else _quoted(key): _printable(item)
                for key, item in entries.items()
            }
        case list(items):
            return [_printable(item) for item in items]
        case str(text):
            return _quoted(text)
        case bool() | None:
            return node.value
        case number:
            # A name such as 007 must not come back as 7.
            return (
                number if str(number) == node.written and "e" not in node.written else node.written
            )
