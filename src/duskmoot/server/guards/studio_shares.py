"""Keeps one client from taking every place in the Studio's queues."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from duskmoot.server.guards.buckets import MAX_CLIENTS
from duskmoot.server.guards.guard import Guard
from duskmoot.server.studio.allowance import Allowance

_LIMIT = "studio-jobs-per-address"


class StudioShares:
    def __init__(self, guard: Guard, allowance: Allowance) -> None:
        self._guard, self._allowance = guard, allowance
        self._share = guard.quotas.studio_jobs_per_address
        self._checks: Counter[str] = Counter()
        self._asked: OrderedDict[str, dict[int, float]] = OrderedDict()
        """When each client last asked after each simulation, from the quietest client."""

    @contextmanager
    def check(self, client: str) -> Iterator[None]:
        if self._checks[client] >= self._share:
            self._guard.refuse(_LIMIT, client)
        self._checks[client] += 1
        try:
            yield
        finally:
            self._checks[client] -= 1
            if not self._checks[client]:
                del self._checks[client]

    def simulate(self, client: str, subject: str | bytes) -> None:
        """A simulation keeps its place for as long as it is asked after, however many ask."""
        now, lapse = self._guard.now(), self._allowance.unasked_seconds
        earlier = self._asked.pop(client, {})
        asked = self._asked[client] = {k: at for k, at in earlier.items() if abs(now - at) <= lapse}
        if len(self._asked) > MAX_CLIENTS:
            self._asked.popitem(last=False)
        if hash(subject) not in asked and len(asked) >= self._share:
            self._guard.refuse(_LIMIT, client, lapse + 1)
        asked[hash(subject)] = now
