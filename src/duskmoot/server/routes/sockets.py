"""A room's WebSocket. One task reads requests and another writes any backlog, so neither waits."""

import asyncio
import time
from contextlib import suppress
from typing import Any, TypeAlias

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError
from duskmoot.protocol.frames import ClientFrame, Envelope, Goodbye, Hello, Ping, Pong, ServerFrame
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.live.presence import Presence
from duskmoot.rooms.live.subscriber import Subscriber
from duskmoot.rooms.live.updates import PendingSnapshot
from duskmoot.rooms.model import tokens
from duskmoot.rooms.model.refusals import (
    BadInputError,
    LimitError,
    StrangerError,
    refusal,
    refusal_for,
)
from duskmoot.rooms.requests import perform
from duskmoot.server.direct_writes import try_send_of
from duskmoot.server.guards.addresses import client_of
from duskmoot.server.guards.buckets import Bucket
from duskmoot.server.routes.context import guard_of, manager_of
from duskmoot.server.routes.reading import id_in
from duskmoot.store.rows import StoreError

Socket: TypeAlias = WebSocket[Any, Any, Any]

TRY_AGAIN_LATER = 1013
_decoder: msgspec.json.Decoder[ClientFrame] = msgspec.json.Decoder(ClientFrame)


@websocket("/rooms/{code:str}/socket")
async def room_socket(socket: Socket, code: FromPath[str]) -> None:
    manager, code = manager_of(socket), tokens.read_code(code)
    guard, client = guard_of(socket), client_of(socket.scope)
    # A client reopens a socket that closes without a goodbye, which is right for all of these.
    with suppress(WebSocketDisconnect, OSError, TimeoutError, StoreError):
        await socket.accept()
        try:
            with guard.socket(client):
                subscriber = await _greet(socket, guard.quotas.greeting_seconds)
                await guard.allow_code(client, code, subscriber.token_digest)
                with guard.place_in(code, client, subscriber.token_digest):
                    await _attend(socket, manager, code, subscriber)
        except LimitError as error:
            guard.refused(client, error)
            await _send(socket, refusal(error))
            await socket.close(TRY_AGAIN_LATER)
        except RefusedError as error:
            guard.refused(client, error)
            await _send(socket, Goodbye(error.reason, error.text))
            await socket.close()


async def _greet(socket: Socket, seconds: int) -> Subscriber:
    hello = _decode(await asyncio.wait_for(_receive(socket), seconds))
    if not isinstance(hello, Hello):
        raise MalformedCommandError("hello-first")
    return Subscriber(
        None if hello.token is None else tokens.digest(hello.token), try_send_of(socket.scope)
    )


async def _attend(socket: Socket, manager: RoomManager, code: str, subscriber: Subscriber) -> None:
    presence: Presence = socket.app.state.presence
    await presence.arrive(code, subscriber)
    reader = asyncio.create_task(_read(socket, manager, code, subscriber))
    writer = asyncio.create_task(_write(socket, manager, code, subscriber))
    try:
        ended, _ = await asyncio.wait(
            (reader, writer, subscriber.dropped), return_when=asyncio.FIRST_COMPLETED
        )
    finally:
        writer.cancel()
        # This waits for the room's lock, so a request that is being committed is not cut short.
        await presence.leave(code, subscriber)
        reader.cancel()
        await asyncio.gather(reader, writer, return_exceptions=True)
    for task in ended:
        if goodbye := task.result():
            raise goodbye


async def _read(socket: Socket, manager: RoomManager, code: str, subscriber: Subscriber) -> None:
    guard, client, bucket = guard_of(socket), client_of(socket.scope), Bucket()
    while True:
        data = await _receive(socket)
        if delay := guard.frame_delay(client, bucket):
            await asyncio.sleep(delay)
        try:
            frame = _decode(data)
            if isinstance(frame, Ping):
                subscriber.send(Pong(manager.now()))
            elif not isinstance(frame, Envelope):
                raise MalformedCommandError("hello-first")
            elif subscriber.token_digest is None:
                raise StrangerError("unknown-token")
            else:
                guard.allow_request(client, frame.request, None)
                began = time.perf_counter()
                subscriber.send(await perform(manager, code, subscriber.token_digest, frame))
                guard.monitor.answered("socket", code, time.perf_counter() - began)
        except Exception as error:
            refused = refusal_for(error)
            guard.monitor.refused(refused.reason)
            subscriber.send(refusal(refused, id_in(data)))


async def _write(socket: Socket, manager: RoomManager, code: str, subscriber: Subscriber) -> None:
    while True:
        frame = await subscriber.next_frame()
        if frame is None:
            try:
                async with manager.hold(code) as live:
                    pending = PendingSnapshot(live.projector(), subscriber.member(live.room))
                    subscriber.seen = pending.projection
            except StrangerError:
                # The answer to the request that ended the membership is still owed.
                for owed in filter(None, list(subscriber.backlog)):
                    await _send(socket, owed)
                raise
            frame = msgspec.json.encode(await pending.complete(manager.store))
        await _send(socket, frame)
        subscriber.backlog.popleft()


async def _receive(socket: Socket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="closed")
    return message.get("text") or message.get("bytes") or b""


async def _send(socket: Socket, frame: ServerFrame | bytes) -> None:
    text = (frame if isinstance(frame, bytes) else msgspec.json.encode(frame)).decode()
    await socket.send({"type": "websocket.send", "text": text, "bytes": None})


def _decode(data: str | bytes) -> ClientFrame:
    try:
        return _decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadInputError("malformed", [error]) from error


ROUTES = [room_socket]
