"""`duskmoot serve`."""

import socket
from typing import Annotated
from urllib.parse import urlsplit

import typer

from duskmoot.cli._output import say
from duskmoot.engine.errors import DuskmootError

LOOPBACK = "127.0.0.1"


def command(
    port: Annotated[
        int, typer.Option(min=0, max=65535, envvar="DUSKMOOT_PORT", help="With 0, any free port.")
    ] = 8000,
    database: Annotated[
        str, typer.Option(envvar="DUSKMOOT_DATABASE", help="A SQLAlchemy URL.")
    ] = "sqlite:///duskmoot.db",
    lan: Annotated[
        bool, typer.Option("--lan", help="Open it to the local network, and print a QR code.")
    ] = False,
    origin: Annotated[
        str | None,
        typer.Option(envvar="DUSKMOOT_ORIGIN", help="The address in shared links, behind a proxy."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            envvar="DUSKMOOT_ALLOW_HOST",
            help="A host that may be called for Web Push or webhooks. Can be repeated.",
        ),
    ] = None,
) -> None:
    """Host games in the browser."""
    import segno

    from duskmoot.server.app import create_app, create_server
    from duskmoot.server.config import Config

    origin = origin and _checked(origin)
    listener = _listen("0.0.0.0" if lan else LOOPBACK, port)
    port = listener.getsockname()[1]
    if lan and origin is None and (address := _lan_address()):
        origin = f"http://{address}:{port}"
    server = create_server(create_app(Config(database, origin, tuple(allow_host or ()))))
    print(f"Duskmoot is at http://{LOOPBACK}:{port}", flush=True)
    if lan and origin:
        say(f"On other devices, open {origin} or scan this:")
        segno.make(origin, micro=False).terminal(compact=True)
    elif lan:
        say("This machine seems to be on no network. Give its address with --origin.")
    print(flush=True)
    _tune()
    server.run([listener])


def _checked(origin: str) -> str:
    parts = urlsplit(origin)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.path.strip("/"):
        raise DuskmootError(f"--origin must be like https://games.example, not {origin!r}")
    return f"{parts.scheme}://{parts.netloc}"


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=2048)
    except OSError as error:
        raise DuskmootError(f"cannot listen on port {port}: {error.strerror}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _lan_address() -> str | None:
    """This machine's address on its network, which need not reach the internet."""
    # Connecting a datagram socket sends nothing; it only asks which interface would be used.
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
            address = str(probe.getsockname()[0])
        except OSError:
            try:
                address = socket.gethostbyname(socket.gethostname())
            except OSError:
                return None
    return None if address.startswith("127.") else address


def _tune() -> None:
    import gc
    import logging
    import sys

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Full collections over thousands of sockets pause every room at once.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    # The store's thread needs the interpreter back after each statement.
    sys.setswitchinterval(0.001)
