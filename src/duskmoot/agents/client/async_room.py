"""One place in one room, for asyncio."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Self, TypeVar
from urllib.parse import urlencode
from uuid import uuid4

from duskmoot.agents.client.async_connection import AsyncConnection
from duskmoot.agents.client.http_api import HttpApi
from duskmoot.agents.client.reading import read
from duskmoot.agents.client.retries import retry_async
from duskmoot.agents.client.room import BaseRoom, OpenPrompt
from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.protocol.frames import Done, Entry, Envelope, Snapshot
from duskmoot.protocol.requests import (
    ActRequest,
    PassRequest,
    Request,
    Say,
    Whisper,
    WithdrawRequest,
    WriteWill,
)
from duskmoot.wording import DEFAULT_LANGUAGE

_T = TypeVar("_T")


class AsyncRoom(BaseRoom):
    """A `Room` whose methods are awaited, from `join_async` or `open_room_async`.

    Any number of one loop's tasks may use it at once. Its `snapshot` moves on at every `await`.
    """

    def __init__(self, site: HttpApi, code: str, token: str | None) -> None:
        self._connection = AsyncConnection(site, code, token)
        super().__init__(site, self._connection, token)

    async def connect(self) -> Self:
        """Open the socket unless it is open, so that `snapshot` is of the present."""
        await retry_async(self._connection.open, self._api.patience)
        return self

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._connection.close()

    async def follow(self, timeout: float | None = None) -> AsyncIterator[Snapshot]:
        seen = None
        while seen is None or seen.room.stage in ("lobby", "playing"):
            await retry_async(partial(self._connection.listen, seen, timeout), self._api.patience)
            yield (seen := self.snapshot)

    async def act(self, prompt: OpenPrompt, *choices: Choice) -> None:
        await self.ask(ActRequest(choices, step=prompt.step, ability=prompt.ability))

    async def decline(self, prompt: OpenPrompt) -> None:
        await self.ask(PassRequest(step=prompt.step, ability=prompt.ability))

    async def withdraw(self, prompt: OpenPrompt) -> None:
        await self.ask(WithdrawRequest(step=prompt.step, ability=prompt.ability))

    async def say(self, text: str, channel: str = "public") -> None:
        await self.ask(Say(text, channel))

    async def whisper(self, seat: int, text: str) -> None:
        await self.ask(Whisper(seat, text))

    async def write_will(self, text: str) -> None:
        await self.ask(WriteWill(text))

    async def ask(self, request: Request, id: str | None = None) -> Done:
        """With an `id` of the caller's own, it counts once even if the caller restarts."""
        envelope, patience = Envelope(id or uuid4().hex, request), self._api.patience
        if self._fits_a_frame(envelope):
            return await retry_async(partial(self._connection.ask, envelope), patience)
        done = read(await self._call("POST", f"/rooms/{self.code}/requests", envelope), Done)
        await self.catch_up()
        return done

    async def catch_up(self) -> None:
        """Take in all that the server has committed so far."""
        await retry_async(self._connection.catch_up, self._api.patience)

    async def get(self, route: str, kind: type[_T], **query: str | int) -> _T:
        """Read one of the room's routes, such as `posts` or `scenario`, as this member."""
        return read(await self._call("GET", f"/rooms/{self.code}/{route}?{urlencode(query)}"), kind)

    async def delete(self) -> None:
        await self._call("DELETE", f"/rooms/{self.code}")
        await self.close()

    async def describe(self, what: Entry | Prompt | Text, language: str = DEFAULT_LANGUAGE) -> str:
        while path := self._missing_catalogue(language):
            data = await self._call("GET", path)
            # The host may have chosen another ruleset meanwhile.
            if path == self._missing_catalogue(language):
                self._keep_catalogue(language, data)
        return self._worded(what, language)

    async def _call(self, method: str, path: str, body: object = None) -> bytes:
        return await self._api.call_async(method, path, body, self._headers, repeatable=True)
