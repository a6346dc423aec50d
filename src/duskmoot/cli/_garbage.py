"""Collecting garbage in steps too short for a player to notice.

Python collects by the net number of new objects. A busy server replaces its objects more than it
adds to them, so each collection would find nearly all of them new, and pause every room at once.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

YOUNG_SECONDS = 0.1
YOUNG_PASSES = 100
"""Between two looks at the size of the heap."""
GROWTH = 2
"""The heap is searched whole only once it has grown so many times."""
BLOCKS_PER_SOCKET = 600
"""With its share of a game. Growth that new sockets explain is no sign of garbage."""
_NEVER = 2**30


def take_over(sockets: Callable[[], int]) -> None:
    """For as long as the event loop runs. All that exists by now is taken to last."""
    gc.freeze()
    gc.set_threshold(50_000, _NEVER, _NEVER)
    gc.enable()
    loop = asyncio.get_running_loop()
    live = idle = sys.getallocatedblocks()

    def collect(passes: int) -> None:
        nonlocal live
        gc.collect(0)
        if passes % YOUNG_PASSES == 0:
            in_use = max(live, idle + BLOCKS_PER_SOCKET * sockets())
            if sys.getallocatedblocks() > in_use * GROWTH:
                gc.collect()
                live = sys.getallocatedblocks()
        loop.call_later(YOUNG_SECONDS, collect, passes + 1)

    collect(1)
