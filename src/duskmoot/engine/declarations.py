"""What a class statement says, read from its source.

mypyc drops a class's annotations, keywords and docstring, and msgspec needs the first two. The
compiled build ships its sources, so structs in compiled modules take them from there.
"""

import ast
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec


@cache
def is_compiled(module: str) -> bool:
    ours = module.startswith("duskmoot.")
    return ours and any(_file_of(module, suffix).exists() for suffix in EXTENSION_SUFFIXES)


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
    return ast.parse(_file_of(module, ".py").read_bytes()).body


def _file_of(module: str, suffix: str) -> Path:
    return Path(__file__).parents[2] / (module.replace(".", "/") + suffix)


class Declared(msgspec.StructMeta):
    """The metaclass of structs that may be compiled."""

    def __new__(
        cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], /, **config: Any
    ) -> "Declared":
        if is_compiled(namespace["__module__"]):
            _restore(name, namespace, config)
        cls.prepare(name, namespace, config)
        return super().__new__(cls, name, bases, namespace, **config)

    @staticmethod
    def prepare(name: str, namespace: dict[str, Any], config: dict[str, Any]) -> None:
        """A chance for a further metaclass to amend the whole statement."""


if TYPE_CHECKING or is_compiled("duskmoot.engine.game"):  # noqa: SIM108 (for mypy)
    _Meta = Declared
else:
    # On Python 3.11, any other metaclass than msgspec's own makes a struct slower to build.
    _Meta = msgspec.StructMeta


class Data(msgspec.Struct, metaclass=_Meta, frozen=True, gc=False):
    """A frozen struct that may stand in a compiled module.

    The engine's data is a tree, since it can be saved, so the cycle collector need not watch it.
    """


class MutableData(msgspec.Struct, metaclass=_Meta, gc=False):
    """Likewise, but not frozen."""
