"""Which failures pass, and how they are waited out."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from duskmoot.engine.base.errors import DuskmootError, RefusedError, StaleCommandError
from duskmoot.protocol.frames import Goodbye, Refusal

_T = TypeVar("_T")

ANSWER_SECONDS = 20.0
"""Silence for this long after a request means that the connection is dead."""
_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 4.0
_PASSING = ("busy", "database-failed")


class UnreachableError(DuskmootError):
    """The server did not answer. A request that had been sent may have been carried out."""


class TransientError(Exception):
    """A failure that may pass. `error` is raised if it does not."""

    def __init__(self, error: DuskmootError, seconds: float = 0) -> None:
        self.error = error
        self.seconds = seconds


def error_of(refusal: Refusal | Goodbye) -> RefusedError:
    error = (StaleCommandError if refusal.reason == "stale" else RefusedError)(refusal.reason)
    error.text = refusal.text
    for detail in refusal.details if isinstance(refusal, Refusal) else ():
        error.add_note(detail)
    return error


def failure_of(refusal: Refusal | Goodbye) -> RefusedError | TransientError:
    error = error_of(refusal)
    return TransientError(error) if refusal.reason in _PASSING else error


def seconds_in(retry_after: object) -> float:
    return int(str(retry_after)) if str(retry_after).isdecimal() else 0


class _Backoff:
    """Pauses that grow, for up to `patience` seconds from the first failure."""

    def __init__(self, patience: float) -> None:
        self._patience, self._pause = patience, _FIRST_PAUSE
        self._limit: float | None = None

    def after(self, failure: TransientError) -> float:
        self._limit = self._limit or time.monotonic() + self._patience
        # Spread out, or all the clients of a restarted server would come back at once.
        wait = failure.seconds + self._pause * random.uniform(0.5, 1)
        if time.monotonic() + wait > self._limit:
            raise failure.error from failure.__cause__
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)
        return wait


def retry(attempt: Callable[[], _T], patience: float) -> _T:
    backoff = _Backoff(patience)
    while True:
        try:
            return attempt()
        except TransientError as failure:
            wait = backoff.after(failure)
        time.sleep(wait)


async def retry_async(attempt: Callable[[], Awaitable[_T]], patience: float) -> _T:
    backoff = _Backoff(patience)
    while True:
        try:
            return await attempt()
        except TransientError as failure:
            wait = backoff.after(failure)
        await asyncio.sleep(wait)
