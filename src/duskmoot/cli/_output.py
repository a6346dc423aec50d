"""What every command prints with."""

import sys
import unicodedata
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

if TYPE_CHECKING:
    from rich.console import Console

CHECK_FAILED = 1
BAD_INPUT = 2

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]


def console(*, stderr: bool = False) -> "Console":
    """A console on which brackets and colons in users' text stay as they are."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """Users' text without the control characters that could steer a terminal."""
    return "".join(
        "\ufffd" if unicodedata.category(char) in ("Cc", "Cs") and char != "\n" else char
        for char in text
    )


def print_json(value: object) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.buffer.flush()


def say(line: str = "") -> None:
    print(printable(line))


def complain(message: str) -> None:
    print(f"duskmoot: {printable(message)}", file=sys.stderr)
