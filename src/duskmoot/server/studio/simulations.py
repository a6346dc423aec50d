"""The queue of simulations. They take short turns, so a long one never holds up a short one."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from duskmoot.engine.base.tagged import encode
from duskmoot.lab.counts import Counts
from duskmoot.lab.experiment import Experiment
from duskmoot.lab.findings import Findings
from duskmoot.protocol.studio import Balance, Progress
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.refusals import UnavailableError
from duskmoot.server.studio import tasks
from duskmoot.server.studio.allowance import Allowance
from duskmoot.server.studio.worker import Worker, WorkerError


@dataclass(eq=False)
class _Simulation:
    subject: tasks.Subject
    asked_at: int = 0
    stage: Progress = "playing"
    seconds: float = 0
    unfinished: deque[tuple[Experiment, Counts]] = field(default_factory=deque)
    """The sizes of table that need more games, in the order of their turns."""
    findings: dict[int, Findings] = field(default_factory=dict)
    editor: str = ""
    """The editor that asked after it last, if that gave a name."""
    watched: int = 0
    """The size of table that is being looked at. It has the first turn, and every second one."""
    turns: int = 0

    def next_size(self) -> tuple[Experiment, Counts]:
        self.turns += 1
        if self.turns % 2 or self.watched not in self.findings:
            for place, size in enumerate(self.unfinished):
                if size[0].players == self.watched:
                    del self.unfinished[place]
                    return size
        return self.unfinished.popleft()


class Simulations:
    def __init__(self, worker: Worker, allowance: Allowance, clock: Callable[[], int]) -> None:
        self.worker = worker
        self._allowance = allowance
        self._clock = clock
        self._known: dict[bytes, _Simulation] = {}
        """From the least recently asked for."""
        self._queue: list[_Simulation] = []
        self._wanted = asyncio.Event()
        self._played = asyncio.Condition()

    async def ask(self, subject: tasks.Subject, players: int = 0, editor: str = "") -> Balance:
        """What has been found so far. Asking starts the games, and keeps them going."""
        simulation = self._enqueued(subject, editor)
        simulation.watched = players or simulation.watched

        def has_answer() -> bool:
            return not players or players in simulation.findings or simulation.stage != "playing"

        with suppress(TimeoutError):
            async with asyncio.timeout(self._allowance.first_seconds), self._played:
                await self._played.wait_for(has_answer)
        found = tuple(findings for _, findings in sorted(simulation.findings.items()))
        return Balance(simulation.stage, tasks.POLICY.default, found)

    def _enqueued(self, subject: tasks.Subject, editor: str) -> _Simulation:
        key = encode(subject)
        simulation = self._known.get(key) or _Simulation(subject)
        if editor:
            self._queue = [s for s in self._queue if s.editor != editor or s is simulation]
        simulation.editor = editor
        simulation.asked_at = self._clock()
        if simulation.stage == "playing" and simulation not in self._queue:
            if len(self._tidied_queue()) >= self._allowance.queue:
                raise UnavailableError("studio-busy")
            self._queue.append(simulation)
            self._wanted.set()
        self._known.pop(key, None)
        self._known[key] = simulation
        if len(self._known) > self._allowance.remembered:
            del self._known[next(iter(self._known))]
        return simulation

    async def run(self) -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            while self._tidied_queue():
                simulation = self._queue.pop(0)
                self._queue.append(simulation)
                try:
                    simulation.stage = await self._take_turn(simulation)
                except WorkerError:
                    simulation.stage = "failed"
                async with self._played:
                    self._played.notify_all()

    def _tidied_queue(self) -> list[_Simulation]:
        since = self._clock() - self._allowance.unasked_seconds * SECOND
        self._queue = [s for s in self._queue if s.stage == "playing" and s.asked_at >= since]
        return self._queue

    async def _take_turn(self, simulation: _Simulation) -> Progress:
        allowance, unfinished = self._allowance, simulation.unfinished
        limit = allowance.overrun_seconds
        if not unfinished:
            experiments = await self.worker.call(limit, tasks.experiments, simulation.subject)
            unfinished.extend((experiment, Counts()) for experiment in experiments)
            if not unfinished:
                return "failed"
        (experiment, counts), began = simulation.next_size(), time.monotonic()
        played = await self.worker.call(
            limit, tasks.play_on, experiment, counts, allowance.games, allowance.turn_seconds
        )
        simulation.seconds += time.monotonic() - began
        if played is not None:
            counts, simulation.findings[experiment.players] = played
            if counts.games < allowance.games:
                unfinished.append((experiment, counts))
        if not unfinished:
            return "done" if simulation.findings else "failed"
        return "playing" if simulation.seconds < allowance.total_seconds else "out-of-time"
