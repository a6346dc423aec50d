"""Prometheus metrics. They have a listener of their own, since counts can hint at night actions."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from wsgiref.simple_server import WSGIServer

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    GCCollector,
    Histogram,
    ProcessCollector,
    start_http_server,
)

from duskmoot.agents.models.endpoint import Call
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.rooms.live.manager import RoomManager

_PULSE_SECONDS = 0.25
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self, manager: RoomManager, sockets: Callable[[], int]) -> None:
        self._registry = registry = CollectorRegistry()
        self._listener: WSGIServer | None = None
        counter = partial(Counter, namespace="duskmoot", registry=registry)
        gauge = partial(Gauge, namespace="duskmoot", registry=registry)
        seconds = partial(Histogram, namespace="duskmoot", registry=registry, buckets=_SECONDS)
        gauge("sockets", "Open WebSockets.").set_function(sockets)
        gauge("rooms_in_memory", "Rooms held in memory.").set_function(
            lambda: len(manager.live_rooms)
        )
        self.commits = counter("commits", "Changes to rooms that this process stored.")
        self.refusals = counter("refusals", "Refused requests and sockets.", ["reason"])
        self.limits = counter("limits_hit", "Refusals and delays by a limit.", ["limit"])
        self.latency = seconds("request_seconds", "From a request to its answer.", ["route"])
        self._lag = seconds("event_loop_lag_seconds", "How late a timer fires.")
        failures = counter("database_failures", "Failed reads and transactions.")
        self._answers = counter("model_calls", "Calls to language models.", ["model", "outcome"])
        self._tokens = counter("model_tokens", "Tokens sent and received.", ["model"])
        ProcessCollector(registry=registry)
        GCCollector(registry=registry)
        manager.store.on_failure = failures.inc

    def count_call(self, model: str, call: Call) -> None:
        outcome = call.fault or ("valid" if call.retry_after is None else "told-to-wait")
        self._answers.labels(model, outcome).inc()
        self._tokens.labels(model).inc(call.tokens_in + call.tokens_out)

    def listen(self, address: str, port: int) -> int:
        """Answer from a thread, so that a stalled event loop can be seen. Returns the port."""
        try:
            self._listener, _ = start_http_server(port, address, self._registry)
        except OSError as error:
            raise DuskmootError(f"cannot serve metrics on port {port}: {error.strerror}") from error
        return self._listener.server_port

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        pulse = asyncio.create_task(self._take_pulse())
        try:
            yield
        finally:
            pulse.cancel()
            if self._listener:
                await asyncio.to_thread(self._listener.shutdown)
                self._listener.server_close()

    async def _take_pulse(self) -> None:
        while True:
            due = time.monotonic() + _PULSE_SECONDS
            await asyncio.sleep(_PULSE_SECONDS)
            self._lag.observe(max(0, time.monotonic() - due))
