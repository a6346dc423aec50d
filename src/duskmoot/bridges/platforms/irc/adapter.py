"""The bridge on IRC: typed commands, no edits, and about a line a second."""

import asyncio
import logging
import math
import re
import secrets
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from duskmoot.bridges.chat import (
    Address,
    Incoming,
    Listener,
    Message,
    Platform,
    PlatformError,
    UndeliverableError,
)
from duskmoot.bridges.platforms.irc.connection import ANSWER_SECONDS, Connection, Line
from duskmoot.bridges.platforms.irc.people import People, Person, Visitor
from duskmoot.bridges.platforms.plumbing import Tasks, pauses
from duskmoot.bridges.state import State
from duskmoot.bridges.text import Talk, pieces, rendered

LINE_BYTES = 512
_LONGEST_MASK = 10 + 1 + 63
"""The server puts the sender before a line that it passes on, within the same 512 bytes."""
_NICK = re.compile(r"[A-Za-z\[\]\\`_^{|}][\w\[\]\\`^{|}-]*", re.ASCII)
_CHANNEL = re.compile(r"[#&][^\s,:\x00-\x1f]+")
_FORMATTING = re.compile(r"\x03(\d\d?(,\d\d?)?)?|\x04([0-9A-Fa-f]{6})?|[\x00-\x1f]")
_ACTION = re.compile(r"\x01ACTION (.*?)\x01?")
_NETSPLIT = re.compile(r"[\w*-]+(\.[\w*-]+)+ [\w*-]+(\.[\w*-]+)+")
_NOT_DELIVERED = ("401", "403", "404", "477", "486", "531", "716")
_NOT_JOINED = ("403", "405", "470", "471", "473", "474", "475", "476", "477", "489")
_NOT_REGISTERED = ("432", "464", "465", "ERROR")
_REJOIN_SECONDS = 30
PROOF_SECONDS = 60
logger = logging.getLogger(__name__)


def _bytes(text: str) -> int:
    return len(text.encode())


def wire_lines(lines: Sequence[str], limit: int) -> Iterator[str]:
    """Sentences share a line while they fit. Somebody's talk has lines of its own."""
    packed: list[str] = []
    open_ended = False
    for line in lines:
        text, is_talk = rendered(line).strip(), isinstance(line, Talk)
        if open_ended and not is_talk and _bytes(f"{packed[-1]} | {text}") <= limit:
            packed[-1] += f" | {text}"
        elif text:
            # Other bots take a line for a command by its first sign, and a name may begin so.
            packed.append(f"· {text}" if text[0] in "!./@$%~`+-;:?,&*=" else text)
        open_ended = bool(packed) and not is_talk
    for text in packed:
        yield from pieces(text, limit, _bytes)


