"""Structured logs on standard error, made from the standard library's records.

Log with `extra={"room": code}`, and pass an error as an argument or as `exc_info`, never as text.
"""

import logging
import re
import sys
import threading
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from duskmoot.server.monitoring.redaction import HIDDEN, Redactor
from duskmoot.server.monitoring.repeats import Repeats

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_REPRESENTATION = re.compile(r"(?<=\w)\((?!s\)).*|[<{\[].*")
logger = logging.getLogger(__name__)


def start(level: str, redactor: Redactor, *, as_json: bool) -> None:
    """Take over everything that the process would write to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(redactor, as_json))
    handler.addFilter(Repeats())
    # Below warnings, libraries log the addresses they call and the frames they carry.
    least = logging.getLevelNamesMapping()[level.upper()]
    logging.basicConfig(level=max(least, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("duskmoot").setLevel(least)
    logging.captureWarnings(True)
    # A record that cannot be formatted would be printed with its arguments.
    logging.raiseExceptions = False
    sys.excepthook = lambda kind, error, trace: _uncaught(error)
    sys.unraisablehook = lambda failure: _uncaught(failure.exc_value)
    threading.excepthook = lambda failure: _uncaught(failure.exc_value)


def _uncaught(error: BaseException | None) -> None:
    logger.error("an error was not caught", exc_info=error)


class Formatter(logging.Formatter):
    def __init__(self, redactor: Redactor, as_json: bool) -> None:
        super().__init__()
        self._redactor, self._as_json = redactor, as_json

    def format(self, record: logging.LogRecord) -> str:
        own = record.name.partition(".")[0] == "duskmoot"
        event = self._fields(record) if own else {}
        event |= {"event": self._message(record, own), "logger": record.name}
        if record.exc_info and record.exc_info[1]:
            event["exception"] = self._redactor.traceback(record.exc_info[1])
        line: Any = event
        for processor in self._processors:
            line = processor(None, record.levelname.lower(), line)
        return str(line)

    @cached_property
    def _processors(self) -> list[Any]:
        # Imported with the first record, which keeps it out of the time that a restart takes.
        from structlog import dev, processors

        renderer = (
            processors.JSONRenderer()
            if self._as_json
            else dev.ConsoleRenderer(
                colors=sys.stderr.isatty(), pad_event_to=0, exception_formatter=dev.plain_traceback
            )
        )
        return [processors.add_log_level, processors.TimeStamper("iso"), renderer]

    def _fields(self, record: logging.LogRecord) -> dict[str, object]:
        redactor = self._redactor
        return {
            name: redactor.room(str(value)) if name == "room" else redactor.value(value)
            for name, value in vars(record).items()
            if name not in _STANDARD_FIELDS and value is not None
        }

    def _message(self, record: logging.LogRecord, own: bool) -> str:
        """A library's words are kept, but none of the values that it fills in, except numbers."""
        redactor = self._redactor
        template = redactor.text(str(record.msg))
        if not own:
            template = _REPRESENTATION.sub(HIDDEN, template)
        if not record.args or isinstance(record.args, Mapping):
            return template
        values = (
            redactor.value(v) if own or not isinstance(v, str) else HIDDEN for v in record.args
        )
        try:
            return template % tuple(values)
        except (TypeError, ValueError):
            return template
