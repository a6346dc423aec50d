"""One server's HTTP routes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from ssl import SSLContext
from typing import Any
from urllib.parse import urlsplit

import httpx
import msgspec

from duskmoot.agents.client.reading import read
from duskmoot.agents.client.retries import (
    ANSWER_SECONDS,
    TransientError,
    UnreachableError,
    error_of,
    failure_of,
    retry,
    retry_async,
    seconds_in,
)
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.protocol import PREFIX
from duskmoot.protocol.frames import Refusal

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class HttpApi:
    def __init__(self, address: str, patience: float) -> None:
        try:
            url = httpx.URL(address)
        except httpx.InvalidURL:
            url = httpx.URL()
        if url.scheme not in ("http", "https") or not url.host:
            raise DuskmootError("a server's address looks like https://games.example")
        self.origin = f"{url.scheme}://{urlsplit(address).netloc}"
        self.patience = patience
        self.proxied = url.host not in _LOOPBACK
        """Whether the environment's proxy is used, if it names one."""

    def call(
        self,
        method: str,
        path: str,
        body: object = None,
        headers: Mapping[str, str] | None = None,
        *,
        repeatable: bool,
    ) -> bytes:
        """A call that is not `repeatable` is sent again only after a limit has lifted."""

        def attempt() -> bytes:
            with self._reaching(repeatable):
                response = http.request(method, path, content=_encoded(body))
            return self._content(response, repeatable)

        with httpx.Client(**self._options(headers)) as http:
            return retry(attempt, self.patience)

    async def call_async(
        self,
        method: str,
        path: str,
        body: object = None,
        headers: Mapping[str, str] | None = None,
        *,
        repeatable: bool,
    ) -> bytes:
        async def attempt() -> bytes:
            with self._reaching(repeatable):
                response = await http.request(method, path, content=_encoded(body))
            return self._content(response, repeatable)

        async with httpx.AsyncClient(**self._options(headers)) as http:
            return await retry_async(attempt, self.patience)

    def _options(self, headers: Mapping[str, str] | None) -> dict[str, Any]:
        return {
            "base_url": f"{self.origin}{PREFIX}",
            "headers": {"Content-Type": "application/json", **(headers or {})},
            "timeout": ANSWER_SECONDS,
            "trust_env": self.proxied,
            "verify": _certificates(self.proxied),
        }

    @contextmanager
    def _reaching(self, repeatable: bool) -> Iterator[None]:
        try:
            yield
        except httpx.TransportError as error:
            raise self.silence(error, passing=repeatable) from error

    def _content(self, response: httpx.Response, repeatable: bool) -> bytes:
        if not response.is_success:
            wait = response.headers.get("Retry-After")
            raise self.failure(response.status_code, wait, response.content, repeatable)
        return response.content

    def failure(self, status: int, wait: str | None, body: bytes, repeatable: bool) -> Exception:
        """What an answer with a bad status means. It may come from a proxy, without a refusal."""
        try:
            refusal = read(body, Refusal)
        except (msgspec.DecodeError, UnicodeError):
            refusal = None
        why = f"status {status}"
        if status == 429:
            error = error_of(refusal) if refusal else self._unreachable(why)
            return TransientError(error, seconds_in(wait))
        if refusal is None:
            return self.silence(why, passing=repeatable and status >= 500)
        return failure_of(refusal) if repeatable else error_of(refusal)

    def silence(self, why: object, *, passing: bool = True) -> Exception:
        error = self._unreachable(why)
        return TransientError(error) if passing else error

    def _unreachable(self, why: object) -> UnreachableError:
        # A timeout has no words of its own.
        said = str(why) or type(why).__name__
        return UnreachableError(f"no Duskmoot server answers at {self.origin}: {said}")


def _encoded(body: object) -> bytes | None:
    return None if body is None else msgspec.json.encode(body)


@cache
def _certificates(trust_env: bool) -> SSLContext:
    """Loading them takes longer than a call does."""
    return httpx.create_ssl_context(trust_env=trust_env)
