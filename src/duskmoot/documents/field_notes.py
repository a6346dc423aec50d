"""The strings that follow a struct's fields. Python drops them, so the source is read."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


@cache
def field_notes(kind: type) -> dict[str, str]:
    """By field, for one of Duskmoot's classes and its ancestors."""
    if not kind.__module__.startswith("duskmoot."):
        return {}
    notes = dict(field_notes(kind.__bases__[0]))
    for pair in pairwise(_class_bodies(kind.__module__)[kind.__name__]):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(note))):
                notes[name] = " ".join(note.split())
    return notes


@cache
def _class_bodies(module: str) -> dict[str, list[ast.stmt]]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node.body for node in tree.body if isinstance(node, ast.ClassDef)}
