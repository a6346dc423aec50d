"""Reads the YAML and JSON that people write, keeping the line of every value."""

from duskmoot.documents.conversion import convert, variant
from duskmoot.documents.decoding import MAX_BYTES, read_text
from duskmoot.documents.nodes import DocumentError, Node, from_plain
from duskmoot.documents.parsing import parse, parse_all, read, read_all
from duskmoot.documents.printing import dump

__all__ = [
    "MAX_BYTES",
    "DocumentError",
    "Node",
    "convert",
    "dump",
    "from_plain",
    "parse",
    "parse_all",
    "read",
    "read_all",
    "read_text",
    "variant",
]
