"""Reads the YAML and JSON that people write, keeping the line of every value."""

from duskmoot.documents.decoding import MAX_BYTES
from duskmoot.documents.nodes import DocumentError, Node
from duskmoot.documents.parsing import parse, parse_all, read, read_all

__all__ = ["MAX_BYTES", "DocumentError", "Node", "parse", "parse_all", "read", "read_all"]
