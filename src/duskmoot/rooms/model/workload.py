"""Work whose cost is up to a user, done off the event loop without making other rooms wait.

Each owner's jobs take turns on a thread of its own, so no pool can fill up. But every busy thread
takes a share of the interpreter from the event loop, so all that is large, or whose owner's last
job was slow, takes turns on a single one. The interpreter belongs to the process, as do these.
"""

import asyncio
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")

LARGE_BYTES = 50_000
SLOW_SECONDS = 1
"""Of the processor, so that a busy machine makes nobody look slow."""
REMEMBERED_OWNERS = 10_000

_heavy_thread = ThreadPoolExecutor(1, "heavy-work")
_own_threads: WeakValueDictionary[Hashable, ThreadPoolExecutor] = WeakValueDictionary()
"""A thread ends with the last job that refers to it."""
_slow_owners: dict[Hashable, None] = {}


async def offload(
    owner: Hashable, work: Callable[[*_Arguments], _T], *arguments: *_Arguments, size: int = 0
) -> _T:
    """`owner` is usually a room's code, and `size` that of input not seen before."""
    heavy = size > LARGE_BYTES or owner in _slow_owners
    thread = _heavy_thread if heavy else _own_threads.setdefault(owner, ThreadPoolExecutor(1))
    seconds = 0.0

    def timed(_held: ThreadPoolExecutor) -> _T:
        nonlocal seconds
        began = time.thread_time()
        try:
            return work(*arguments)
        finally:
            seconds = time.thread_time() - began

    try:
        return await asyncio.get_running_loop().run_in_executor(thread, timed, thread)
    finally:
        _slow_owners.pop(owner, None)
        if seconds > SLOW_SECONDS:
            _slow_owners[owner] = None
            if len(_slow_owners) > REMEMBERED_OWNERS:
                del _slow_owners[next(iter(_slow_owners))]
