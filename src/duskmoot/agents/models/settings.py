"""How a model is reached and asked, as arena files and a server's list of models write it."""

import os
import re
from typing import Any
from urllib.parse import urlsplit

from msgspec import Struct

from duskmoot.documents import Node
from duskmoot.engine.base.errors import DuskmootError

_VARIABLE = re.compile(r"[A-Z_][A-Z0-9_]{0,63}|[a-z_]{1,64}")
_SET_BY_US = ("model", "messages", "response_format", "max_tokens", "stream", "n")


class ModelError(DuskmootError):
    """A model cannot be used. The message never holds a key."""


class Price(Struct, frozen=True):
    """For a million tokens, in any currency."""

    input: float
    output: float

    def __post_init__(self) -> None:
        if min(self.input, self.output) < 0:
            raise ValueError("a price cannot be negative")

    def of(self, tokens_in: int, tokens_out: int) -> float:
        return (tokens_in * self.input + tokens_out * self.output) / 1e6


class Model(Struct, frozen=True, kw_only=True):
    model: str
    url: str
    key_env: str | None = None
    timeout: float = 60
    """Seconds for one answer."""
    max_tokens: int = 1_000
    context: int = 24_000
    """The characters that a seat's text is cut to."""
    schema: bool = True
    """Whether the endpoint takes a JSON schema."""
    parameters: dict[str, Any] = {}
    """Sent with each request as they are, such as `temperature`."""

    def __post_init__(self) -> None:
        if self.model in ("", "null"):
            raise ValueError("`model` must be the model's name at its endpoint")
        _check_url(self.url)
        within("timeout", self.timeout, 0.01, 3_600)
        within("max_tokens", self.max_tokens, 1, 1_000_000)
        within("context", self.context, 1_000, 10_000_000)
        if taken := [name for name in _SET_BY_US if name in self.parameters]:
            raise ValueError(f"`parameters` cannot set {taken[0]}")

    @property
    def host(self) -> str:
        return urlsplit(self.url).hostname or ""

    def key(self, name: str) -> str | None:
        """`name` is what the file calls this model."""
        if self.key_env is None:
            return None
        key = os.environ.get(self.key_env, "").strip()
        if not key and not _VARIABLE.fullmatch(self.key_env):
            # It is not repeated, since it may well be the key.
            raise ModelError(
                f"{name}: `key_env` must name a variable that is set, not hold the key"
            )
        if not key:
            raise ModelError(f"{name}: its key is missing; set the variable {self.key_env}")
        if not (key.isascii() and key.isprintable()):
            raise ModelError(
                f"{name}: the variable {self.key_env} holds characters that no key has"
            )
        return key


def within(key: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise ValueError(f"`{key}` must be from {least:,} to {most:,}, not {value}")


def refuse_misplaced(node: Node) -> None:
    """The keys that other tools take beside a model's name."""
    for key in ("key", "api_key"):
        if (written := node.find(key)).value is not None:
            raise written.error("keep the key in a variable, and name that with `key_env`")
    for key in ("temperature", "top_p", "seed", "stop", "reasoning_effort"):
        if (written := node.find(key)).value is not None:
            raise written.error(f"`{key}` goes under `parameters`")


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or not url.isprintable() or " " in url:
        raise ValueError("`url` must be like http://127.0.0.1:8080/v1")
    if parts.username is not None or parts.query or parts.fragment:
        raise ValueError("`url` cannot hold a password or a query; name a key with `key_env`")
