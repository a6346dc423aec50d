"""The one place where the server reports what it does."""

import logging
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TYPE_CHECKING

from duskmoot.rooms.live.updates import Projector

if TYPE_CHECKING:
    from duskmoot.server.monitoring.metrics import Metrics

logger = logging.getLogger("duskmoot.server")


class Monitor:
    def __init__(self) -> None:
        self.metrics: Metrics | None = None

    def running(self) -> AbstractAsyncContextManager[None]:
        return self.metrics.running() if self.metrics else nullcontext()

    def answered(self, route: str, code: str | None, seconds: float, status: int = 0) -> None:
        """An HTTP request or, with no status, one that came over a socket."""
        if self.metrics:
            self.metrics.latency.labels(route).observe(seconds)
        if logger.isEnabledFor(logging.DEBUG):
            took = round(seconds * 1000, 1)
            facts = {"route": route, "room": code, "status": status or None, "ms": took}
            logger.debug("answered", extra=facts)

    def refused(self, reason: str) -> None:
        if self.metrics:
            self.metrics.refusals.labels(reason).inc()
        logger.debug("refused", extra={"reason": reason})

    def limited(self, limit: str, client: str) -> None:
        if self.metrics:
            self.metrics.limits.labels(limit).inc()
        logger.warning("a limit was hit", extra={"limit": limit, "client": client})

    def committed(self, projector: Projector) -> None:
        if self.metrics:
            self.metrics.commits.inc()
        room = projector.room
        if room.draft.kind == "open":
            logger.info("a room was opened", extra={"room": room.code})
        elif logger.isEnabledFor(logging.DEBUG):
            logger.debug("committed", extra={"room": room.code, "stage": room.stage})
