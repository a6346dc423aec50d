"""Reading a request's JSON as strictly as a socket's. Litestar would take "1" for a number."""

from contextlib import suppress
from typing import TypeVar

import msgspec

from duskmoot.rooms.model.refusals import BadInputError
from duskmoot.server.routes.context import Http

_T = TypeVar("_T")


class _Labelled(msgspec.Struct):
    id: str


def id_in(envelope: str | bytes) -> str | None:
    """A request's id, however malformed the rest of it is."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(envelope, type=_Labelled).id[:64]
    return None


async def body(request: Http, kind: type[_T]) -> _T:
    content = await request.body()
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadInputError("malformed", [error]) from error
