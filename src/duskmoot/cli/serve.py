"""`duskmoot serve`."""

import socket
import threading
from ipaddress import ip_address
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
    limit: Annotated[
        list[str] | None,
        typer.Option(envvar="DUSKMOOT_LIMIT", help="NAME=NUMBER or NAME=off. Can be repeated."),
    ] = None,
) -> None:
    """Host games in the browser."""
    import segno

    from duskmoot.rulesets import SETUPS
    from duskmoot.server.app import create_app, create_server
    from duskmoot.server.config import Config
    from duskmoot.server.guards.quotas import Quotas

    origin = origin and _checked(origin)
    listener = _listen("0.0.0.0" if lan else LOOPBACK, port)
    port = listener.getsockname()[1]
    nearby = [f"http://{address}:{port}" for address in _lan_addresses()] if lan else []
    origin = origin or next(iter(nearby), None)
    config = Config(database, origin, tuple(allow_host or ()), quotas=Quotas.parse(limit or ()))
    server = create_server(create_app(config))
    print(f"Duskmoot is at http://{LOOPBACK}:{port}", flush=True)
    if lan and origin:
        say(f"On other devices, open {origin} or scan this:")
        segno.make(origin, micro=False).terminal(compact=True)
        if others := [address for address in nearby if address != origin]:
            say(f"If that does not open, start again with --origin and one of {', '.join(others)}")
    elif lan:
        say("This machine seems to be on no network. Give its address with --origin.")
    print(flush=True)
    _tune()
    # The first page lists every setup, and reading them all takes a few seconds.
    threading.Thread(target=SETUPS.built_ins, daemon=True).start()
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


def _lan_addresses() -> list[str]:
    """This machine's addresses on its networks, with those usual in homes first."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    found = [ip_address(ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)]
    usable = [str(a) for a in found if not (a.is_loopback or a.is_link_local)]
    # Containers and virtual machines mostly take 172.16 and up.
    return sorted(usable, key=lambda a: (not a.startswith("192.168."), a.startswith("172.")))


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
