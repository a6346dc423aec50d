"""The API's description in OpenAPI, read from the routes themselves.

A handler's name is its operation id, its docstring its summary and description, and its module its
tag. What its signature cannot say, it gives as options of its decorator:

    token="optional" or "needed"    it reads a bearer token
    password=True                   it takes the password for creating games
    takes=NewRoom                   its body, or with `bytes` an exported game
    refuses=(403, 409)              statuses beyond those that follow from the above

Litestar's own generator is not used, because only msgspec's schemas say what msgspec reads and
writes: tagged unions, structs that travel as arrays, and the refusal of unknown fields.
"""

from collections.abc import Iterable, Iterator
from http import HTTPStatus
from importlib.metadata import version
from types import NoneType, UnionType
from typing import Annotated, Any, get_args

import msgspec
from litestar import Response
from litestar.handlers import HTTPRouteHandler
from litestar.params import ParameterKwarg, PathParameter
from litestar.routes import BaseRoute, HTTPRoute

from duskmoot.protocol import PASSWORD_HEADER, PREFIX
from duskmoot.protocol.frames import Refusal
from duskmoot.protocol.schema import Schema, prose, schemas

_JSON = "application/json"
_HOME = "#/components/schemas"
_ABOUT = f"""\
Open, join and play hidden-role games. Times are milliseconds since 1970 on the server's clock, \
and seats count from 0.

To follow a room, open a WebSocket at `{PREFIX}/rooms/{{code}}/socket`. Each message on it is one \
JSON `ClientFrame` or `ServerFrame`, both of which are among the schemas. Send `Hello` first.

Routes, requests, frames and fields may be added within this version. Ignore the fields and frames \
that you do not know, in every object that you receive."""
_TAGS = {
    "library": "What is the same for everybody: the server, its setups and its words.",
    "rooms": "Opening, joining, reading and playing in a room.",
    "thread": "A room's posts, and its vote count.",
    "narration": "A game with a narrator and one device.",
    "sheets": "The protocol sheet of a game that has a judge.",
    "replays": "Explanations, and finished games.",
    "studio": "Checking a setup, and estimating its balance.",
}
_PARAMETERS = {
    "after": "The posts after this one, named by its id or its public number.",
    "around": "The posts on both sides of this one, named by its id or its public number.",
    "author": "Only the posts of the member with this id. With 0, everybody's.",
    "before": "The posts before this one, named by its id or its public number.",
    "called": "Only the games that go by this name, or by a part of it, in any language.",
    "channel": "One of `Snapshot.channels`. A post that is named brings its own channel.",
    "chat": "Whether the posts go into the file.",
    "chosen": "Modifiers, such as `1-shot,macho`. Those that do not fit are left out.",
    "code": "The room's code. Letter case, spaces and dashes do not matter.",
    "draw": "Which of the deals that the setup allows.",
    "editor": "Any name for the page that asks. Its new draft takes the place of its last.",
    "fingerprint": "That of a `Mix`, which stands for what is dealt.",
    "format": "The forum's markup.",
    "id": "The code of a finished room, or `Imported.id`.",
    "language": "One of `ServerInfo.languages`.",
    "lean": "Leave out the English messages that the language has too.",
    "limit": "The most posts on the page.",
    "name": "The part of `SetupSummary.id` after the slash.",
    "origin": "Where the link should point, unless the server knows its own address.",
    "phase": "Such as `night 2`.",
    "players": "The size of the table. The nearest one that the setup takes is used.",
    "post": "The count as of this public post, named by its id or its number.",
    "role": "One of `Scenario.roles`. By default, the first.",
    "ruleset": "One of `ServerInfo.rulesets`.",
    "search": "Only the posts that hold all these words.",
    "seat": "From 0.",
    "topic": "Which text.",
    "viewer": "A seat's number, `public` or `all`.",
}
_REFUSALS = {
    400: ("Malformed", "The input cannot be read, or makes no sense."),
    401: ("Stranger", "The token or invitation belongs to nobody in this room."),
    403: ("Forbidden", "The sender may not do this, or is a page of another site."),
    404: ("NotFound", "What is named does not exist, or is hidden from the sender."),
    409: ("Conflict", "It cannot be done as things stand, or its step is over."),
    413: ("TooLarge", "The body is larger than the server takes."),
    429: ("TooMany", "A limit has been reached. Send it again after `Retry-After`."),
    500: ("Broken", "A defect in the server. Nothing has changed."),
    503: ("Unavailable", "The database or the game's rules failed. It may be sent again."),
}
_RETRY_AFTER = {"description": "The seconds to wait.", "schema": {"type": "integer", "minimum": 0}}
_PASSWORD = {
    "name": PASSWORD_HEADER,
    "in": "header",
    "description": "The password for creating games, percent-encoded from UTF-8. It is needed "
    "where `ServerInfo.password_needed` says so.",
    "schema": {"type": "string"},
}
_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "`Credentials.token`. It stands for one member of one room.",
}
_SECURITY: dict[str | None, list[Schema]] = {
    "needed": [{"token": []}],
    "optional": [{}, {"token": []}],
    None: [],
}
_FILES: dict[str, Schema] = {
    _JSON: {"type": "object", "description": "A game as `export_replay` writes it."},
    "text/yaml": {"type": "object", "description": "As `/setup.schema.json` describes it."},
}


