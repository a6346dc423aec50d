"""Surroundings for the Python client: time that flies, and a line that drops."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager


@contextmanager
def hurried(server):
    """Let the server's clock run by itself, a thousand times too fast."""
    stop = threading.Event()

    def tick():
        while not stop.wait(0.02):
            server.advance(20)

    ticking = threading.Thread(target=tick)
    ticking.start()
    try:
        yield
    finally:
        stop.set()
        ticking.join()


@contextmanager
def relay(server, losses):
    """An address that leads to the server, and hangs up in place of passing on each of `losses`.

    They are pieces of what the server sends, and are taken off the list as they are lost.
    """

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as upstream:
                other = {self.request: upstream, upstream: self.request}
                while True:
                    source = select.select(list(other), [], [])[0][0]
                    if not (data := source.recv(1 << 20)):
                        return
                    if source is upstream and losses and losses[0] in data:
                        losses.pop(0)
                        return
                    other[source].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as listener:
        listener.daemon_threads = True
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{listener.server_address[1]}"
        finally:
            listener.shutdown()
