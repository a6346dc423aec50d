"""Carrying out members' requests. Each module registers its handlers with `dispatch.handles`."""

from duskmoot.rooms.requests import (
    before_the_deal,
    chat,
    host_controls,
    judging,
    members,
    moves,
    narrating,
    resolving,
    rewinding,
)
from duskmoot.rooms.requests.dispatch import perform

__all__ = [
    "before_the_deal",
    "chat",
    "host_controls",
    "judging",
    "members",
    "moves",
    "narrating",
    "perform",
    "resolving",
    "rewinding",
]
