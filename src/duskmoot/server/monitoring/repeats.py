"""Keeps an outage or a flood of requests from filling the disk with one complaint."""

import logging
import threading
import traceback

QUIET_SECONDS = 60
_REMEMBERED = 1_000


class Repeats(logging.Filter):
    """Lets a warning or error through once a minute, with the number left out as `repeats`."""

    def __init__(self) -> None:
        super().__init__()
        self._lock = threading.RLock()
        self._seen: dict[tuple[object, ...], tuple[float, int]] = {}
        """When each was last let through, and how often it has come since."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        key = _identity(record)
        with self._lock:
            at, repeats = self._seen.get(key, (None, 0))
            if at is not None and 0 <= record.created - at < QUIET_SECONDS:
                self._seen[key] = at, repeats + 1
                return False
            if at is None and len(self._seen) >= _REMEMBERED:
                del self._seen[next(iter(self._seen))]
            self._seen[key] = record.created, 0
        if repeats:
            record.repeats = repeats
        return True


def _identity(record: logging.LogRecord) -> tuple[object, ...]:
    kind, _, trace = record.exc_info or (None, None, None)
    places = tuple((frame.f_code, line) for frame, line in traceback.walk_tb(trace))
    subjects = (str(getattr(record, name, "")) for name in ("msg", "room", "limit"))
    return record.name, *subjects, kind, places[-1:]
