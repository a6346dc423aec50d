"""The core that every platform shares."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from duskmoot.agents.client import UnreachableError
from duskmoot.agents.client.http_api import HttpApi
from duskmoot.agents.client.reading import read
from duskmoot.bridges.chat import Address, Incoming, Message, Platform, UndeliverableError
from duskmoot.bridges.commands import Call, ComplaintError, carry_out
from duskmoot.bridges.state import State, TableRecord
from duskmoot.bridges.tables.context import Config, Context
from duskmoot.bridges.tables.table import Tables
from duskmoot.bridges.text import plain, shortened
from duskmoot.bridges.words import own, spoken
from duskmoot.engine.base.errors import DuskmootError, RefusedError, StaleCommandError
from duskmoot.engine.base.text import Text
from duskmoot.protocol.bodies import ServerInfo

COMMAND_SECONDS = 120
"""Long enough for a server's restart, and for a turn on a crowded IRC connection."""
GREETING_SECONDS = 5
MOST_WAITING = 20
"""Of one person's commands. More are dropped."""
MOST_REPLIES = {False: 4, True: 8}
"""That wait for a group, or for a person. More are dropped, or they would crowd the news out."""
logger = logging.getLogger(__name__)


class Bridge:
    def __init__(self, config: Config, platform: Platform, state: State) -> None:
        self.context = Context(config, platform, state)
        self.tables = Tables(self.context)
        self._started = asyncio.Event()
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[str | Address] = Counter()

    async def run(self, ready: Callable[[], None] = lambda: None) -> None:
        """Until cancelled. Raises `DuskmootError` for what only the operator can mend."""
        await self._greet_server()

        def connected() -> None:
            if not self._started.is_set():
                self.tables.resume()
                self._started.set()
                ready()

        chat = asyncio.create_task(self.context.platform.run(self, connected))
        try:
            await asyncio.shield(chat)
        finally:
            # The tables first, or they would write to a chat that has closed.
            await self.tables.stop()
            chat.cancel()
            await asyncio.wait([chat])

    async def _greet_server(self) -> None:
        context = self.context
        hasty = HttpApi(context.config.server, GREETING_SECONDS)
        try:
            info = read(await hasty.call_async("GET", "/server", repeatable=True), ServerInfo)
        except UnreachableError as error:
            tables = context.state.all("table", TableRecord).values()
            if not any(table.server == hasty.origin for table in tables):
                raise
            logger.warning("%s. Games are on, so the bridge waits for it", error)
            info = await context.get("/server", ServerInfo)
        if info.password_needed and not context.config.password:
            raise DuskmootError("this server needs DUSKMOOT_CREATION_PASSWORD to open games")
        context.origin = info.origin or context.origin

    def reappeared(self, address: Address) -> None:
        for table in self.tables.by_code.values():
            feed = table.seats.get(address.id) if address.private else table.feed
            if feed and feed.address == address:
                feed.retry()

    async def cannot_write(self, incoming: Incoming) -> None:
        words = await self.context.words(incoming.group, hint=spoken(incoming.language))
        await incoming.answer(Message([words.line("no-permission")]))

    async def renamed(self, user: str, name: str) -> None:
        await self._started.wait()
        if table := self.tables.of_user(user):
            await table.seats[user].rename(name)

    async def receive(self, incoming: Incoming) -> None:
        """One person's commands are carried out in their order, beside everybody else's."""
        if self._waiting[incoming.user] >= MOST_WAITING:
            return
        await self._started.wait()
        if not incoming.public:
            self.reappeared(Address(incoming.user, True))
        if incoming.group and not incoming.pressed:
            self.reappeared(Address(incoming.group, False))
        call = Call(incoming, self.tables, self._lock(("group", incoming.group)))
        self._waiting[incoming.user] += 1
        try:
            async with self._lock(incoming.user):
                await self._carry_out(call)
        finally:
            self._waiting -= Counter([incoming.user])
        for message, private in call.replies:
            await self._reply(call.incoming, message, private)

    def _lock(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

    async def _carry_out(self, call: Call) -> None:
        try:
            async with asyncio.timeout(COMMAND_SECONDS):
                try:
                    await carry_out(call)
                except ComplaintError as complaint:
                    call.complain((await call.bare_words()).say(complaint.text))
                except RefusedError as error:
                    await self._refuse(call, error)
        except TimeoutError:
            call.complain((await call.bare_words()).say(own("no-answer")))
        except Exception:
            logger.exception("a command failed")
            call.tell((await call.bare_words()).say(Text("refused-server-failed")))

    async def _refuse(self, call: Call, error: RefusedError) -> None:
        """In a running game, the reason may depend on a secret."""
        table = call.found_table
        snapshot = table.feed.latest if table else None
        words = await (call.bare_words() if error.reason == "no-such-room" else call.words())
        details = [shortened(plain(note), 200) for note in getattr(error, "__notes__", ())[:2]]
        in_lobby = table is None or (snapshot is not None and snapshot.view is None)
        # A stale command may be a player's, whose game it has just outlived.
        public = in_lobby and not isinstance(error, StaleCommandError)
        (call.reply if public else call.tell)(*words.lines([error.text]), *details)

    async def _reply(self, incoming: Incoming, message: Message, private: bool) -> None:
        if not message.lines or (private and await incoming.answer(message)):
            return
        to = Address(incoming.user, True) if private else Address(incoming.group or "", False)
        if self._waiting[to] >= MOST_REPLIES[private]:
            return
        self._waiting[to] += 1
        try:
            await self.context.platform.send(to, message)
        except UndeliverableError as error:
            if not private:
                logger.warning("cannot write to the group %s: %s", to.id, error)
        finally:
            self._waiting -= Counter([to])
