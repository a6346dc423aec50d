"""The server's own kinds of refusal. Their reasons are worded in `server.ftl`."""

import logging
from collections.abc import Iterable

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError
from duskmoot.protocol.frames import Refusal
from duskmoot.store.rows import StoreError

logger = logging.getLogger(__name__)


class UnknownError(RefusedError):
    """No such room, post or setup."""


class StrangerError(RefusedError):
    """The token belongs to nobody in the room."""


class ForbiddenError(RefusedError):
    """The member lacks the standing for this."""


class UnavailableError(RefusedError):
    """The database or the game's rules failed. The request was sound, and may be sent again."""


class BrokenError(RefusedError):
    """A defect in the server, which its log describes."""


class LimitError(RefusedError):
    """The client has had its share, and may ask again after `seconds`."""

    def __init__(self, reason: str, seconds: int) -> None:
        super().__init__(reason, seconds=seconds)
        self.seconds = seconds


class BadInputError(MalformedCommandError):
    """Input that cannot be read, with its faults in English."""

    def __init__(self, reason: str, details: Iterable[object], **figures: int) -> None:
        super().__init__(reason, **figures)
        self.details = tuple(str(detail)[:500] for detail in details)


def refusal_for(error: Exception) -> RefusedError:
    """What a client is told of an error. The particulars of a failure go only to the log."""
    if isinstance(error, RefusedError):
        return error
    if isinstance(error, StoreError):
        logger.error("the database failed: %s", error)
        return UnavailableError("database-failed")
    logger.error("a request failed", exc_info=error)
    return BrokenError("server-failed")


def refusal(error: RefusedError, request_id: str | None = None) -> Refusal:
    details = error.details if isinstance(error, BadInputError) else ()
    return Refusal(request_id, error.reason, error.text, details)
