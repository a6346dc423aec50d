"""A child process that runs one function at a time, and can be ended in the middle of it.

The standard library's pools can neither end a running call nor notice that their parent died.
"""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from duskmoot.server.monitoring.redaction import RelayedError
from duskmoot.server.studio.framing import HEADER, frame

logger = logging.getLogger(__name__)
_T = TypeVar("_T")

_START_SECONDS = 120
_IDLE_SECONDS = 300


class WorkerError(Exception):
    """The call gave no result. The log says why."""


class OverrunError(WorkerError):
    """The call outlasted its time."""


class Worker:
    """The process starts with the first call, and gives its memory back when it is left idle."""

    def __init__(self, niceness: int) -> None:
        self.process: Process | None = None
        self._niceness = niceness
        self._lock = asyncio.Lock()
        self._retirement: asyncio.TimerHandle | None = None

    async def call(self, seconds: float, function: Callable[..., _T], *arguments: object) -> _T:
        async with self._lock:
            if self._retirement:
                self._retirement.cancel()
            try:
                process = await self._started()
                assert process.stdin is not None
                process.stdin.write(frame((function, arguments)))
                result: _T = await _answer(process, seconds)
            except BaseException as error:
                # An answer that came late would be taken for that of the next call.
                await self.stop()
                if not isinstance(error, OSError | EOFError):
                    raise
                logger.warning("a worker gave no answer to %s: %r", function.__name__, error)
                raise (OverrunError if isinstance(error, TimeoutError) else WorkerError) from error
            self._retirement = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._end)
            if isinstance(result, RelayedError):
                logger.error("a worker failed in %s", function.__name__, exc_info=result)
                raise WorkerError
            return result

    async def stop(self) -> None:
        if process := self._end():
            await process.wait()

    def _end(self) -> Process | None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
        return process

    async def _started(self) -> Process:
        if self.process is None or self.process.returncode is not None:
            command = ("-P", "-m", f"{__package__}.child", str(self._niceness))
            self.process = await asyncio.create_subprocess_exec(
                sys.executable, *command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL
            )
            await _answer(self.process, _START_SECONDS)
        assert self.process is not None
        return self.process


async def _answer(process: Process, seconds: float) -> Any:
    assert process.stdout is not None
    async with asyncio.timeout(seconds):
        (size,) = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
        return pickle.loads(await process.stdout.readexactly(size))
