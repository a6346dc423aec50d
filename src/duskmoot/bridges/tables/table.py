"""One game: a feed for its group, and one for each of its players in the chat."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from duskmoot.bridges.chat import Address, Message, UndeliverableError
from duskmoot.bridges.state import SeatRecord, TableRecord
from duskmoot.bridges.tables.context import Context
from duskmoot.bridges.tables.group_feed import GroupFeed
from duskmoot.bridges.tables.seat_feed import SeatFeed
from duskmoot.engine.base.errors import RefusedError
from duskmoot.protocol.frames import Snapshot

logger = logging.getLogger(__name__)


class Table:
    def __init__(self, context: Context, record: TableRecord) -> None:
        self.context, self.record = context, record
        self.code, self.group = record.code, record.group
        address = Address(record.group, False)
        self.feed = GroupFeed(context, record, context.room(record.code), address, self.save)
        self.seats: dict[str, SeatFeed] = {}
        self.closed = False
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._arrivals: set[asyncio.Event] = set()
        for user in record.seats:
            self._follow(user)

    async def public(self) -> Snapshot:
        """What a spectator sees, as of now."""
        await self.feed.room.catch_up()
        return self.feed.room.snapshot

    def save(self) -> None:
        if not self.closed:
            self.context.state.put("table", self.code, self.record)

    def seat(self, user: str, member: int, token: str) -> SeatFeed:
        if user not in self.seats:
            self.record.seats[user] = SeatRecord(token)
            self.record.members.append(member)
            self.save()
            self._follow(user)
        return self.seats[user]

    def unseat(self, user: str) -> None:
        self.seats.pop(user, None)
        self.record.seats.pop(user, None)
        self.save()

    @contextmanager
    def arrival(self) -> Iterator[None]:
        """Somebody is on their way in, and a start that was asked for later must wait for them."""
        self._arrivals.add(arrived := asyncio.Event())
        try:
            yield
        finally:
            self._arrivals.remove(arrived)
            arrived.set()

    async def all_arrived(self) -> None:
        for arrived in list(self._arrivals):
            await arrived.wait()

    async def run(self) -> None:
        """Until everybody has had all of it. Raises `RefusedError` if the room is gone."""
        try:
            await self.feed.run()
            await asyncio.gather(*self._tasks.values())
        finally:
            for task in self._tasks.values():
                task.cancel()
            await asyncio.gather(*self._tasks.values(), return_exceptions=True)
            # A late command may have reopened one.
            await asyncio.gather(*(each.room.close() for each in (self.feed, *self.seats.values())))

    def _follow(self, user: str) -> None:
        record = self.record.seats[user]
        room = self.context.room(self.code, record.token)
        seat = self.seats[user] = SeatFeed(
            self.context, self.record, room, Address(user, True), self.save
        )
        seat.record = record
        self._tasks[record.token] = asyncio.create_task(self._serve(user, seat))

    async def _serve(self, user: str, seat: SeatFeed) -> None:
        try:
            await seat.run()
        except RefusedError as error:
            if error.reason == "unknown-token" and self.seats.get(user) is seat:
                self.unseat(user)
                await self.tell(seat.address, "unseated")

    async def tell(self, address: Address, key: str, *more: str) -> None:
        words = await self.context.words(self.group)
        with suppress(UndeliverableError):
            await self.context.platform.send(address, Message([words.line(key), *more]))


class Tables:
    """All the games of one bridge. A group has one at a time, and so has a person."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.by_code: dict[str, Table] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def resume(self) -> None:
        for record in self.context.state.all("table", TableRecord).values():
            self._start(record)

    def add(self, record: TableRecord) -> Table:
        table = self._start(record)
        table.save()
        self.context.groups[record.group].table = record.code
        self.context.save_group(record.group)
        return table

    def of_group(self, group: str | None) -> Table | None:
        record = self.context.groups.get(group or "")
        table = self.by_code.get(record.table or "") if record else None
        return table if table and not table.feed.is_over else None

    def of_user(self, user: str) -> Table | None:
        seated = (table for table in self.by_code.values() if user in table.seats)
        return next((table for table in seated if not table.feed.is_over), None)

    async def drop(self, table: Table, why: str, *more: str) -> None:
        """Stop following a game, and tell its group."""
        if not table.closed:
            self._forget(table)
            self._tasks[table.code].cancel()
            await table.tell(table.feed.address, why, *more)

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _start(self, record: TableRecord) -> Table:
        table = self.by_code[record.code] = Table(self.context, record)
        task = self._tasks[record.code] = asyncio.create_task(self._run(table))
        task.add_done_callback(lambda _: self._tasks.pop(record.code, None))
        return table

    async def _run(self, table: Table) -> None:
        try:
            await table.run()
        except RefusedError:
            if table.record.server != self.context.api.origin:
                # A mistyped --server must not cost anybody their seat.
                logger.warning("%s is a game of %s, and waits", table.code, table.record.server)
                del self.by_code[table.code]
                return
            self._forget(table)
            await table.tell(table.feed.address, "gone")
        self._forget(table)

    def _forget(self, table: Table) -> None:
        table.closed = True
        self.by_code.pop(table.code, None)
        self.context.state.remove("table", table.code)
