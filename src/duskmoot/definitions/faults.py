"""Faults in definitions, with the place where each stands."""

from collections.abc import Iterable

from duskmoot.documents import DocumentError, Node
from duskmoot.engine.base.errors import DefinitionError

Path = tuple[str | int, ...]
"""The keys and indices that lead to a value."""


class FaultyDefinitionError(DefinitionError):
    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(f"{'.'.join(map(str, path))}: {problem}" if path else problem)
        self.path = path
        self.problem = problem


def located(node: Node, path: Path, problem: str) -> DocumentError:
    """A fault at a node, led by the name of the role, side or group that the path is in."""
    match path:
        case ("roles" | "sides" | "groups" as section, name, *_):
            return node.error(f"{str(section).removesuffix('s')} {name!r}: {problem}")
        case _:
            return node.error(problem)


class FaultyCharterError(DefinitionError):
    """Every fault found in some definitions, each with its file and line."""

    def __init__(self, faults: Iterable[DocumentError]) -> None:
        self.faults = tuple({str(fault): fault for fault in faults}.values())
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
