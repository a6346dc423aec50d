"""Ports for programs that cannot pick one and say which."""

import socket


def free_port():
    """A port that no other test is given meanwhile.

    A connection is left lingering on it. For a minute the system then hands it to nobody who asks
    for any port, and still to a server that names it.
    """
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        with socket.create_connection(address):
            listener.accept()[0].close()
    return address[1]
