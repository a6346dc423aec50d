"""Playing the games that a folder lacks, several at a time."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

from duskmoot.agents.arena.file import Arena, ModelAgent
from duskmoot.agents.arena.folder import Folder
from duskmoot.agents.arena.match import Match
from duskmoot.agents.arena.results import GameResult
from duskmoot.agents.models.endpoint import Endpoint
from duskmoot.agents.models.player import check
from duskmoot.agents.models.settings import ModelError


class Tournament:
    def __init__(self, arena: Arena, folder: Folder) -> None:
        self._arena, self._folder = arena, folder
        self._endpoints: dict[str, Endpoint] = {}
        self._in_doubt: dict[str, list[int]] = {}
        """By model, the games at whose end it was not answering."""
        self.results = folder.results()
        self.outage: ModelError | None = None
        """Why no more games were begun."""

    def spoiled(self) -> list[int]:
        """The games that the reasoning bot finished for a model that has not answered since."""
        return sorted({number for numbers in self._in_doubt.values() for number in numbers})

    def play(self, on_result: Callable[[GameResult], None] = lambda result: None) -> None:
        """Raises `ModelError` before any game if a model cannot be used."""
        missing = [n for n in range(1, self._arena.games + 1) if n not in self.results]
        if missing:
            asyncio.run(self._play(iter(missing), on_result))

    async def _play(self, missing: Iterator[int], on_result: Callable[[GameResult], None]) -> None:
        arena = self._arena
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(arena.parallel + 1))
        async with AsyncExitStack() as opened:
            for name, agent in arena.agents.items():
                if isinstance(agent, ModelAgent):
                    self._endpoints[name] = Endpoint(name, agent)
                    opened.push_async_callback(self._endpoints[name].close)
            for endpoint in self._endpoints.values():
                await check(endpoint)
            self._folder.prepare()
            try:
                async with asyncio.TaskGroup() as tables:
                    for _ in range(arena.parallel):
                        tables.create_task(self._keep_playing(missing, on_result))
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None

    async def _keep_playing(
        self, missing: Iterator[int], on_result: Callable[[GameResult], None]
    ) -> None:
        for number in missing:
            if not await self._endpoints_answer():
                return
            match = Match(self._arena, number, self._endpoints)
            await match.play()
            self._folder.save(match.result, match.record(), match.calls)
            self.results[number] = match.result
            for name in match.in_doubt:
                self._in_doubt.setdefault(name, []).append(number)
            on_result(match.result)
            # A game between bots waits for nothing, and Ctrl-C needs a turn.
            await asyncio.sleep(0)

    async def _endpoints_answer(self) -> bool:
        """Games without their model would only rate the reasoning bot under its name."""
        try:
            for name in sorted(self._in_doubt) if self.outage is None else ():
                await check(self._endpoints[name])
                self._in_doubt.pop(name, None)
        except ModelError as error:
            self.outage = error
        return self.outage is None
