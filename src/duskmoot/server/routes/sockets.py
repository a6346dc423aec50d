"""A room's WebSocket."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath

from duskmoot.engine.base.errors import MalformedCommandError, RefusedError
from duskmoot.protocol.frames import ClientFrame, Envelope, Goodbye, Hello, Ping, Pong, ServerFrame
from duskmoot.rooms.handle import RoomHandle
from duskmoot.rooms.live.subscriber import Subscriber
from duskmoot.rooms.model.refusals import (
    BadInputError,
    LimitError,
    StrangerError,
    refusal,
    refusal_for,
)
from duskmoot.server.direct_writes import try_send_of
from duskmoot.server.guards.addresses import client_of
from duskmoot.server.guards.buckets import Bucket
from duskmoot.server.routes.context import guard_of, service_of
from duskmoot.server.routes.reading import id_in
from duskmoot.store.rows import StoreError

Socket: TypeAlias = WebSocket[Any, Any, Any]

TRY_AGAIN_LATER = 1013
_decoder: msgspec.json.Decoder[ClientFrame] = msgspec.json.Decoder(ClientFrame)


@websocket("/rooms/{code:str}/socket")
async def room_socket(socket: Socket, code: FromPath[str]) -> None:
    guard, client = guard_of(socket), client_of(socket.scope)
    # A client reopens a socket that closes without a goodbye, which is right for all of these.
    with suppress(WebSocketDisconnect, OSError, TimeoutError, StoreError):
        await socket.accept()
        try:
            with guard.socket(client):
                hello = await _greet(socket, guard.quotas.greeting_seconds)
                room = service_of(socket).room(code, hello.token)
                await guard.allow_code(client, room.code, room.token_digest)
                with guard.place_in(room.code, client, room.token_digest):
                    send, answer = partial(_send, socket), partial(_answer, socket, room)
                    await room.follow(send, try_send_of(socket.scope), answer, hello.changes)
        except LimitError as error:
            guard.refused(client, error)
            await _send(socket, refusal(error))
            await socket.close(TRY_AGAIN_LATER)
        except RefusedError as error:
            guard.refused(client, error)
            await _send(socket, Goodbye(error.reason, error.text))
            await socket.close()


async def _greet(socket: Socket, seconds: int) -> Hello:
    hello = _decode(await asyncio.wait_for(_receive(socket), seconds))
    if not isinstance(hello, Hello):
        raise MalformedCommandError("hello-first")
    return hello


async def _answer(socket: Socket, room: RoomHandle, subscriber: Subscriber) -> None:
    guard, client, bucket = guard_of(socket), client_of(socket.scope), Bucket()
    while True:
        data = await _receive(socket)
        if delay := guard.frame_delay(client, bucket):
            await asyncio.sleep(delay)
        try:
            frame = _decode(data)
            if isinstance(frame, Ping):
                subscriber.send(Pong(service_of(socket).manager.now()))
            elif not isinstance(frame, Envelope):
                raise MalformedCommandError("hello-first")
            elif room.token_digest is None:
                raise StrangerError("unknown-token")
            else:
                guard.allow_request(client, frame.request, None)
                began = time.perf_counter()
                subscriber.send(await room.perform(frame))
                guard.monitor.answered("socket", room.code, time.perf_counter() - began)
        except Exception as error:
            refused = refusal_for(error)
            guard.monitor.refused(refused.reason)
            subscriber.send(refusal(refused, id_in(data)))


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
