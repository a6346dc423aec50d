"""Sends what the outbox holds, and deals with the answers.

A message leaves the outbox only once it has been answered, so a stop or a crash loses none. One
that was on its way at that moment is sent again.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from duskmoot.engine.base.tagged import encode
from duskmoot.engine.base.text import Text
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.live.updates import Projector
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.refusals import ForbiddenError, UnknownError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.notify import messages
from duskmoot.rooms.notify.messages import Message, Push, WebhookPost, recipient
from duskmoot.rooms.notify.push import PushSigner
from duskmoot.rooms.notify.sender import TIMEOUT_SECONDS, Reply, Sender
from duskmoot.store import outbox
from duskmoot.store.rows import OutboxRow, StoreError

RETRY_SECONDS = (1, 10, 60, 600, *[3600] * 24)
LEASE_SECONDS = 4 * TIMEOUT_SECONDS
"""After so long, a message is taken to have been left by a process that died."""
LOOK_SECONDS = 1
AT_ONCE = 32
_NO_PREVIEWS = 1 << 2
logger = logging.getLogger(__name__)


class Notifier:
    def __init__(self, manager: RoomManager) -> None:
        self._manager = manager
        self._sender = Sender(manager.config)
        self.signer = PushSigner(manager.store, manager.config)
        self._sending: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._taking = asyncio.Lock()
        self._news = asyncio.Event()
        manager.before_commit.append(messages.announce)
        manager.listeners.append(self._notice)

    async def run(self) -> None:
        while True:
            self._news.clear()
            with suppress(StoreError):
                await self._take()
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_SECONDS):
                    await self._news.wait()

    async def finish(self) -> None:
        """Go on until nothing is due."""
        while await self._take():
            await asyncio.gather(*self._sending.values())

    async def close(self) -> None:
        for task in self._sending.values():
            task.cancel()
        await asyncio.gather(*self._sending.values(), return_exceptions=True)
        await self._sender.close()

    def _notice(self, projector: Projector) -> None:
        if projector.room.draft.outbox:
            self._news.set()

    async def _take(self) -> bool:
        """Start to send what is due, and say whether there was any work."""
        async with self._taking:
            store, now, busy = self._manager.store, self._manager.now(), len(self._sending)
            if busy >= AT_ONCE or not await store.read(outbox.any_due, now):
                return busy > 0
            until = now + LEASE_SECONDS * SECOND
            for row in await store.write(outbox.take, now, AT_ONCE - busy, until):
                if (queue := (row.code, row.recipient)) not in self._sending:
                    self._sending[queue] = asyncio.create_task(self._attend(row))
            return True

    async def _attend(self, row: OutboxRow) -> None:
        store, now = self._manager.store, self._manager.now
        try:
            message: Message = msgspec.json.decode(row.body, type=Message)
            reply = await self._send(row, message)
            if reply and reply.passing and row.attempts < len(RETRY_SECONDS):
                pause = reply.wait or RETRY_SECONDS[row.attempts] * SECOND
                settle = partial(outbox.postpone, until=now() + pause)
            else:
                if reply and not reply.taken:
                    await self._refused(row, message, reply)
                next_at = now() + reply.wait if reply and reply.wait else None
                settle = partial(outbox.remove, next_at=next_at)
            # Else the next of its queue could be taken while this one still counts as on its way.
            async with self._taking:
                await store.write(settle, row)
        except StoreError:
            # The scheduler reports an outage, and the lease brings the message back.
            pass
        except Exception:
            logger.exception("cannot settle a message", extra={"room": row.code})
        finally:
            del self._sending[row.code, row.recipient]
            self._news.set()

    async def _send(self, row: OutboxRow, message: Message) -> Reply | None:
        """There is no reply to a message that is no longer wanted, or no longer allowed."""
        try:
            async with self._manager.visit(row.code) as live:
                request = self._request(live.room, row, message)
            return await self._sender.post(*request) if request else None
        except (UnknownError, ForbiddenError):
            return None
        except StoreError:
            raise
        except Exception:
            # As a failed attempt, it cannot hold up its queue for ever.
            logger.exception("cannot send a message", extra={"room": row.code})
            return Reply(0)

    def _request(
        self, room: Room, row: OutboxRow, message: Message
    ) -> tuple[str, bytes, dict[str, str]] | None:
        if isinstance(message, Push):
            member = next((m for m in room.members if m.own_id == message.member), None)
            for to in room.personal(member).subscriptions if member else ():
                if recipient(to.endpoint) == row.recipient:
                    return to.endpoint, *self.signer.seal(to, message.notification)
        elif url := _webhook_of(room, row):
            quiet = {"allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS}
            body = encode({"content": message.content, **quiet})
            return url, body, {"Content-Type": "application/json"}
        return None

    async def _refused(self, row: OutboxRow, message: Message, reply: Reply) -> None:
        with suppress(UnknownError):
            if isinstance(message, WebhookPost):
                await self._manager.change(row.code, "webhook", partial(_tell_hosts, row, reply))
            elif reply.status in (404, 410):
                await self._manager.change(row.code, "unsubscribe", partial(_unsubscribe, row))


def _webhook_of(room: Room, row: OutboxRow) -> str | None:
    url = room.meta.webhook and room.meta.webhook.url
    return url if url and recipient(url) == row.recipient else None


def _tell_hosts(row: OutboxRow, reply: Reply, room: Room) -> None:
    """Discord bans a server that goes on calling a webhook that is gone."""
    if not _webhook_of(room, row):
        return
    meta = room.meta
    if reply.passing or reply.status in (401, 403, 404, 410):
        meta.webhook = None
    elif meta.webhook_fault is not None:
        return
    meta.webhook_fault = reply.status
    for member in room.members:
        if member.hosts:
            messages.push(room, member, [("webhook", Text("push-webhook"))])


def _unsubscribe(row: OutboxRow, room: Room) -> None:
    for member in room.members:
        personal = room.personal(member)
        kept = tuple(to for to in personal.subscriptions if recipient(to.endpoint) != row.recipient)
        if kept != personal.subscriptions:
            room.keep_personal(member, replace(personal, subscriptions=kept))
