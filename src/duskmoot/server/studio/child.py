"""A worker's own side. What it prints is thrown away, since it could quote a user's setup."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from duskmoot.server.monitoring.redaction import RelayedError
from duskmoot.server.studio.framing import HEADER, frame


def _listen(calls: SimpleQueue[bytes]) -> None:
    """However the server ends, its pipe closes, and that ends even a call that never would."""
    with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
        while len(header := pipe.read(HEADER.size)) == HEADER.size:
            calls.put(pipe.read(*HEADER.unpack(header)))
    os._exit(0)


def serve(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError, OSError):
        os.nice(niceness)
    # Whatever a plugin prints must not be taken for an answer.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    calls = SimpleQueue[bytes]()
    Thread(target=_listen, args=(calls,), daemon=True).start()
    answer: object = "ready"
    while True:
        answers.write(frame(answer))
        answers.flush()
        function, arguments = pickle.loads(calls.get())
        try:
            answer = function(*arguments)
        except Exception as error:
            answer = RelayedError.of(error)


if __name__ == "__main__":
    serve(int(sys.argv[1]))
