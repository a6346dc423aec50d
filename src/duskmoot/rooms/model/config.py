"""What the operator decides, and the limits that hold for everybody."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from duskmoot.agents.models.offer import NO_OFFER, Offer
from duskmoot.protocol.bodies import Limits
from duskmoot.rooms.model.quotas import Quotas

SECOND = 1000
"""The server counts in milliseconds."""

LIMITS = Limits(name=24, chat=2_000, post=20_000, notes=20_000, whisper=1_000, will=2_000)
MAX_MEMBERS = 200


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def random_seed() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True)
class Config:
    database: str = field(default="sqlite:///duskmoot.db", repr=False)
    origin: str | None = None
    """Where other devices reach the server, such as `https://games.example`."""
    allowed_hosts: tuple[str, ...] = ()
    """The only hosts that the server calls, for Web Push and webhooks."""
    creation_password: str | None = field(default=None, repr=False)
    """What it takes to open a room or import a replay."""
    trusted_proxies: tuple[str, ...] = ()
    """The addresses and networks whose `X-Forwarded-For` is believed."""
    quotas: Quotas = field(default_factory=Quotas)
    lobby_days: int = 30
    """An abandoned lobby is deleted after so many days. With 0, never."""
    game_days: int = 60
    """An abandoned game is paused after so many days, and deleted after as many more."""
    metrics: bool = False
    clock: Callable[[], int] = wall_clock
    seeds: Callable[[], str] = random_seed
    """Gives the seed of each deal."""
    push_contact: str | None = None
    """A `mailto:` or `https:` address at which push services can reach the operator."""
    models: Offer = field(default=NO_OFFER, repr=False)
    """The language models that hosts may seat."""
