"""Carrying out members' requests. Each module registers its handlers with `call.handles`."""

from duskmoot.rooms.requests import chat, desk, gathering, members, moves, narrating, rewinding
from duskmoot.rooms.requests.call import perform

__all__ = ["chat", "desk", "gathering", "members", "moves", "narrating", "perform", "rewinding"]
