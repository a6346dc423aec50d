"""The only place from which the server calls other hosts, and only those its operator allows."""

import asyncio
import logging
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from fnmatch import fnmatchcase
from math import ceil
from typing import NamedTuple

import httpx

from duskmoot.engine.base.errors import MalformedCommandError
from duskmoot.rooms.model.config import SECOND, Config
from duskmoot.rooms.model.refusals import ForbiddenError

TIMEOUT_SECONDS = 10
LONGEST_WAIT = 24 * 3600 * SECOND
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
logger = logging.getLogger(__name__)


def check_address(address: str, config: Config) -> httpx.URL:
    """Refuse an address unless its host is allowed. Only this machine is called without TLS."""
    try:
        url = httpx.URL(address)
        host = url.raw_host.decode()
    except (httpx.InvalidURL, ValueError):
        raise MalformedCommandError("bad-address") from None
    if url.userinfo or url.scheme not in (("https", "http") if host in _LOOPBACK else ("https",)):
        raise MalformedCommandError("bad-address")
    spellings = (host, f"{host}:{url.port or 443}")
    if not any(
        fnmatchcase(s, allowed.lower()) for s in spellings for allowed in config.allowed_hosts
    ):
        raise ForbiddenError("host-not-allowed", host=host)
    return url


class Reply(NamedTuple):
    status: int
    """0 if no answer came."""
    wait: int = 0
    """For how long the host asks to be left alone."""

    @property
    def taken(self) -> bool:
        return 200 <= self.status < 300

    @property
    def passing(self) -> bool:
        """Whether it is a failure that time may mend."""
        return self.status in (0, 408, 429) or self.status >= 500


class Sender:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._client: httpx.AsyncClient | None = None

    async def post(self, address: str, body: bytes, headers: Mapping[str, str]) -> Reply:
        # Checked again, because the operator's list may have shrunk since it was stored.
        url = check_address(address, self._config)
        # A redirect could lead anywhere, so none is followed, and the answer's body is not read.
        self._client = self._client or httpx.AsyncClient(timeout=None, trust_env=False)
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                self._client.stream("POST", url, content=body, headers=headers) as response,
            ):
                reply = Reply(response.status_code, self._wait(response.headers))
        except (httpx.HTTPError, TimeoutError):
            reply = Reply(0)
        if not reply.taken:
            # The path is a secret, so only the host is logged.
            logger.warning("%s did not take a message: %s", url.host, reply.status or "no answer")
        return reply

    async def close(self) -> None:
        if self._client is not None:
            await self._client.aclose()

    def _wait(self, headers: httpx.Headers) -> int:
        """`Retry-After` is seconds or a date. Discord also says when its limit has been used up."""
        asked = headers.get("retry-after", "")
        if not asked and headers.get("x-ratelimit-remaining") == "0":
            asked = headers.get("x-ratelimit-reset-after", "")
        try:
            if asked[:1].isdigit():
                wait = float(asked) * SECOND
            else:
                wait = parsedate_to_datetime(asked).timestamp() * SECOND - self._config.clock()
        except (ValueError, OverflowError):
            return 0
        return ceil(min(max(wait, 0), LONGEST_WAIT))
