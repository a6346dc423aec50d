"""One place in one room, as an agent uses it."""

import sys
from collections.abc import Iterator
from functools import partial
from typing import Self
from urllib.parse import quote, urlencode
from uuid import uuid4

import msgspec

from duskmoot.agents.client.connection import BaseConnection, Connection
from duskmoot.agents.client.http_api import HttpApi
from duskmoot.agents.client.reading import read
from duskmoot.agents.client.retries import retry
from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.commands import Choice
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.protocol.bodies import Catalogues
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
from duskmoot.wording import DEFAULT_LANGUAGE, Speaker

_LARGEST_FRAME = 32_000
"""In bytes. A frame past the server's limit would close the socket each time it was sent."""


class OpenPrompt(Prompt, frozen=True, kw_only=True):
    """A prompt that knows its step, so that a slow answer can never land in a later one."""

    step: int


def prompts_in(snapshot: Snapshot) -> tuple[OpenPrompt, ...]:
    view = snapshot.view
    if view is None or view.step is None:
        return ()
    fields = map(msgspec.structs.asdict, view.prompts)
    return tuple(OpenPrompt(**each, step=view.step.number) for each in fields)


class BaseRoom:
    """All of a room that needs no waiting."""

    def __init__(self, site: HttpApi, connection: BaseConnection, token: str | None) -> None:
        self._api, self._source, self._token = site, connection, token
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._catalogues: dict[tuple[str, str], dict[str, str]] = {}

    @property
    def snapshot(self) -> Snapshot:
        """All that this member knows."""
        return self._source.snapshot

    @property
    def code(self) -> str:
        return self.snapshot.room.code

    @property
    def link(self) -> str:
        """For inviting others."""
        return f"{self._api.origin}/g/{self.code}"

    @property
    def personal_link(self) -> str:
        """Whoever gives it to `join`, or opens it in a browser, is this member."""
        return self.link if self._token is None else f"{self.link}#token={self._token}"

    @property
    def prompts(self) -> tuple[OpenPrompt, ...]:
        """All that the seat may do now, including what it has answered and may still change."""
        return prompts_in(self.snapshot)

    @staticmethod
    def _fits_a_frame(envelope: Envelope) -> bool:
        return len(msgspec.json.encode(envelope)) <= _LARGEST_FRAME

    def _missing_catalogue(self, language: str) -> str | None:
        """The path of the server's own, which words what this client has never heard of."""
        ruleset = self.snapshot.room.ruleset
        path = f"/catalogues/{quote(language, safe='')}?{urlencode({'ruleset': ruleset})}"
        return None if (ruleset, language) in self._catalogues else path

    def _keep_catalogue(self, language: str, data: bytes) -> None:
        found = read(data, Catalogues)
        # Interned, so that hundreds of seats hold one copy.
        english, own = sys.intern(found.sources[0]), sys.intern(found.sources[-1])
        sources = {DEFAULT_LANGUAGE: english, found.language: own}
        self._catalogues[self.snapshot.room.ruleset, language] = sources

    def _worded(self, what: Entry | Prompt | Text, language: str) -> str:
        room = self.snapshot.room
        sources = self._catalogues[room.ruleset, language]
        speaker = Speaker(
            sources.__getitem__,
            [member.name for member in room.members if member.seat is not None],
            language=language if language in sources else DEFAULT_LANGUAGE,
            wording=room.wording,
        )
        text = what.text if isinstance(what, Entry) else what
        return speaker.say(text.text() if isinstance(text, Prompt) else text)


class Room(BaseRoom):
    """A connection to a room, from `join` or `open_room`. It is for one thread at a time.

    Any method may raise `RefusedError`, or `UnreachableError` once its patience has run out.
    """

    def __init__(self, site: HttpApi, code: str, token: str | None) -> None:
        self._connection = Connection(site, code, token)
        super().__init__(site, self._connection, token)
        retry(partial(self._connection.listen, 0), site.patience)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Hang up. The seat stays, and `personal_link` leads back to it."""
        self._connection.close()

    def follow(self, timeout: float | None = None) -> Iterator[Snapshot]:
        """The room now and after each change, until its game is over or its lobby has expired.

        Changes that come while the caller is busy are yielded as one. With a `timeout`, the room
        is also yielded after that many seconds in which nothing came.
        """
        seen = None
        while seen is None or seen.room.stage in ("lobby", "playing"):
            wait = timeout if self.snapshot is seen else 0
            retry(partial(self._connection.listen, wait), self._api.patience)
            if self.snapshot is not seen or timeout is not None:
                yield (seen := self.snapshot)

    def act(self, prompt: OpenPrompt, *choices: Choice) -> None:
        """Answer a prompt, with the choices for all its fields in order."""
        self.ask(ActRequest(choices, step=prompt.step, ability=prompt.ability))

    def decline(self, prompt: OpenPrompt) -> None:
        """Pass. In a vote, this abstains."""
        self.ask(PassRequest(step=prompt.step, ability=prompt.ability))

    def withdraw(self, prompt: OpenPrompt) -> None:
        self.ask(WithdrawRequest(step=prompt.step, ability=prompt.ability))

    def say(self, text: str, channel: str = "public") -> None:
        """Post a message. One that begins with `!` or `/` is a typed command."""
        self.ask(Say(text, channel))

    def whisper(self, seat: int, text: str) -> None:
        """Write to one living player, in a game with the option `whispers`."""
        self.ask(Whisper(seat, text))

    def write_will(self, text: str) -> None:
        """Replace the seat's last will, in a game with the option `wills`."""
        self.ask(WriteWill(text))

    def ask(self, request: Request) -> Done:
        """Send any request, and return once it is committed. However often sent, it counts once."""
        envelope, patience = Envelope(uuid4().hex, request), self._api.patience
        if self._fits_a_frame(envelope):
            return retry(partial(self._connection.ask, envelope), patience)
        done = read(self._call("POST", f"/rooms/{self.code}/requests", envelope), Done)
        retry(self._connection.catch_up, patience)
        return done

    def delete(self) -> None:
        """Delete the game for everybody and for good. Only its host can."""
        self._call("DELETE", f"/rooms/{self.code}")
        self.close()

    def describe(self, what: Entry | Prompt | Text, language: str = DEFAULT_LANGUAGE) -> str:
        """A line of the log, a prompt's question or a refusal's `text` as a sentence."""
        if path := self._missing_catalogue(language):
            self._keep_catalogue(language, self._call("GET", path))
        return self._worded(what, language)

    def _call(self, method: str, path: str, body: object = None) -> bytes:
        return self._api.call(method, path, body, self._headers, repeatable=True)
