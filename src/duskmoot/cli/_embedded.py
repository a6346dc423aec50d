"""A server inside the process of a bridge, which reaches it like any other client."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from duskmoot.bridges.state import State
from duskmoot.cli.serve import (
    LOOPBACK,
    allow_many_sockets,
    checked_address,
    checked_origin,
    listening_socket,
    url_of,
)
from duskmoot.engine.base.errors import DuskmootError


@contextmanager
def embedded_server(
    state: State,
    database: Path,
    listen: str | None,
    port: int | None,
    origin: str | None,
    password: str | None,
) -> Iterator[str]:
    """Yields its address. It keeps its port from run to run, so that links go on working."""
    from duskmoot.rooms.model.config import Config
    from duskmoot.rooms.model.quotas import Quotas
    from duskmoot.server.app import create_app, create_server

    listen = checked_address("--listen", listen or LOOPBACK)
    try:
        listener = listening_socket(listen, port or state.all("server", int).get("port", 0))
    except DuskmootError:
        if port:
            raise
        listener = listening_socket(listen, 0)
    state.put("server", "port", port := listener.getsockname()[1])
    config = Config(
        database=f"sqlite:///{database}",
        origin=origin and checked_origin(origin),
        creation_password=password,
        trusted_proxies=(LOOPBACK,) if origin else (),
        # Every seat of every group comes from one address.
        quotas=Quotas(sockets_per_address=Quotas.sockets // 2),
    )
    allow_many_sockets()
    server = create_server(create_app(config))
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    try:
        yield url_of(listen, port)
    finally:
        server.should_exit = True
        thread.join()
