"""How HTTP says each kind of refusal."""

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError
from duskmoot.rooms.model.refusals import (
    BrokenError,
    ForbiddenError,
    LimitError,
    StrangerError,
    UnavailableError,
    UnknownError,
)

_STATUSES = {
    MalformedCommandError: 400,
    StrangerError: 401,
    ForbiddenError: 403,
    UnknownError: 404,
    LimitError: 429,
    BrokenError: 500,
    UnavailableError: 503,
    RefusedError: 409,
}


def status_of(error: RefusedError) -> int:
    return next(status for kind, status in _STATUSES.items() if isinstance(error, kind))


def headers_of(error: RefusedError) -> dict[str, str]:
    return {"Retry-After": str(error.seconds)} if isinstance(error, LimitError) else {}
