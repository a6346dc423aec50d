"""Following one connection to a room, and keeping one chat up to date with it."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from duskmoot.agents.client import AsyncRoom
from duskmoot.bridges.chat import Address, Message, UndeliverableError
from duskmoot.bridges.state import Sent, TableRecord
from duskmoot.bridges.tables.context import Context
from duskmoot.bridges.words import Words
from duskmoot.engine.base.errors import DuskmootError, RefusedError
from duskmoot.protocol.frames import Snapshot

FIRST_RETRY_SECONDS = 15
LONGEST_RETRY_SECONDS = 600
"""Discord bans an address that is refused often."""
LINGER_SECONDS = 3600
"""How long after a game's end its last messages are still offered."""
_PROXY_SECONDS = 2
_FOR_GOOD = ("no-such-room", "unknown-token")
logger = logging.getLogger(__name__)


def digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


class Feed(ABC):
    """A cursor moves only after its message has arrived, so a crash may repeat one but loses none.

    What happens while a message waits for its turn goes out together in the next.
    """

    tick: float | None = None
    """Seconds after which `deliver` runs even if nothing has changed."""

    def __init__(
        self,
        context: Context,
        table: TableRecord,
        room: AsyncRoom,
        address: Address,
        save: Callable[[], None],
    ) -> None:
        self.context, self.table, self.room, self.address = context, table, room, address
        self.save = save
        self._changed, self._reachable = asyncio.Event(), asyncio.Event()
        self._heard_at = time.monotonic()

    @abstractmethod
    async def deliver(self, snapshot: Snapshot, words: Words) -> None: ...

    def refused(self, error: UndeliverableError) -> None:
        """The chat has stopped taking messages."""
        logger.info("a player cannot be written to: %s", error)

    @property
    def latest(self) -> Snapshot | None:
        """`None` until the server has answered."""
        return getattr(self.room, "snapshot", None)

    @property
    def is_over(self) -> bool:
        return self.latest is not None and self.latest.room.stage in ("over", "expired")

    def wake(self) -> None:
        self._changed.set()
        self._reachable.set()

    def retry(self) -> None:
        """Cut short the wait after an undeliverable message."""
        self._reachable.set()

    def seconds_left(self, snapshot: Snapshot) -> float | None:
        """In the step, by the server's clock. It stands still in a pause."""
        countdown = snapshot.countdown
        if countdown is None or countdown.ends_at is None:
            return None if countdown is None or countdown.left is None else countdown.left / 1000
        now = self.room.snapshot.now / 1000 + time.monotonic() - self._heard_at
        return max(0, countdown.ends_at / 1000 - now)

    async def run(self) -> None:
        """Until all of a finished game is delivered. Raises `RefusedError` if the place is gone."""
        following = asyncio.create_task(self._follow())
        following.add_done_callback(lambda _: self.wake())
        try:
            await self._keep_up(following)
        finally:
            following.cancel()
            await asyncio.gather(following, return_exceptions=True)
            await self.room.close()

    async def show(self, sent: Sent | None, message: Message, version: str) -> Sent:
        """Send a message, or edit the one that was sent if it has changed."""
        platform = self.context.platform
        if sent and (
            sent.digest == version
            or not platform.has_buttons
            or await platform.edit(self.address, sent.id, message)
        ):
            return Sent(sent.id, version)
        return Sent(await platform.send(self.address, message), version)

    async def _follow(self) -> None:
        while True:
            try:
                async for _ in self.room.follow():
                    self._heard_at = time.monotonic()
                    self._changed.set()
                return
            except DuskmootError as error:
                if isinstance(error, RefusedError) and error.reason in _FOR_GOOD:
                    raise
            # A proxy may answer anything while its server restarts.
            await asyncio.sleep(_PROXY_SECONDS)

    async def _keep_up(self, following: asyncio.Task[None]) -> None:
        pause = FIRST_RETRY_SECONDS
        while True:
            self._changed.clear()
            self._reachable.clear()
            if ended := following.done():
                following.result()
            if (snapshot := self.latest) is None:
                await self._changed.wait()
                continue
            try:
                await self.deliver(
                    snapshot, await self.context.words(self.table.group, snapshot.room)
                )
            except Exception as error:
                if not isinstance(error, UndeliverableError):
                    logger.exception("a message could not be delivered")
                elif pause == FIRST_RETRY_SECONDS:
                    self.refused(error)
                if ended and time.monotonic() - self._heard_at > LINGER_SECONDS:
                    return
                await _wait(self._reachable, pause)
                pause = min(2 * pause, LONGEST_RETRY_SECONDS)
                continue
            if ended:
                return
            pause = FIRST_RETRY_SECONDS
            await _wait(self._changed, self.tick)


async def _wait(event: asyncio.Event, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
