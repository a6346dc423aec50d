"""One call to an OpenAI-compatible endpoint, and what came of it."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from ipaddress import ip_address
from typing import Any, Literal

import msgspec
from msgspec import Struct

from duskmoot.agents.models.answers import Schema
from duskmoot.agents.models.settings import Model, ModelError

Fault = Literal["malformed", "cut-off", "illegal", "late", "refused", "failed"]
"""`refused` is a refusal to answer, by the model or its service. `failed` is an outage."""

Messages = list[dict[str, str]]

BYTES_IN_A_TOKEN = 3
"""For a guess where the endpoint does not count."""
_LONGEST_REASON = 200
_SHORTEST_SECRET = 8
"""A shorter key, such as `x` or `none`, is for a server that checks none, and may be any word."""
_SENT_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "content-type",
    "content-length",
    "user-agent",
}


class Call(Struct, omit_defaults=True):
    messages: Messages
    answer: str = ""
    fault: Fault | None = None
    why: str = ""
    status: int | None = None
    """Of an HTTP error."""
    retry_after: float | None = None
    """The endpoint has asked for so many seconds, and has not answered."""
    tokens_in: int = 0
    tokens_out: int = 0
    seconds: float = 0


class _Part(Struct):
    type: str = "text"
    text: str = ""


class _Message(Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None

    @property
    def text(self) -> str:
        """Some services give a list, with the model's thinking as a part of its own."""
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(Struct):
    choices: list[_Choice]
    usage: _Usage | None = None


class Endpoint:
    def __init__(self, name: str, model: Model) -> None:
        try:
            import openai
        except ImportError:
            raise ModelError("a model needs Duskmoot's extra `models`; install that") from None
        self.name, self.model = name, model
        self._key = model.key(name)
        self._limit_name = "max_tokens"
        self._free_at = 0.0
        http = openai.DefaultAsyncHttpxClient(
            follow_redirects=False,
            trust_env=not _is_loopback(model.host),
            event_hooks={"request": [self._set_headers]},
        )
        base = model.url.rstrip("/").removesuffix("/chat/completions")
        self._client = openai.AsyncOpenAI(
            base_url=base, api_key="unused", max_retries=0, timeout=None, http_client=http
        )

    async def _set_headers(self, request: Any) -> None:
        """The library adds what it finds in `OPENAI_` variables, which is for one service only."""
        for header in set(request.headers) - _SENT_HEADERS:
            del request.headers[header]
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"

    async def close(self) -> None:
        await self._client.close()

    def pause_left(self) -> float:
        """The seconds until the last `Retry-After` has passed. It holds for every seat and game."""
        return max(0, self._free_at - time.monotonic())

    async def call(self, messages: Messages, schema: Schema, seconds: float) -> Call:
        import openai

        call, began = Call(messages), time.monotonic()
        try:
            async with asyncio.timeout(seconds):
                self._read(call, await self._post(messages, schema))
        except TimeoutError:
            call.fault, call.why = "late", f"no answer came in {round(seconds, 2):g} s"
            # It may be charged for all the same.
            call.tokens_in = _guess(messages)
        except openai.APIStatusError as error:
            call.status = status = error.status_code
            call.fault = "refused" if 400 <= status < 500 else "failed"
            said = _complaint(error.body)
            call.why = f"status {status}" + (f", {self._hidden(said)}" if said else "")
            call.retry_after = _retry_after(error.response.headers)
            self._free_at = max(self._free_at, time.monotonic() + (call.retry_after or 0))
        except openai.APIError:
            call.fault, call.why = "failed", "the connection failed"
        call.why = brief(call.why)
        call.seconds = round(time.monotonic() - began, 3)
        return call

    async def _post(self, messages: Messages, schema: Schema) -> bytes:
        import openai

        model, limit_name = self.model, self._limit_name
        request: dict[str, Any] = {"model": model.model, "messages": messages}
        request[limit_name] = model.max_tokens
        if model.schema:
            described = {"name": "answer", "strict": True, "schema": schema}
            request["response_format"] = {"type": "json_schema", "json_schema": described}
        try:
            # As bytes, since the library would take any JSON for a completion.
            body = model.parameters | request
            return await self._client.post("/chat/completions", cast_to=bytes, body=body)
        except openai.BadRequestError as error:
            # Some models take the limit only by its newer name, and some servers only by the old.
            if limit_name != "max_tokens" or "max_completion_tokens" not in error.message:
                raise
            self._limit_name = "max_completion_tokens"
            return await self._post(messages, schema)

    def _read(self, call: Call, body: bytes) -> None:
        try:
            completion = msgspec.json.decode(body, type=_Completion)
            choice, usage = completion.choices[0], completion.usage or _Usage()
        except (ValueError, IndexError, RecursionError):
            call.fault, call.why = "failed", "what came is not a chat completion"
            return
        call.answer = choice.message.text
        if len(self._key or "") >= _SHORTEST_SECRET:
            call.answer = self._hidden(call.answer)
        call.tokens_in = max(0, usage.prompt_tokens or _guess(call.messages))
        call.tokens_out = max(0, usage.completion_tokens or _guess(call.answer))
        if choice.message.refusal or choice.finish_reason == "content_filter":
            call.fault, call.why = "refused", "the model would not answer"
        elif choice.finish_reason == "length":
            call.fault, call.why = "cut-off", "it was too long, and was cut off"

    def _hidden(self, text: str) -> str:
        return text.replace(self._key, "…") if self._key else text


def brief(reason: str) -> str:
    return " ".join(reason.split())[:_LONGEST_REASON]


def _complaint(body: object) -> str:
    """Servers word an error in several shapes. A proxy's web page says nothing of use."""
    match body:
        case {"message": said} | {"detail": said} | {"error": said} | [said, *_]:
            return _complaint(said)
        case str() if not body.lstrip().startswith("<"):
            return body
    return ""


def _guess(content: object) -> int:
    return len(msgspec.json.encode(content)) // BYTES_IN_A_TOKEN


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """It is a number of seconds, or a date."""
    written = headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, min(float(written), 86_400))
    with suppress(ValueError, OverflowError):
        return max(0.0, min(parsedate_to_datetime(written).timestamp() - time.time(), 86_400))
    return None


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
