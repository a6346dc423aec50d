"""Checks and simulations for designers, done in processes of their own so that no game waits."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar
from weakref import WeakValueDictionary

from duskmoot.engine.base.errors import MalformedCommandError
from duskmoot.protocol.studio import GameRequest, Review, Story
from duskmoot.rooms.model.refusals import BrokenError, UnavailableError
from duskmoot.server.studio import tasks
from duskmoot.server.studio.allowance import Allowance
from duskmoot.server.studio.simulations import Simulations
from duskmoot.server.studio.worker import OverrunError, Worker, WorkerError

_T = TypeVar("_T")

_CHECKS_NICENESS = 2
_GAMES_NICENESS = 10


class Studio:
    """Checks have workers of their own, so that typing never waits behind a simulation.

    There are two, and a client has only one at a time, so nobody can keep the others out.
    """

    def __init__(self, clock: Callable[[], int]) -> None:
        self.allowance = Allowance()
        self.checker, self.spare_checker = Worker(_CHECKS_NICENESS), Worker(_CHECKS_NICENESS)
        self.simulations = Simulations(Worker(_GAMES_NICENESS), self.allowance, clock)
        self._checks = 0
        self._turns = WeakValueDictionary[str, asyncio.Lock]()
        # The one used last is used next, so the spare is started only when two checks meet.
        self._idle = asyncio.LifoQueue[Worker]()
        self._idle.put_nowait(self.spare_checker)
        self._idle.put_nowait(self.checker)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        playing = asyncio.create_task(self.simulations.run())
        try:
            yield
        finally:
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing
            await self.checker.stop()
            await self.spare_checker.stop()
            await self.simulations.worker.stop()

    def admitted(self, text: str) -> str:
        if len(text) > self.allowance.characters:
            limit = self.allowance.characters
            raise MalformedCommandError("too-long", length=len(text), limit=limit)
        return text

    async def review(self, text: str, client: str) -> Review:
        return await self._check(client, "studio-overrun", tasks.review, text)

    async def story(self, asked: GameRequest, client: str) -> Story:
        """One game takes a check's place, since somebody is waiting for it."""
        most = self.allowance.story_events
        story = await self._check(client, "studio-endless", tasks.story, asked, most)
        if isinstance(story, str):
            raise MalformedCommandError(story)
        return story

    async def _check(
        self, client: str, overrun: str, task: Callable[..., _T], *arguments: object
    ) -> _T:
        if self._checks >= self.allowance.queue:
            raise UnavailableError("studio-busy")
        seconds = self.allowance.overrun_seconds
        self._checks += 1
        try:
            async with self._checker_for(client) as checker:
                return await checker.call(seconds, task, *arguments)
        except OverrunError:
            raise MalformedCommandError(overrun, seconds=seconds) from None
        except WorkerError:
            raise BrokenError("server-failed") from None
        finally:
            self._checks -= 1

    @asynccontextmanager
    async def _checker_for(self, client: str) -> AsyncIterator[Worker]:
        async with self._turns.setdefault(client, asyncio.Lock()):
            checker = await self._idle.get()
            try:
                yield checker
            finally:
                self._idle.put_nowait(checker)
