"""Carrying out members' requests. Each module registers its handlers with `call.handles`."""

from duskmoot.server.operations import chat, desk, gathering, members, moves, narrating, rewinding
from duskmoot.server.operations.call import perform

__all__ = ["chat", "desk", "gathering", "members", "moves", "narrating", "perform", "rewinding"]
