"""The checks that depend on an HTTP request's route. They come before its body is parsed."""

import math

from litestar import Request
from litestar.enums import ScopeType
from litestar.middleware import ASGIMiddleware
from litestar.types import ASGIApp, Receive, Scope, Send

from duskmoot.protocol import PASSWORD_HEADER, PREFIX
from duskmoot.records.files import MAX_BYTES
from duskmoot.rooms.model import tokens
from duskmoot.server.guards.addresses import client_of
from duskmoot.server.guards.guard import Guard
from duskmoot.server.guards.studio_shares import StudioShares
from duskmoot.server.routes.context import Http, room_for

_MEBIBYTE = 1 << 20


def code_in(scope: Scope) -> str | None:
    """The room that a request names. A replay is named by its room's code too."""
    parameters = scope.get("path_params", {})
    replay = scope.get("path_template", "").startswith(f"{PREFIX}/replays/")
    typed = parameters.get("id" if replay else "code")
    return None if typed is None else tokens.read_code(typed)


class RouteChecks(ASGIMiddleware):
    scopes = (ScopeType.HTTP,)

    def __init__(self, guard: Guard, studio: StudioShares) -> None:
        self._guard, self._studio = guard, studio

    async def handle(self, scope: Scope, receive: Receive, send: Send, next_app: ASGIApp) -> None:
        request: Http = Request(scope, receive)
        guard, client, code = self._guard, client_of(scope), code_in(scope)
        if code is not None:
            await guard.allow_code(client, code, room_for(request, code).token_digest)
        match request.method, scope["path_template"].removeprefix(PREFIX):
            case "POST", "/rooms":
                guard.allow_room(client, request.headers.get(PASSWORD_HEADER))
            case "POST", "/replays":
                guard.require_password(client, request.headers.get(PASSWORD_HEADER))
                guard.spend("imports-per-hour", client, _mebibytes(request))
            case "POST", "/studio/balance":
                self._studio.simulate(client, _editor(request) or await request.body())
            case "GET", "/rooms/{code}/balance":
                self._studio.simulate(client, code or "")
            case "GET", "/setups/{ruleset}/{name}/balance":
                self._studio.simulate(client, str(request.url))
            case "POST", "/studio/review" | "/studio/game":
                with self._studio.check(client):
                    return await next_app(scope, receive, send)
        return await next_app(scope, receive, send)


def _editor(request: Http) -> str | None:
    """An editor holds one place, however often its draft changes."""
    names = request.query_params.getall("editor", [])
    return f"editor {names[0]}" if len(names) == 1 and names[0] else None


def _mebibytes(request: Http) -> int:
    """A file that does not say how long it is counts as the longest."""
    length = MAX_BYTES if request.content_length is None else request.content_length
    return max(1, math.ceil(min(length, MAX_BYTES) / _MEBIBYTE))
