"""One turn of a model: a question, one more try, and never more time than it is given."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from duskmoot.agents.models.answers import Answer, InvalidAnswerError, Schema
from duskmoot.agents.models.endpoint import Call, Endpoint, Messages
from duskmoot.agents.models.settings import Model, ModelError
from duskmoot.agents.models.text import SeatText

TRIES = 2
MOST_PAUSES = 3
"""In one turn, for `Retry-After`. Waiting uses up no try."""
OUTAGE_PAUSE_SECONDS = 0.2
BUSY_PAUSE_SECONDS = 2.0
"""After a 429 that names no time."""

Send = Callable[[Messages, Schema, float], Awaitable[Call | None]]
"""Like `Endpoint.call`, but it may decline to, as when a budget is spent."""


@dataclass
class Turn:
    answer: Answer | None = None
    """Without one, the reasoning bot moves."""
    calls: list[Call] = field(default_factory=list)


async def take_turn(
    endpoint: Endpoint, seat: SeatText, seconds: float, send: Send | None = None
) -> Turn:
    turn, until, reminder = Turn(), time.monotonic() + seconds, ""
    for _ in range(TRIES):
        messages = [
            {"role": "system", "content": seat.rules},
            {"role": "user", "content": seat.situation + reminder},
        ]
        call = await _ask(endpoint, send or endpoint.call, messages, seat.schema, until, turn.calls)
        if call is None:
            break
        if call.fault is None:
            try:
                turn.answer = seat.read(call.answer)
                break
            except InvalidAnswerError as error:
                call.fault, call.why = error.fault, str(error)
        if call.fault in ("malformed", "illegal", "cut-off"):
            reminder = f"\n\nYour last answer was invalid: {call.why}. Answer again, briefly."
    return turn


async def _ask(
    endpoint: Endpoint,
    send: Send,
    messages: Messages,
    schema: Schema,
    until: float,
    calls: list[Call],
) -> Call | None:
    """`None` if there is no time or no budget for a call."""
    while True:
        if calls and (rest := _rest_after(calls[-1])):
            await asyncio.sleep(min(rest, max(0, until - time.monotonic()) / 2))
        # Another seat may be told to wait longer meanwhile.
        while 0 < (pause := endpoint.pause_left()) < until - time.monotonic():
            await asyncio.sleep(pause)
        if pause or (left := until - time.monotonic()) <= 0:
            if not (calls and calls[-1].fault):
                calls.append(Call([], fault="late", why="the endpoint is busy for too long"))
            return None
        call = await send(messages, schema, min(left, endpoint.model.timeout))
        if call is None:
            return None
        calls.append(call)
        if call.retry_after is None or sum(c.retry_after is not None for c in calls) > MOST_PAUSES:
            return call
        call.fault = None


def _rest_after(call: Call) -> float:
    if call.status == 429 and call.retry_after is None:
        return BUSY_PAUSE_SECONDS
    return OUTAGE_PAUSE_SECONDS if call.fault == "failed" else 0


async def check(endpoint: Endpoint) -> None:
    """Raise `ModelError` unless the endpoint takes the key, the model's name and a schema."""
    messages = [{"role": "user", "content": 'Answer with this JSON: {"ready": true}'}]
    schema = {"type": "object", "properties": {"ready": {"type": "boolean"}}}
    closed = schema | {"required": ["ready"], "additionalProperties": False}
    calls: list[Call] = []
    until = time.monotonic() + TRIES * endpoint.model.timeout
    for _ in range(TRIES):
        call = await _ask(endpoint, endpoint.call, messages, closed, until, calls)
        if call is None or call.fault == "late":
            break
        if not is_outage(call):
            return
    last, model = calls[-1], endpoint.model
    reason = "; ".join(filter(None, (last.why, _hint(last, model))))
    raise ModelError(f"{endpoint.name}: cannot use {model.url}: {reason}")


def _hint(call: Call, model: Model) -> str | None:
    if call.status in (401, 403):
        return f"check {model.key_env}" if model.key_env else "name its key with `key_env`"
    if call.status in (404, 405) and not urlsplit(model.url).path.strip("/"):
        return "most addresses end in /v1"
    if model.schema and call.status and re.search("schema|response_format", call.why):
        return "try `schema: false`"
    if call.fault == "late" and call.messages:
        return "a slow model needs a longer `timeout`"
    return None


def is_outage(call: Call) -> bool:
    """Whether the fault is the endpoint's rather than its model's."""
    return call.fault in ("failed", "late") or (call.fault is not None and call.status is not None)
