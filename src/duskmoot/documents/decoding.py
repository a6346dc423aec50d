"""From a file's bytes to its text, however an editor has saved it."""

import re
from json import detect_encoding
from pathlib import Path

from duskmoot.documents.nodes import DocumentError

MAX_BYTES = 1 << 20
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def contents(path: Path) -> bytes:
    """A file's bytes, of which no more are read than it takes to see that it is too large."""
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise DocumentError(f"cannot read the file: {error.strerror}", str(path)) from None


def read_text(path: Path) -> str:
    return decode(contents(path), str(path))


def decode(content: bytes | str, file: str) -> str:
    """The text, with `\\n` for every line ending."""
    size = len(content.encode(errors="replace") if isinstance(content, str) else content)
    if size > MAX_BYTES:
        raise DocumentError("the file is larger than 1 MiB", file)
    try:
        text = content if isinstance(content, str) else content.decode(detect_encoding(content))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        encoding = error.encoding.upper().removesuffix("-LE").removesuffix("-BE")
        message = f"the text is not valid {encoding}; save the file with the UTF-8 encoding"
        raise DocumentError(message, file, line) from None
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # Joined files have a byte order mark inside, and text copied from a page has no-break spaces.
    text = text.replace("\ufeff", "").replace("\xa0", " ").removesuffix("\x1a")
    if control := CONTROL.search(text):
        cause = (
            "it is not text, or is UTF-16 without a byte order mark; save it as UTF-8"
            if control[0] == "\0"
            else "remove it"
        )
        message = f"the file holds the control character U+{ord(control[0]):04X}: {cause}"
        raise DocumentError(message, file, text.count("\n", 0, control.start()) + 1)
    return text
