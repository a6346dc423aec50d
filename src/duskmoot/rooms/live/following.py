"""One subscriber's stay in a room, from its first snapshot to its leaving."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import msgspec

from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.live.presence import Presence
from duskmoot.rooms.live.subscriber import Subscriber
from duskmoot.rooms.live.updates import PendingSnapshot
from duskmoot.rooms.model.refusals import StrangerError

Send = Callable[[bytes], Awaitable[None]]
Answer = Callable[[Subscriber], Coroutine[None, None, None]]
"""It answers the follower's requests through the subscriber, and so in order with the updates."""


async def follow(
    manager: RoomManager,
    presence: Presence,
    code: str,
    subscriber: Subscriber,
    send: Send,
    answer: Answer | None,
) -> None:
    """One task answers requests and another sends any backlog, so neither waits."""
    await presence.arrive(code, subscriber)
    tasks = [asyncio.create_task(answer(subscriber))] if answer else []
    tasks.append(sending := asyncio.create_task(_send_backlog(manager, code, subscriber, send)))
    ends: list[asyncio.Future[Any]] = [*tasks, subscriber.dropped]
    try:
        ended, _ = await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
    finally:
        sending.cancel()
        # This waits for the room's lock, so a request that is being committed is not cut short.
        await presence.leave(code, subscriber)
        tasks[0].cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in ended:
        if goodbye := task.result():
            raise goodbye


async def _send_backlog(
    manager: RoomManager, code: str, subscriber: Subscriber, send: Send
) -> None:
    while True:
        frame = await subscriber.next_frame()
        if frame is None:
            try:
                async with manager.hold(code) as live:
                    member = live.room.asker(subscriber.token_digest)
                    pending = PendingSnapshot(live.projector(), member)
                    subscriber.seen = pending.projection
            except StrangerError:
                # The answer to the request that ended the membership is still owed.
                for owed in filter(None, list(subscriber.backlog)):
                    await send(owed)
                raise
            frame = msgspec.json.encode(await pending.complete(manager.store))
        await send(frame)
        subscriber.backlog.popleft()
