"""How values cross the pipes between the server and its own workers."""

import pickle
from struct import Struct

HEADER = Struct("!I")
"""The size of the pickle that follows."""


def frame(value: object) -> bytes:
    body = pickle.dumps(value)
    return HEADER.pack(len(body)) + body
