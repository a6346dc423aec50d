"""What a class statement says, read from its source.

mypyc drops a class's annotations, keywords and docstring, and msgspec needs the first two. The
compiled build ships its sources, so structs in compiled modules take them from there.
"""

import ast
import sys
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

import msgspec


def _is_compiled(module: str) -> bool:
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    return file.endswith(tuple(EXTENSION_SUFFIXES))


def declaration(module: str, name: str) -> ast.ClassDef:
    """The statement of a top-level class in one of Duskmoot's own modules."""
    return next(s for s in _statements(module) if isinstance(s, ast.ClassDef) and s.name == name)


def _restore(name: str, namespace: dict[str, Any], keywords: dict[str, Any]) -> None:
    """Give a compiled class statement back what it lost, before its class is made."""
    statement = declaration(namespace["__module__"], name)
    fields = [line for line in statement.body if isinstance(line, ast.AnnAssign)]
    namespace["__annotations__"] = {
        ast.unparse(f.target): ast.unparse(f.annotation) for f in fields
    }
    namespace["__doc__"] = ast.get_docstring(statement)
    for keyword in statement.keywords:
        if keyword.arg not in (None, "metaclass"):
            keywords[str(keyword.arg)] = ast.literal_eval(keyword.value)


@cache
def _statements(module: str) -> list[ast.stmt]:
    source = Path(__file__).parents[2].joinpath(*module.split(".")).with_suffix(".py")
    return ast.parse(source.read_bytes()).body


class Declared(msgspec.StructMeta):
    """The metaclass of structs that may be compiled."""

    def __new__(
        cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], /, **config: Any
    ) -> "Declared":
        if _is_compiled(namespace["__module__"]):
            _restore(name, namespace, config)
        cls.prepare(name, namespace, config)
        return super().__new__(cls, name, bases, namespace, **config)

    @staticmethod
    def prepare(name: str, namespace: dict[str, Any], config: dict[str, Any]) -> None:
        """A chance for a further metaclass to amend the whole statement."""


class Data(msgspec.Struct, metaclass=Declared, frozen=True, gc=False):
    """A frozen struct that may stand in a compiled module. It must never be part of a cycle."""
