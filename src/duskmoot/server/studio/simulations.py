"""The queue of simulations. They take short turns, so a long one never holds up a short one."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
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


class Simulations:
    def __init__(self, worker: Worker, allowance: Allowance, clock: Callable[[], int]) -> None:
        self.worker = worker
        self._allowance = allowance
        self._clock = clock
        self._known: dict[bytes, _Simulation] = {}
        """From the least recently asked for."""
        self._queue: list[_Simulation] = []
        self._wanted = asyncio.Event()

    def ask(self, subject: tasks.Subject) -> Balance:
        """What has been found so far. Asking starts the games, and keeps them going."""
        key = encode(subject)
        simulation = self._known.get(key) or _Simulation(subject)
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
        return Balance(simulation.stage, tasks.POLICY.default, tuple(simulation.findings.values()))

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
            return "playing" if unfinished else "failed"
        (experiment, counts), began = unfinished.popleft(), time.monotonic()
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
