"""Where batches of games are played: here, on this machine's cores, or on a Dask cluster."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass

from duskmoot.lab.counts import Counts
from duskmoot.lab.errors import LabError
from duskmoot.lab.experiment import Experiment

_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    """With no executor, games are played in this process."""

    executor: Executor | None = None
    count: int = 1

    def play(self, experiment: Experiment, batches: Iterable[range]) -> Generator[Counts]:
        """Each batch's counts in order, with only a few batches under way at a time."""
        if self.executor is None:
            yield from map(experiment.play, batches)
            return
        under_way: deque[Future[Counts]] = deque()
        try:
            for batch in batches:
                under_way.append(self.executor.submit(Experiment.play, experiment, batch))
                if len(under_way) >= 3 * self.count:
                    yield under_way.popleft().result()
            while under_way:
                yield under_way.popleft().result()
        except BrokenProcessPool:
            raise LabError("a worker process was ended from outside") from None
        finally:
            for future in under_way:
                future.cancel()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    if count == 1:
        yield Workers()
        return
    # Forking is unsafe once a progress bar or a server has started threads.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(count, context, initializer=_leave_interrupts_to_the_parent)
    try:
        yield Workers(pool, count)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """Dask plays a lost worker's batches again elsewhere, and they come out the same."""
    try:
        from distributed import Client
    except ImportError:
        raise LabError("a cluster needs Dask: install Duskmoot with the extra `cluster`") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LabError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield Workers(client.get_executor(pure=False), max(1, sum(client.nthreads().values())))
