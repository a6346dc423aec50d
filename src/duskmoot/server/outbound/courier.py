"""The only place from which the server calls other hosts, and only those its operator allows."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from fnmatch import fnmatchcase

import httpx

from duskmoot.engine.errors import MalformedCommandError
from duskmoot.server.config import Config
from duskmoot.server.refusals import ForbiddenError

TIMEOUT_SECONDS = 10
RETRY_SECONDS = (1, 10, 60)
MAX_PENDING = 5_000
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


class Courier:
    """Posts in the background, in order for each address. A crash loses what is unsent."""

    def __init__(self, config: Config) -> None:
        self._config = config
        self._client: httpx.AsyncClient | None = None
        self._last: dict[str, asyncio.Task[None]] = {}
        self.pending: set[asyncio.Task[None]] = set()

    def send(
        self,
        address: str,
        body: bytes,
        headers: Mapping[str, str],
        gone: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """`gone` is called if the address says that it no longer exists."""
        try:
            # Checked again, because the operator's list may have shrunk since it was stored.
            url = check_address(address, self._config)
        except ForbiddenError:
            return
        if len(self.pending) < MAX_PENDING:
            delivery = self._deliver(self._last.get(address), url, body, headers, gone)
            task = self._last[address] = asyncio.create_task(delivery)
            self.pending.add(task)
            task.add_done_callback(lambda _: self._forget(address, task))

    async def finish(self) -> None:
        """Wait until all has been delivered, or given up."""
        while self.pending:
            await asyncio.wait(self.pending)

    async def close(self) -> None:
        for task in self.pending:
            task.cancel()
        await asyncio.gather(*self.pending, return_exceptions=True)
        if self._client is not None:
            await self._client.aclose()

    def _forget(self, address: str, task: asyncio.Task[None]) -> None:
        self.pending.discard(task)
        if self._last.get(address) is task:
            del self._last[address]

    async def _deliver(
        self,
        earlier: asyncio.Task[None] | None,
        url: httpx.URL,
        body: bytes,
        headers: Mapping[str, str],
        gone: Callable[[], Awaitable[None]] | None,
    ) -> None:
        if earlier is not None:
            await asyncio.wait([earlier])
        for pause in (0, *RETRY_SECONDS):
            await asyncio.sleep(pause)
            status = await self._post(url, body, headers)
            if status is not None and status != 429 and status < 500:
                break
        if status in (404, 410) and gone is not None:
            await gone()
        elif status is None or status >= 300:
            # The path is a secret, so only the host is logged.
            logger.warning("%s did not take a message: %s", url.host, status or "no answer")

    async def _post(self, url: httpx.URL, body: bytes, headers: Mapping[str, str]) -> int | None:
        # A redirect could lead anywhere, so none is followed, and the answer's body is not read.
        self._client = self._client or httpx.AsyncClient(timeout=TIMEOUT_SECONDS, trust_env=False)
        try:
            async with self._client.stream("POST", url, content=body, headers=headers) as response:
                return response.status_code
        except httpx.HTTPError:
            return None
