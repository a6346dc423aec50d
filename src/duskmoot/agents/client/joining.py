"""Opening or joining a room."""

from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, quote, unquote

from duskmoot.agents.client.async_room import AsyncRoom
from duskmoot.agents.client.http_api import HttpApi
from duskmoot.agents.client.reading import read
from duskmoot.agents.client.room import Room
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.protocol import PASSWORD_HEADER
from duskmoot.protocol.bodies import Claim, Credentials, Join, NewRoom
from duskmoot.protocol.settings import BuiltIn, Settings, SetupChoice, Uploaded

_PATIENCE = 60.0


def open_room(
    server: str,
    name: str,
    setup: str | Path | SetupChoice,
    *,
    part: Literal["player", "spectator", "overseer"] = "player",
    settings: Settings | None = None,
    password: str | None = None,
    patience: float = _PATIENCE,
) -> Room:
    """Open a lobby as its host, for a built-in setup such as `mafia/standard` or a file's `Path`.

    `password` is for a server that asks for one. `patience` is as for `join`.
    """
    return _enter(_opening(server, name, setup, part, settings, password, patience))


async def open_room_async(
    server: str,
    name: str,
    setup: str | Path | SetupChoice,
    *,
    part: Literal["player", "spectator", "overseer"] = "player",
    settings: Settings | None = None,
    password: str | None = None,
    patience: float = _PATIENCE,
) -> AsyncRoom:
    """`open_room` for asyncio."""
    return await _enter_async(_opening(server, name, setup, part, settings, password, patience))


def join(
    room: str,
    name: str | None = None,
    *,
    server: str | None = None,
    part: Literal["player", "spectator"] = "player",
    patience: float = _PATIENCE,
) -> Room:
    """Join a room by its link, or by its code on a `server`. Without a name, only watch it.

    A personal link leads back to its seat, and an invitation's link takes the seat over. For up
    to `patience` seconds, a dropped line or a busy server is waited out.
    """
    return _enter(_joining(room, name, server, part, patience))


async def join_async(
    room: str,
    name: str | None = None,
    *,
    server: str | None = None,
    part: Literal["player", "spectator"] = "player",
    patience: float = _PATIENCE,
) -> AsyncRoom:
    """`join` for asyncio."""
    return await _enter_async(_joining(room, name, server, part, patience))


class _Application(NamedTuple):
    """A request that is answered with `Credentials`."""

    api: HttpApi
    path: str
    body: object
    headers: dict[str, str] | None = None


class _Place(NamedTuple):
    api: HttpApi
    code: str
    token: str | None


def _opening(
    server: str,
    name: str,
    setup: str | Path | SetupChoice,
    part: Literal["player", "spectator", "overseer"],
    settings: Settings | None,
    password: str | None,
    patience: float,
) -> _Application:
    if isinstance(setup, str | Path):
        setup = BuiltIn(setup) if isinstance(setup, str) else Uploaded(data=setup.read_bytes())
    headers = {} if password is None else {PASSWORD_HEADER: quote(password, safe="")}
    request = NewRoom(name, setup, part, settings or Settings())
    return _Application(HttpApi(server, patience), "/rooms", request, headers)


def _joining(
    room: str,
    name: str | None,
    server: str | None,
    part: Literal["player", "spectator"],
    patience: float,
) -> _Application | _Place:
    link, _, fragment = room.strip().partition("#")
    origin, _, rest = link.rpartition("/g/")
    code, secrets = unquote(rest.partition("?")[0].strip("/")), dict(parse_qsl(fragment))
    if not (address := origin or server) or not code or "/" in code:
        raise DuskmootError(
            "give a link such as https://games.example/g/CODE, or a code and server"
        )
    api, path = HttpApi(address, patience), f"/rooms/{quote(code, safe='')}"
    if "claim" in secrets:
        return _Application(api, f"{path}/claims", Claim(secrets["claim"], name))
    if "token" in secrets or name is None:
        return _Place(api, code, secrets.get("token"))
    return _Application(api, f"{path}/members", Join(name, part))


def _enter(way: _Application | _Place) -> Room:
    if isinstance(way, _Application):
        answer = way.api.call("POST", way.path, way.body, way.headers, repeatable=False)
        way = _granted(way.api, answer)
    return Room(*way)


async def _enter_async(way: _Application | _Place) -> AsyncRoom:
    if isinstance(way, _Application):
        answer = await way.api.call_async("POST", way.path, way.body, way.headers, repeatable=False)
        way = _granted(way.api, answer)
    return await AsyncRoom(*way).connect()


def _granted(api: HttpApi, answer: bytes) -> _Place:
    credentials = read(answer, Credentials)
    return _Place(api, credentials.code, credentials.token)
