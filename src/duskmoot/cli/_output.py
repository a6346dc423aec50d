"""What every command prints with."""

import re
import sys
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer

if TYPE_CHECKING:
    from rich.console import Console

CHECK_FAILED = 1
BAD_INPUT = 2

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]

_BIDI = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
_STEERING = re.compile(f"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029{_BIDI}]")
_CONTINUED = "\n    | "


def console(*, stderr: bool = False) -> "Console":
    """A console on which users' text stays text, in its own line or cell."""
    from rich.console import Console
    from rich.text import Text

    class Plain(Console):
        def render_str(self, text: str, **manner: Any) -> Text:
            return super().render_str(_broken_by(" ", text), **manner)

    return Plain(stderr=stderr, markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """One line, without the characters that could steer a terminal or reorder what it shows."""
    return _STEERING.sub("\ufffd", text.replace("\t", " "))


def print_json(value: object) -> None:
    encoded = msgspec.json.encode(value).decode()
    escaped = _STEERING.sub(lambda found: f"\\u{ord(found[0]):04x}", encoded)
    sys.stdout.flush()
    sys.stdout.buffer.write(f"{escaped}\n".encode())
    sys.stdout.buffer.flush()


def say(line: str = "") -> None:
    """Where a line breaks, the rest is marked, so that it cannot pass for a line of its own."""
    print(_broken_by(_CONTINUED, line))


def say_lines(text: str) -> None:
    """For a script or a diff, which has quoted the users' text in it."""
    for line in text.removesuffix("\n").split("\n"):
        say(line)


def complain(message: str) -> None:
    print(f"duskmoot: {_broken_by(_CONTINUED, message)}", file=sys.stderr)


def _broken_by(joint: str, text: str) -> str:
    """Blank lines before and after stay, as they are how a command spaces its output."""
    body = text.strip("\n")
    before, _, after = text.partition(body) if body else (text, "", "")
    return before + joint.join(map(printable, body.split("\n"))) + after