class Irc(Platform):
    name, sign, has_buttons, talk_at_once = "IRC", "!", False, 8

    def __init__(
        self,
        address: str,
        channels: Sequence[str],
        nick: str,
        state: State,
        *,
        password: str | None = None,
        lines_per_second: float = 1,
    ) -> None:
        self._host, self._port, self._tls = _parsed(address)
        self._channels = [name if name[:1] in "#&" else f"#{name}" for name in channels]
        if not all(map(_CHANNEL.fullmatch, self._channels)):
            raise PlatformError("a channel's name looks like '#village'")
        if not _NICK.fullmatch(nick):
            raise PlatformError("a nickname has Latin letters and digits, and begins with a letter")
        self._nick = self.bot = nick
        self._password, self._lines_per_second = password, lines_per_second
        self._people, self._tasks = People(state), Tasks()
        self._online, self._identifying = asyncio.Event(), asyncio.Lock()
        self._heard: asyncio.Queue[tuple[Visitor, str | None, str]] = asyncio.Queue(1000)
        self._refusals: Counter[str] = Counter()
        self._reasons: dict[str, str] = {}
        self._joined: set[str] = set()
        self._reached: dict[str, float] = {}

    # The connection

    async def run(self, listener: Listener, ready: Callable[[], None]) -> None:
        self._listener, waits, worked = listener, pauses(), False
        self._tasks.start(self._hand_over())
        try:
            while True:
                try:
                    await self._connect(strict=not worked)
                    worked, waits = True, pauses()
                    ready()
                    await self._stay()
                    logger.warning("the connection to %s has dropped; reconnecting", self._host)
                except OSError as error:
                    if not worked:
                        why = self._reasons.get("") or str(error) or "it does not answer"
                        where = f"{self._host}:{self._port}"
                        raise PlatformError(f"cannot connect to IRC at {where}: {why}") from None
                finally:
                    self._online.clear()
                    await self._connection.close()
                await asyncio.sleep(next(waits))
        finally:
            await self._tasks.cancel()

    async def _connect(self, strict: bool) -> None:
        connection = self._connection = Connection(self._nick, self._lines_per_second, self._hear)
        self._people.start_over(connection.fold)
        self._registered, self._joined, self._reasons = False, set(), {}
        await connection.open(self._host, self._port, self._tls, self._password)
        async with asyncio.timeout(ANSWER_SECONDS):
            while not self._registered:
                if connection.closed.is_set() or "" in self._reasons:
                    raise ConnectionError("it hung up")
                await asyncio.sleep(0.02)
        if self.bot != self._nick:
            logger.warning("the nickname %s is taken, so the bot is %s", self._nick, self.bot)
        for channel in await self._join():
            problem = f"cannot join {channel}: {self._reasons.get(connection.fold(channel))}"
            if strict:
                raise PlatformError(problem)
            logger.warning("%s", problem)
        self._online.set()

    async def _join(self) -> list[str]:
        """Returns the channels that it could not join."""
        connection = self._connection
        wanted = [name for name in self._channels if connection.fold(name) not in self._joined]
        for channel in wanted:
            await connection.write(False, partial(tuple, ("JOIN", channel)))
            await connection.write(False, partial(tuple, ("WHO", channel)))
        if wanted:
            await connection.settle(False)
        return [name for name in wanted if connection.fold(name) not in self._joined]

    async def _stay(self) -> None:
        while not self._connection.closed.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(_REJOIN_SECONDS):
                    await self._connection.closed.wait()
            with suppress(ConnectionError):
                await self._join()

    # What comes

    def _hear(self, line: Line) -> None:
        fold, people = self._connection.fold, self._people
        mine = fold(line.nick) == fold(self.bot)
        match line.command, line.params:
            case "PRIVMSG", [target, text] if not mine:
                self._said(line, target, text)
            case "JOIN", [channel, *_] if mine:
                self._joined.add(fold(channel))
                self._listener.reappeared(Address(fold(channel), False))
            case "JOIN", [channel, *_]:
                self._arrived(line.nick, line.mask, channel)
            case "353", [*_, channel, nicks] if fold(channel) in self._joined:
                for nick in nicks.split():
                    people.arrived(nick.lstrip("~&@%+"), "", channel)
            case "352", [_, channel, user, host, _, nick, *_] if fold(channel) in self._joined:
                self._arrived(nick, f"{user}@{host}", channel)
            case "NICK", [new, *_]:
                self._renamed(line.nick, new)
            case "PART", [channel, *_]:
                self._left(line.nick, channel)
            case "KICK", [channel, nick, *_]:
                self._left(nick, channel)
            case "QUIT", reason:
                people.quit(line.nick, for_good=not _NETSPLIT.fullmatch("".join(reason)))
            case _:
                self._answered(line)

    def _answered(self, line: Line) -> None:
        command, params = line.command, line.params
        if command == "001":
            self.bot = params[0]
        elif command in ("376", "422"):
            self._registered = True
        elif command in _NOT_REGISTERED and not self._registered and params:
            self._reasons.setdefault("", params[-1])
        elif command in _NOT_DELIVERED + _NOT_JOINED and len(params) > 1:
            # Some name the recipient only as the last word of their reason.
            target = self._connection.fold(params[1].rpartition(" ")[2])
            self._refusals[target] += 1
            self._reasons[target] = params[-1]

    def _arrived(self, nick: str, mask: str, channel: str) -> None:
        visitor, missing = self._people.arrived(nick, mask, channel), self._people.missing(mask)
        for person in missing:
            self._listener.reappeared(Address(person.id, True))
        if missing and all(person.nick != nick for person in missing):
            self._tasks.start(self._follow_unseen_renaming(visitor))

    async def _follow_unseen_renaming(self, visitor: Visitor) -> None:
        """At once: if it waited for their next private message, the group would learn of that."""
        await self._online.wait()
        with suppress(ConnectionError):
            if person := await self._identify(visitor):
                await self._listener.renamed(person.id, visitor.nick)

    def _renamed(self, old: str, new: str) -> None:
        if person := self._people.renamed(old, new):
            self._tasks.start(self._listener.renamed(person.id, new))
        if self._connection.fold(old) == self._connection.fold(self.bot):
            self.bot = new

    def _left(self, nick: str, channel: str) -> None:
        fold = self._connection.fold
        if fold(nick) == fold(self.bot):
            logger.warning("the bot has been put out of %s, and will try to come back", channel)
            self._joined.discard(fold(channel))
            self._people.closed(channel)
        else:
            self._people.parted(nick, channel)

    def _said(self, line: Line, target: str, text: str) -> None:
        group = self._connection.fold(target)
        in_channel = group in self._joined
        visitor = self._people.at(line.nick)
        if action := _ACTION.fullmatch(text):
            text = f"* {action[1]}"
        elif addressed := re.match(rf"{re.escape(self.bot)}[:,] *!?", text, re.IGNORECASE):
            text = f"!{text[addressed.end() :]}"
        for_the_bot = in_channel or group == self._connection.fold(self.bot)
        if visitor and for_the_bot and not text.startswith("\x01") and not self._heard.full():
            text = _FORMATTING.sub("", text.replace("\t", " "))
            self._heard.put_nowait((visitor, group if in_channel else None, text))

    async def _hand_over(self) -> None:
        """In the order in which it was said, though a newcomer must first be looked up."""
        while True:
            visitor, group, text = await self._heard.get()
            await self._online.wait()
            talk = group and not text.lstrip().startswith("!")
            if talk and visitor.person is None and not self._people.missing(visitor.mask):
                continue
            with suppress(ConnectionError):
                if person := await self._identify(visitor):
                    incoming = Incoming(
                        id=secrets.token_hex(8),
                        user=person.id,
                        name=visitor.nick,
                        group=group,
                        text=text,
                        public=group is not None,
                        moderates=partial(self._is_operator, visitor, group),
                    )
                    self._tasks.start(self._listener.receive(incoming))

    async def _identify(self, visitor: Visitor) -> Person | None:
        if visitor.person is None:
            async with self._identifying:
                await self._look_up(visitor)
                for rival in self._people.rivals(visitor):
                    await self._look_up(rival)
                if visitor.person is None and self._people.at(visitor.nick) is visitor:
                    self._people.identify(visitor)
        return visitor.person

    async def _look_up(self, visitor: Visitor) -> None:
        """An answer counts only if the nickname was theirs all the while."""
        while not visitor.looked_up and self._people.at(nick := visitor.nick) is visitor:
            found = await self._connection.whois(lambda: visitor.nick)
            visitor.looked_up = self._people.at(nick) is visitor
            visitor.fingerprint = found.fingerprint if found and visitor.looked_up else None

    async def _is_operator(self, visitor: Visitor, group: str | None) -> bool:
        with suppress(ConnectionError):
            found = await self._connection.whois(lambda: visitor.nick)
            ranked = (name for name in (found.channels if found else ()) if name[0] in "~&@%")
            return any(self._connection.fold(name.lstrip("~&@%+")) == group for name in ranked)
        return False

    # What goes

    async def send(self, to: Address, message: Message) -> str:
        while True:
            await self._online.wait()
            connection = self._connection
            try:
                await self._send(connection, to, message)
                self._reached[to.id] = time.monotonic()
                return ""
            except ConnectionError:
                await connection.close()
                await asyncio.sleep(0.1)

    async def _send(self, connection: Connection, to: Address, message: Message) -> None:
        if to.private:
            # On a line that lags, the news that a nickname has changed hands may be on its way.
            await connection.settle(True)
        visitor = await self._locate(to.id) if to.private else None
        before: dict[str, int] = {}

        def target() -> str:
            if visitor and self._people.holder(to.id) is not visitor:
                raise UndeliverableError("they have left the channel")
            name = visitor.nick if visitor else to.id
            before.setdefault(connection.fold(name), self._refusals[connection.fold(name)])
            return name

        longest_target = max(_bytes(target()), 32)
        limit = LINE_BYTES - _bytes(f":{self.bot}! PRIVMSG  :\r\n") - _LONGEST_MASK - longest_target
        for text in wire_lines(message.lines, limit):
            await connection.write(to.private, lambda text=text: ("PRIVMSG", target(), text))  # type: ignore[misc]
        await connection.settle(to.private)
        for name, refusals in before.items():
            if self._refusals[name] > refusals:
                raise UndeliverableError(self._reasons.get(name, ""))

    async def _locate(self, user: str) -> Visitor:
        for lookalike in self._people.lookalikes(user):
            if self._people.holder(user) is None:
                await self._identify(lookalike)
        if (visitor := self._people.holder(user)) is None:
            raise UndeliverableError("they are not in the channel")
        return visitor

    async def check(self, user: str, message: Message) -> None:
        """A line each holds the deal up, so one that has just arrived counts as proof."""
        if time.monotonic() - self._reached.get(user, -math.inf) > PROOF_SECONDS:
            await super().check(user, message)
        await self._online.wait()
        try:
            await self._locate(user)
        except ConnectionError:
            raise UndeliverableError("the connection has dropped") from None

    def key_of(self, user: str) -> str | None:
        return person.key if (person := self._people.person(user)) else None

    def reclaim(self, user: str, key: str) -> str | None:
        return person.id if (person := self._people.reclaim(user, key)) else None


def _parsed(address: str) -> tuple[str, int, bool]:
    with suppress(ValueError):
        url = urlsplit(address)
        if url.scheme in ("irc", "ircs") and url.hostname:
            tls = url.scheme == "ircs"
            return url.hostname, url.port or (6697 if tls else 6667), tls
    raise PlatformError("an IRC server's address looks like ircs://irc.example:6697")