class _Types:
    """Hands out schemas that are filled in at the end, when all the types are known."""

    def __init__(self) -> None:
        self._wanted: list[tuple[Any, Schema]] = []

    def schema(self, kind: Any, **more: object) -> Schema:
        self._wanted.append((kind, more))
        return more

    def finish(self) -> dict[str, Schema]:
        found, named = schemas([kind for kind, _ in self._wanted], _HOME)
        for (_, blank), schema in zip(self._wanted, found, strict=True):
            blank.update(schema)
        return dict(sorted(named.items()))


def describe(routes: Iterable[BaseRoute]) -> Schema:
    types = _Types()
    paths: dict[str, Schema] = {}
    for path, method, handler in _operations(routes):
        paths.setdefault(path, {})[method.lower()] = _operation(handler, types)
    refusals = {name: _refusal(status, types) for status, (name, _) in _REFUSALS.items()}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Duskmoot", "version": version("duskmoot"), "description": _ABOUT},
        "tags": [{"name": name, "description": about} for name, about in _TAGS.items()],
        "paths": dict(sorted(paths.items())),
        "components": {
            "securitySchemes": {"token": _BEARER},
            "responses": refusals,
            "schemas": types.finish(),
        },
    }


def _operations(routes: Iterable[BaseRoute]) -> Iterator[tuple[str, str, HTTPRouteHandler]]:
    for route in routes:
        if isinstance(route, HTTPRoute) and route.path.startswith(PREFIX):
            for handler in route.route_handlers:
                if handler.resolve_include_in_schema():
                    yield from ((route.path_format, m, handler) for m in handler.http_methods)


def _operation(handler: HTTPRouteHandler, types: _Types) -> Schema:
    # Litestar wraps a function that runs in a thread.
    function = getattr(handler.fn, "func", handler.fn)
    summary, _, description = prose(function.__doc__ or "").partition("\n\n")
    parameters = list(_parameters(handler, types))
    body = _body(handler, types)
    statuses = {429, 500, 503, *handler.opt.get("refuses", ())}
    causes = [
        (parameters, {400}),
        (any(parameter["in"] == "path" for parameter in parameters), {404}),
        (body, {400, 413}),
        (handler.opt.get("token"), {401}),
        ("GET" not in handler.http_methods, {403}),
    ]
    statuses = statuses.union(*(effects for holds, effects in causes if holds))
    responses = {str(handler.status_code): _answer(handler, types)} | {
        str(status): {"$ref": f"#/components/responses/{_REFUSALS[status][0]}"}
        for status in sorted(statuses)
    }
    operation = {
        "operationId": handler.handler_name,
        "summary": summary.removesuffix("."),
        "description": description,
        "tags": [function.__module__.rpartition(".")[2]],
        "security": _SECURITY[handler.opt.get("token")],
        "parameters": parameters,
        "requestBody": body,
        "responses": responses,
    }
    return {key: value for key, value in operation.items() if value}


def _parameters(handler: HTTPRouteHandler, types: _Types) -> Iterator[Schema]:
    for field in handler.parsed_fn_signature.parameters.values():
        if not isinstance(given := field.kwarg_definition, ParameterKwarg):
            continue
        name, kind = getattr(given, "name", None) or field.name, field.annotation
        if isinstance(kind, UnionType):
            # An address has no way to say `null`: the parameter is just left out.
            kind = get_args(kind)[0]
        size = msgspec.Meta(ge=given.ge, le=given.le)
        spelling = msgspec.Meta(max_length=given.max_length, pattern=given.pattern)
        default = (
            {} if not field.has_default or field.default is None else {"default": field.default}
        )
        yield {
            "name": name,
            "in": "path" if isinstance(given, PathParameter) else "query",
            "description": _PARAMETERS.get(name, ""),
            "required": not field.has_default,
            "schema": types.schema(Annotated[kind, size, spelling], **default),
        }
    if handler.opt.get("password"):
        yield _PASSWORD


def _body(handler: HTTPRouteHandler, types: _Types) -> Schema | None:
    if (kind := handler.opt.get("takes")) is None:
        return None
    schema = _FILES[_JSON] if kind is bytes else types.schema(kind)
    return {"required": True, "content": {_JSON: {"schema": schema}}}


def _answer(handler: HTTPRouteHandler, types: _Types) -> Schema:
    returned = handler.parsed_fn_signature.return_type
    answer: Schema = {"description": HTTPStatus(handler.status_code).phrase}
    if returned.origin is Response:
        media_type = handler.media_type
        answer["content"] = {media_type: {"schema": _FILES.get(media_type, {"type": "string"})}}
    elif returned.annotation not in (None, NoneType):
        answer["content"] = {_JSON: {"schema": types.schema(returned.annotation)}}
    return answer


def _refusal(status: int, types: _Types) -> Schema:
    headers = {"headers": {"Retry-After": _RETRY_AFTER}} if status == 429 else {}
    content = {_JSON: {"schema": types.schema(Refusal)}}
    return {"description": _REFUSALS[status][1], **headers, "content": content}
