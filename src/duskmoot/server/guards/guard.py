"""Counts what each client has used, and refuses it what it may not have."""

import hmac
import math
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from typing import NoReturn
from urllib.parse import quote, unquote_to_bytes

from duskmoot.engine.base.errors import RefusedError
from duskmoot.protocol.requests import PlayAgain, Request
from duskmoot.rooms.live.manager import RoomManager
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.refusals import ForbiddenError, LimitError, StrangerError, UnknownError
from duskmoot.server.guards.buckets import Bucket, Rate
from duskmoot.server.monitoring.monitor import Monitor

MINUTE, HOUR = 60, 3600
CROWDED_SECONDS = 5
"""When to try again for a place, which nobody can foresee."""
RESERVED_SOCKETS = 3
"""A member has these even in a full room, so that a crowd of onlookers keeps no player out."""

_WRONG_GUESSES = {"no-such-room", "no-such-replay", "unknown-token", "unknown-invitation"}
_REASONS = {
    "requests-per-minute": "too-many-requests",
    "sockets": "too-many-visitors",
    "sockets-per-address": "too-many-sockets",
    "sockets-per-room": "too-many-watchers",
    "lobbies-per-hour": "too-many-lobbies",
    "imports-per-hour": "too-many-imports",
    "wrong-codes-per-hour": "too-many-guesses",
    "wrong-passwords-per-hour": "too-many-passwords",
    "studio-jobs-per-address": "studio-busy",
}


class Guard:
    def __init__(self, manager: RoomManager, monitor: Monitor) -> None:
        self._manager, self.monitor = manager, monitor
        self.quotas = quotas = manager.config.quotas
        self.sockets = 0
        self._held: Counter[Hashable] = Counter()
        """The open sockets of each client, room and member."""
        self._frames = Rate(quotas.frames_per_minute, MINUTE)
        self._socket_frames = Rate(quotas.socket_frames_per_minute, MINUTE)
        self._rates = {
            "requests-per-minute": Rate(quotas.requests_per_minute, MINUTE),
            "lobbies-per-hour": Rate(quotas.lobbies_per_hour, HOUR),
            "imports-per-hour": Rate(quotas.imports_per_hour, HOUR),
            "wrong-codes-per-hour": Rate(quotas.wrong_codes_per_hour, HOUR),
            "wrong-passwords-per-hour": Rate(quotas.wrong_passwords_per_hour, HOUR),
        }

    def now(self) -> float:
        return self._manager.now() / SECOND

    def refuse(self, limit: str, client: str, seconds: float = CROWDED_SECONDS) -> NoReturn:
        self.monitor.limited(limit, client)
        raise LimitError(_REASONS[limit], max(1, math.ceil(seconds)))

    # Rates

    def spend(self, limit: str, client: str, amount: int = 1) -> None:
        self._check(limit, client)
        self._charge(limit, client, amount)

    def _check(self, limit: str, client: str) -> None:
        if wait := self._rates[limit].wait(client, self.now()):
            self.refuse(limit, client, wait)

    def _charge(self, limit: str, client: str, amount: int = 1) -> None:
        rate = self._rates[limit]
        rate.spend(rate.bucket(client), self.now(), amount)

    def frame_delay(self, client: str, socket: Bucket) -> float:
        """How long a frame must wait. Refusing it would cost as much as answering it."""
        now = time.monotonic()
        own = self._socket_frames.spend(socket, now)
        shared = self._frames.spend(self._frames.bucket(client), now)
        if own <= 0 and shared <= 0:
            return 0
        limit = "socket-frames-per-minute" if own > shared else "frames-per-minute"
        self.monitor.limited(limit, client)
        return max(own, shared)

    # Guesses

    async def allow_code(self, client: str, code: str, token_digest: str | None) -> None:
        """Past the limit, a right code is refused like a wrong one, or guessing would still pay.

        A member of the room has nothing to learn, and plays on whatever a neighbour does.
        """
        wait = self._rates["wrong-codes-per-hour"].wait(client, self.now())
        if not wait:
            return
        if token_digest is not None:
            with suppress(UnknownError, StrangerError):
                async with self._manager.visit(code) as live:
                    live.room.holder(token_digest)
                    return
        self.refuse("wrong-codes-per-hour", client, wait)

    def refused(self, client: str, error: RefusedError) -> None:
        """Take note of a refusal, which may be that of a wrong guess."""
        self.monitor.refused(error.reason)
        if error.reason in _WRONG_GUESSES:
            self._charge("wrong-codes-per-hour", client)

    # Creating

    def allow_room(self, client: str, encoded_password: str | None) -> None:
        self.require_password(client, encoded_password)
        self.spend("lobbies-per-hour", client)

    def allow_request(self, client: str, request: Request, encoded_password: str | None) -> None:
        """A request that opens a room passes the same checks, over HTTP and on a socket."""
        if isinstance(request, PlayAgain):
            self.allow_room(client, quote(request.password or "") or encoded_password)

    def require_password(self, client: str, encoded: str | None) -> None:
        password = self._manager.config.creation_password
        if password is None:
            return
        if not encoded:
            raise ForbiddenError("password-needed")
        self._check("wrong-passwords-per-hour", client)
        given = unquote_to_bytes(encoded.encode("latin-1"))
        # Digests are compared, so that not even the length shows in the time taken.
        wanted = password.encode(errors="surrogateescape")
        if not hmac.compare_digest(sha256(given).digest(), sha256(wanted).digest()):
            self._charge("wrong-passwords-per-hour", client)
            raise ForbiddenError("wrong-password")

    # Sockets

    @contextmanager
    def socket(self, client: str) -> Iterator[None]:
        """Count a socket from its handshake, whether or not it ever says hello."""
        if self._held["client", client] >= self.quotas.sockets_per_address:
            self.refuse("sockets-per-address", client)
        if self.sockets >= self.quotas.sockets:
            self.refuse("sockets", client)
        self.sockets += 1
        self._count(("client", client), 1)
        try:
            yield
        finally:
            self.sockets -= 1
            self._count(("client", client), -1)

    @contextmanager
    def place_in(self, code: str, client: str, token_digest: str | None) -> Iterator[None]:
        room, member = ("room", code), (code, token_digest)
        reserved = token_digest is not None and self._held[member] < RESERVED_SOCKETS
        if self._held[room] >= self.quotas.sockets_per_room and not reserved:
            self.refuse("sockets-per-room", client)
        self._count(room, 1)
        self._count(member, 1)
        try:
            yield
        finally:
            self._count(room, -1)
            self._count(member, -1)

    def _count(self, key: Hashable, change: int) -> None:
        self._held[key] += change
        if not self._held[key]:
            del self._held[key]
