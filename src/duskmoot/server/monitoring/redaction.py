"""What may stand in a log. Nothing of a game can be recognized as secret, so little is let in."""

import hmac
import re
import traceback
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from duskmoot.rooms.model import tokens
from duskmoot.store.rows import StoreError

if TYPE_CHECKING:
    from duskmoot.store.store import Store

HIDDEN = "…"
_LONGEST = 300
_CODE = re.compile(rf"\b[{tokens.CODE_LETTERS}]{{{tokens.CODE_LENGTH}}}\b")
_SUSPECT = re.compile(
    r"""
    \w+://\S+                    # an address, which can hold a password or be a webhook
    | [\w-]{32,}                 # a token, a digest or a seed
    | (?<!\w)b?(['"]).*(?:\1|$)  # values that a message quotes
    """,
    re.VERBOSE,
)


def label_key(store: "Store") -> bytes:
    """It is kept in the database, so every node and every run gives a room the same label."""
    return store.key("log-labels", tokens.new_secret().encode())


def room_label(key: bytes, code: str) -> str:
    """Codes are few enough to try them all, so a plain hash would give them away."""
    return hmac.new(key, code.encode(), "sha256").hexdigest()[:10]


class RelayedError(Exception):
    """Stands for an error in another process. Its words are that error's redacted traceback."""

    @classmethod
    def of(cls, error: BaseException) -> "RelayedError":
        return cls(Redactor(tokens.new_secret().encode(), ()).traceback(error))


class Redactor:
    def __init__(self, key: bytes, secrets: Iterable[str | None]) -> None:
        self._key = key
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)

    def room(self, code: str) -> str:
        return room_label(self._key, code)

    def text(self, text: str) -> str:
        """Only the first line: drivers and asyncio list the values concerned on later ones."""
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        line = _SUSPECT.sub(HIDDEN, text.strip().partition("\n")[0][: 10 * _LONGEST])
        line = _CODE.sub(lambda code: self.room(code[0]), line)
        return "".join(char if char.isprintable() else " " for char in line[:_LONGEST])

    def value(self, value: object) -> object:
        if value is None or isinstance(value, int | float):
            return value
        if isinstance(value, str):
            return self.text(value)
        return self.error(value) if isinstance(value, BaseException) else type(value).__name__

    def error(self, error: BaseException) -> str:
        """An error's own words could be a role or a post. The database's and system's are kept."""
        kind = type(error).__name__
        if isinstance(error, StoreError):
            return f"{kind}: {self.text(str(error))}"
        if isinstance(error, OSError) and error.strerror:
            return f"{kind}: {self.text(str(error.strerror))}"
        return kind

    def traceback(self, error: BaseException) -> str:
        """Where it and its causes were raised, with no source lines and no values."""
        return "\n".join(self._trace(error, set()))

    def _trace(self, error: BaseException, seen: set[int]) -> Iterator[str]:
        seen.add(id(error))
        cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        for inner in (cause, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())):
            if inner is not None and id(inner) not in seen:
                yield from self._trace(inner, seen)
                yield "which led to:"
        for frame, line in traceback.walk_tb(error.__traceback__):
            yield f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_qualname}"
        yield str(error) if isinstance(error, RelayedError) else self.error(error)
