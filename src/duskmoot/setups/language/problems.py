"""What is wrong with a setup. A reader notes each problem and goes on, to report all at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, Protocol

from msgspec import Struct

from duskmoot.documents import DocumentError
from duskmoot.engine.base.errors import DefinitionError, DuskmootError
from duskmoot.engine.base.text import Text

MAX_PROBLEMS = 100

Severity = Literal["error", "warning"]


class Location(Protocol):
    @property
    def file(self) -> str: ...

    @property
    def line(self) -> int | None: ...


class Problem(Struct, frozen=True):
    severity: Severity
    message: str
    file: str
    line: int | None = None
    text: Text | None = None
    """The message in any language, for the problems that a lobby can run into."""

    def __str__(self) -> str:
        return str(DocumentError(self.message, self.file, self.line))


class SetupError(DuskmootError, ValueError):
    """A setup that cannot be loaded or dealt."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(str(p) for p in self.problems if p.severity == "error")


class UnreadableError(SetupError):
    """There is no such setup, or its file is not YAML or JSON within the limits."""


def unreadable(place: Location, message: str) -> UnreadableError:
    return UnreadableError([Problem("error", message, place.file, place.line)])


def refusal(place: Location, message: str, text: Text | None = None) -> SetupError:
    return SetupError([Problem("error", message, place.file, place.line, text)])


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(problems, key=lambda problem: (problem.file, problem.line or 0))


class Problems:
    def __init__(self) -> None:
        self.found: list[Problem] = []
        self.errors = 0
        self._noted = 0

    def error(self, place: Location, message: str) -> None:
        self._note(Problem("error", message, place.file, place.line))

    def warn(self, place: Location, message: str) -> None:
        self._note(Problem("warning", message, place.file, place.line))

    @contextmanager
    def at(self, place: Location) -> Iterator[None]:
        """Note what the block raises. An error that knows no line of its own gets this one."""
        try:
            yield
        except DocumentError as error:
            self.error(error, error.message)
        except DefinitionError as error:
            self.error(place, str(error))

    def stop_on_error(self) -> None:
        if self.errors:
            raise SetupError(in_order(self.found))

    def _note(self, problem: Problem) -> None:
        self._noted += 1
        self.errors += problem.severity == "error"
        if problem not in self.found:
            self.found.append(problem)
        if self._noted >= MAX_PROBLEMS:
            last = Problem("error", f"stopped after {MAX_PROBLEMS} problems", problem.file)
            raise SetupError([*in_order(self.found), last])
