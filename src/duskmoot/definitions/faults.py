"""Faults in definitions, with the place where each stands."""

from duskmoot.engine.errors import DefinitionError

Path = tuple[str | int, ...]
"""The keys and indices that lead to a value."""


class FaultyDefinitionError(DefinitionError):
    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(f"{'.'.join(map(str, path))}: {problem}" if path else problem)
        self.path = path
        self.problem = problem
