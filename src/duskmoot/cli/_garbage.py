"""Collecting garbage in steps too short for a player to notice.

Python collects by the net number of new objects. A busy server replaces its objects more than it
adds to them, so each collection would find nearly all of them new, and pause every room at once.
"""

import gc
import sys
import threading
import time

YOUNG_SECONDS = 0.05
YOUNG_PASSES = 200
"""Between two looks at the size of the heap."""
GROWTH = 2
"""The heap is searched whole only once it has grown so many times."""
_NEVER = 2**30


def take_over() -> None:
    """For the rest of the process. All that exists by now is taken to last."""
    gc.freeze()
    gc.set_threshold(50_000, _NEVER, _NEVER)
    gc.enable()
    threading.Thread(target=_collect, name="garbage", daemon=True).start()


def _collect() -> None:
    live = sys.getallocatedblocks()
    while True:
        for _ in range(YOUNG_PASSES):
            time.sleep(YOUNG_SECONDS)
            gc.collect(0)
        if sys.getallocatedblocks() > live * GROWTH:
            gc.collect()
            live = sys.getallocatedblocks()
