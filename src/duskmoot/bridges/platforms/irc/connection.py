"""One connection to an IRC server: its rate, and the questions that it waits to have answered."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

import pydle
from pydle.features import ISUPPORTSupport, TLSSupport

from duskmoot.bridges.platforms.plumbing import Rate

ANSWER_SECONDS = 60
_BURST = 5
_PING_SHARE = 0.25
"""Of a line's turn. A ping goes to nobody, and waiting for its answer is itself a brake."""
_LEFT_TO_PYDLE = ("PING", "005", "433")
"""It registers and keeps the line alive. Its book of users is not used: it goes by nicknames."""


class Line(NamedTuple):
    command: str
    nick: str
    mask: str
    params: list[str]


class Whois(NamedTuple):
    fingerprint: str | None
    channels: list[str]
    """Each with the signs of the user's rank there."""


class _Client(pydle.featurize(TLSSupport, ISUPPORTSupport)):  # type: ignore[misc]
    RECONNECT_ON_ERROR = False
    READ_TIMEOUT = 60
    heard: Callable[[Line], None]
    lost: Callable[[], None]

    async def handle_forever(self) -> None:
        try:
            with suppress(OSError, ValueError, AttributeError, pydle.protocol.ProtocolViolation):
                await super().handle_forever()
        finally:
            # After the lines that came last, which may say why.
            asyncio.get_running_loop().call_soon(self.lost)

    async def on_raw(self, message: Any) -> None:
        command = str(message.command).zfill(3)
        nick, _, mask = (message.source or "").partition("!")
        self.heard(Line(command, nick, mask, list(message.params)))
        if command == "001":
            self.registered = True
        elif command in _LEFT_TO_PYDLE and self.connected:
            await super().on_raw(message)


class Connection:
    """Its methods raise `ConnectionError` once it has dropped."""

    def __init__(self, nick: str, lines_per_second: float, heard: Callable[[Line], None]) -> None:
        self._client = _Client(nick, [f"{nick}_", f"{nick}__"], "duskmoot", "Duskmoot")
        self._client.heard, self._client.lost = self._hear, self._lose
        self._heard = heard
        self._rate = Rate(lines_per_second, _BURST)
        self._lanes = {True: asyncio.Lock(), False: asyncio.Lock()}
        self._tokens = count(1)
        self._answers: dict[str, asyncio.Future[bool]] = {}
        self._next_ping: dict[bool, asyncio.Task[None]] = {}
        self._whois: dict[str, dict[str, list[str]]] = {}
        self.closed = asyncio.Event()

    async def open(self, host: str, port: int, tls: bool, password: str | None) -> None:
        await self._client.connect(host, port, tls=tls, tls_verify=True, password=password)

    async def close(self) -> None:
        self._lose()
        if self._client.connection:
            await self._client.connection.disconnect()

    def fold(self, name: str) -> str:
        """By the server's own rule for letter case."""
        return str(self._client.normalize(name))

    async def write(
        self, private: bool, words: Callable[[], tuple[str, ...]], share: float = 1
    ) -> None:
        """The words are asked for at the last moment, since a nickname may change in the queue.

        Private lines and all others take turns, so that neither kind can hold the other up.
        """
        async with self._lanes[private]:
            await self._rate.turn(share)
            if self.closed.is_set() or not self._client.connected:
                raise ConnectionError
            try:
                await self._client.rawmsg(*words())
            except OSError as error:
                raise ConnectionError from error
            # pydle writes under `wait_for`, which in Python 3.11 can swallow a cancellation.
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError

    async def settle(self, private: bool) -> None:
        """Wait until the server has dealt with all that was written. Many share one ping."""
        if private not in self._next_ping:
            self._next_ping[private] = task = asyncio.create_task(self._ping(private))
            task.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.shield(self._next_ping[private])

    async def whois(self, nick: Callable[[], str]) -> Whois | None:
        """Of whoever has the nickname when the question goes out. `None` if nobody does."""
        asked = ""
        found: dict[str, list[str]] = {}

        def question() -> tuple[str, ...]:
            nonlocal asked, found
            asked = self.fold(name := nick())
            found = self._whois.setdefault(asked, found)
            self._expect(f"whois {asked}")
            # Named twice, it goes to the user's own server, which knows when they signed on.
            return "WHOIS", name, name

        await self.write(False, question)
        await self._answer(f"whois {asked}")
        if "311" not in found:
            return None
        signed_on = found.get("317", [])[1:2]
        known = signed_on and signed_on[0].isdecimal()
        return Whois(" ".join([*signed_on, *found["311"]]) if known else None, found.get("319", []))

    async def _ping(self, private: bool) -> None:
        token = f"duskmoot{next(self._tokens)}"

        def ping() -> tuple[str, ...]:
            del self._next_ping[private]
            self._expect(token)
            return "PING", token

        await self.write(private, ping, _PING_SHARE)
        await self._answer(token)

    def _expect(self, key: str) -> None:
        self._answers.setdefault(key, asyncio.get_running_loop().create_future())

    async def _answer(self, key: str) -> None:
        if answer := self._answers.get(key):
            await asyncio.wait([answer], timeout=ANSWER_SECONDS)
            if not answer.done():
                await self.close()
        if self.closed.is_set():
            raise ConnectionError

    def _hear(self, line: Line) -> None:
        about = self.fold(line.params[1]) if len(line.params) > 1 else ""
        if line.command in ("311", "317", "319") and about in self._whois:
            said = line.params[2:] if line.command != "319" else line.params[-1].split()
            self._whois[about].setdefault(line.command, []).extend(said)
        elif line.command == "PONG" and line.params:
            self._resolve(line.params[-1])
        elif line.command in ("318", "402") and about in self._whois:
            del self._whois[about]
            self._resolve(f"whois {about}")
        self._heard(line)

    def _resolve(self, key: str) -> None:
        if answer := self._answers.pop(key, None):
            answer.set_result(True)

    def _lose(self) -> None:
        self.closed.set()
        for key in list(self._answers):
            self._resolve(key)
