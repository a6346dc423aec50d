"""Collecting garbage in steps too short for a player to notice.

Python collects by the net number of new objects. A busy server replaces its objects more than it
adds to them, so each collection would find nearly all of them new, and pause every room at once.
"""

import gc
import sys
import threading
import time
from collections.abc import Callable

YOUNG_SECONDS = 0.1
YOUNG_PASSES = 100
"""Between two looks at the size of the heap."""
GROWTH = 2
"""The heap is searched whole only once it has grown so many times."""
BLOCKS_PER_SOCKET = 500
"""With its share of a game. Growth that new sockets explain is no sign of garbage."""
_NEVER = 2**30


def take_over(sockets: Callable[[], int]) -> None:
    """For the rest of the process. All that exists by now is taken to last."""
    gc.freeze()
    gc.set_threshold(50_000, _NEVER, _NEVER)
    gc.enable()
    threading.Thread(target=_collect, args=[sockets], name="garbage", daemon=True).start()


def _collect(sockets: Callable[[], int]) -> None:
    live = idle = sys.getallocatedblocks()
    while True:
        for _ in range(YOUNG_PASSES):
            time.sleep(YOUNG_SECONDS)
            gc.collect(0)
        if sys.getallocatedblocks() > max(live, idle + BLOCKS_PER_SOCKET * sockets()) * GROWTH:
            gc.collect()
            live = sys.getallocatedblocks()
