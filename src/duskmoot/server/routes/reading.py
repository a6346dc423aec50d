"""Reading a request's JSON as strictly as a socket's. Litestar would take "1" for a number."""

from typing import TypeVar

import msgspec

from duskmoot.server.refusals import BadInputError
from duskmoot.server.routes.context import Http

_T = TypeVar("_T")


async def body(request: Http, kind: type[_T]) -> _T:
    content = await request.body()
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadInputError("malformed", [error]) from error
