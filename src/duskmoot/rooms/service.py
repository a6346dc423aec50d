"""Hosting as a whole: opening and joining rooms, and the work that goes on beside the requests.

This is the way in, for the web server and for any other program.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from duskmoot.protocol.bodies import Claim, Credentials, Join, NewRoom
from duskmoot.protocol.results import Results
from duskmoot.rooms.handle import RoomHandle
from duskmoot.rooms.live import abandonment
from duskmoot.rooms.live.cluster import Cluster
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.live.presence import Presence
from duskmoot.rooms.live.scheduler import Scheduler
from duskmoot.rooms.lobby import lobby, seating
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.config import Config
from duskmoot.rooms.model_seats import ModelSeats
from duskmoot.rooms.notify.notifier import Notifier
from duskmoot.rooms.play import results
from duskmoot.rooms.replays import Replays
from duskmoot.store.database import is_postgresql
from duskmoot.store.rows import StoreError
from duskmoot.store.store import Store

CHECK_SECONDS = 2
"""The longest that a change goes unseen if no notice of it comes."""
CLEARING_SECONDS = 3600
WINDING_DOWN_SECONDS = 5
logger = logging.getLogger(__name__)


class RoomService:
    """Its methods raise `RefusedError`, or `StoreError` while the database is out of order."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.manager = manager = RoomManager(Store(config.database), config)
        self.scheduler = Scheduler(manager)
        self.notifier = Notifier(manager)
        self.model_seats = ModelSeats(manager)
        self.replays = Replays(manager)
        self._presence = Presence(manager)

    async def open(self, request: NewRoom) -> Credentials:
        return await self.manager.create(partial(lobby.set_up, request=request))

    async def join(self, code: str, request: Join) -> Credentials:
        admit = partial(seating.join, request=request)
        return await self.manager.change(tokens.read_code(code), "join", admit)

    async def claim(self, code: str, request: Claim) -> Credentials:
        use_up = partial(seating.claim, request=request)
        return await self.manager.change(tokens.read_code(code), "claim", use_up)

    async def results(self, fingerprint: str) -> Results:
        return await results.of_setup(self.manager.store, fingerprint)

    def room(self, code: str, token: str | None = None) -> RoomHandle:
        """For the member who has this token, or for an onlooker. Neither is checked until used."""
        digest = None if token is None else tokens.digest(token)
        return RoomHandle(self.manager, self._presence, tokens.read_code(code), digest)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Meanwhile deadlines fall and notifications go out. Afterwards the database is closed."""
        manager = self.manager

        async def tend_rooms() -> None:
            manager.sweep()
            await manager.check_subscribed()

        work = [
            self.scheduler.run(),
            self.notifier.run(),
            _every(CHECK_SECONDS, tend_rooms),
            _every(CLEARING_SECONDS, partial(abandonment.clear, manager), first=60),
        ]
        if is_postgresql(manager.store.engine):
            work.append(Cluster(manager, self._presence).run())
        tasks = [asyncio.create_task(each) for each in work]
        try:
            yield
        finally:
            # The sockets are closed and their requests answered by now.
            with suppress(TimeoutError, StoreError):
                async with asyncio.timeout(WINDING_DOWN_SECONDS):
                    await self.scheduler.stop()
                    await manager.background.finish()
                    await self.notifier.finish()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.model_seats.close()
            await self.notifier.close()
            manager.store.close()


async def _every(
    seconds: float, work: Callable[[], Awaitable[None]], first: float | None = None
) -> None:
    await asyncio.sleep(first or seconds)
    while True:
        try:
            await work()
        except StoreError:
            # The scheduler reports an outage.
            pass
        except Exception:
            logger.exception("upkeep failed")
        await asyncio.sleep(seconds)
