"""`duskmoot serve`."""

import gc
import os
import re
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal
from urllib.parse import urlsplit

import typer

from duskmoot.cli._database import DEFAULT_DATABASE, Database
from duskmoot.cli._output import say
from duskmoot.engine.base.errors import DuskmootError

if TYPE_CHECKING:
    from litestar import Litestar

    from duskmoot.rooms.live.manager import RoomManager

LOOPBACK = "127.0.0.1"
_EVERYWHERE = ("0.0.0.0", "::")


def _setting(usage: str, meaning: str, **options: Any) -> Any:
    name, _, value = usage.partition(" ")
    variable = f"DUSKMOOT_{name.upper().replace('-', '_')}"
    return typer.Option(
        f"--{name}", envvar=variable, help=meaning, metavar=value or None, **options
    )


def command(
    context: typer.Context,
    port: Annotated[int, _setting("port N", "With 0, any free port.", min=0, max=65535)] = 8000,
    listen: Annotated[
        str | None, _setting("listen IP", "The IP address to listen on.", show_default=LOOPBACK)
    ] = None,
    lan: Annotated[
        bool, _setting("lan", "Open it to the local network, and print a QR code.")
    ] = False,
    database: Database = DEFAULT_DATABASE,
    origin: Annotated[
        str | None, _setting("origin URL", "The address in shared links, behind a proxy.")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _setting("trusted-proxy IP", "A proxy's IP address or network. Can be repeated."),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        _setting("allow-host HOST", "A host to call for Web Push or webhooks. Can be repeated."),
    ] = None,
    push_contact: Annotated[
        str | None,
        _setting("push-contact URL", "A mailto: or https: address to give to push services."),
    ] = None,
    creation_password: Annotated[
        str | None,
        _setting(
            "creation-password PASSWORD", "Needed to create a game. Safer in the environment."
        ),
    ] = None,
    lobby_days: Annotated[
        int,
        _setting(
            "lobby-days N", "Days until an abandoned lobby is deleted. 0: never.", min=0, max=36_500
        ),
    ] = 30,
    game_days: Annotated[
        int,
        _setting(
            "game-days N",
            "Days until an abandoned game is paused, and again until it is deleted. 0: never.",
            min=0,
            max=36_500,
        ),
    ] = 60,
    limit: Annotated[
        list[str] | None,
        _setting("limit NAME=N", "Change a limit, or lift it with NAME=off. Can be repeated."),
    ] = None,
    models: Annotated[
        Path | None, _setting("models FILE", "The language models that hosts may seat.")
    ] = None,
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"],
        _setting("log-level", "The least that is logged.", case_sensitive=False),
    ] = "warning",
    log_format: Annotated[
        Literal["text", "json"], _setting("log-format", "Of the log, on standard error.")
    ] = "text",
    metrics_port: Annotated[
        int | None, _setting("metrics-port N", "Serve Prometheus metrics there.", min=0, max=65535)
    ] = None,
    metrics_listen: Annotated[
        str, _setting("metrics-listen IP", "The IP address to serve metrics on.")
    ] = LOOPBACK,
    seed: Annotated[
        str | None,
        _setting(
            "seed TEXT",
            "For tests only: it makes every deal predictable.",
        ),
    ] = None,
) -> None:
    """Host games in the browser."""
    # Starting makes many objects and little garbage, so collecting would only delay it.
    gc.disable()
    context.call_on_close(gc.enable)
    from duskmoot.agents.models.offer import NO_OFFER, read_offer
    from duskmoot.rooms.model.config import Config, random_seed
    from duskmoot.rooms.model.quotas import Quotas
    from duskmoot.server.app import create_app, create_server

    # The database holds every secret, so only its owner may read a new one.
    os.umask(0o077)
    origin = origin and checked_origin(origin)
    if push_contact and not re.fullmatch(r"(mailto:[^\s<>]+@|https://)[\w-]+\.\S+", push_contact):
        raise DuskmootError("--push-contact must be like mailto:you@games.example")
    quotas = Quotas.parse(limit or ())
    offer = NO_OFFER if models is None else read_offer(models)
    listen = checked_address("--listen", listen or ("0.0.0.0" if lan else LOOPBACK))
    metrics_listen = checked_address("--metrics-listen", metrics_listen)
    if lan and ip_address(listen).is_loopback:
        raise DuskmootError(f"with --lan, other devices cannot reach --listen {listen}")
    listener = listening_socket(listen, port)
    port = listener.getsockname()[1]
    addresses = [] if not lan else _lan_addresses() if listen in _EVERYWHERE else [listen]
    nearby = [url_of(address, port) for address in addresses]
    config = Config(
        database=database,
        origin=origin or next(iter(nearby), None),
        allowed_hosts=tuple(allow_host or ()),
        push_contact=push_contact,
        creation_password=creation_password or None,
        trusted_proxies=tuple(trusted_proxy or ()),
        quotas=quotas,
        lobby_days=lobby_days,
        game_days=game_days,
        metrics=metrics_port is not None,
        seeds=(lambda: seed) if seed else random_seed,
        models=offer,
    )
    app = create_app(config)
    server = create_server(app)
    if metrics_port is not None:
        metrics_port = app.state.monitor.metrics.listen(metrics_listen, metrics_port)
    say(f"Duskmoot is at {url_of(listen, port)}")
    if metrics_port is not None:
        say(f"Its metrics are at {url_of(metrics_listen, metrics_port)}/metrics")
    if seed:
        say("Warning: with --seed every game is dealt alike, and players can predict every role.")
    if lan:
        _invite(config.origin, nearby)
    print(flush=True)
    _start_log(app.state.service.manager, log_level, as_json=log_format == "json")
    _tune(app)
    server.run([listener])


def checked_origin(origin: str) -> str:
    try:
        parts = urlsplit(origin)
        named = parts.hostname and parts.port != 0 and parts.username is None
        if parts.scheme in ("http", "https") and named and not parts.path.strip("/"):
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise DuskmootError(f"--origin must be like https://games.example, not {origin!r}")


def checked_address(flag: str, given: str) -> str:
    try:
        return str(ip_address(given))
    except ValueError:
        raise DuskmootError(f"{flag} must be like 127.0.0.1 or ::, not {given!r}") from None


def url_of(address: str, port: int) -> str:
    host = LOOPBACK if address in _EVERYWHERE else address
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def listening_socket(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    both = address == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            (address, port), family=family, backlog=2048, dualstack_ipv6=both
        )
    except OSError as error:
        raise DuskmootError(f"cannot listen on port {port}: {error.strerror}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _invite(origin: str | None, nearby: list[str]) -> None:
    import segno

    if origin is None:
        say("This machine seems to be on no network. Give its address with --origin.")
        return
    say(f"On other devices, open {origin} or scan this:")
    segno.make(origin, micro=False).terminal(compact=True)
    if others := [address for address in nearby if address != origin]:
        say(f"If that does not open, start again with --origin and one of {', '.join(others)}")


def _lan_addresses() -> list[str]:
    """This machine's addresses on its networks, with those usual in homes first."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    found = [ip_address(ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)]
    usable = [str(a) for a in found if not (a.is_loopback or a.is_link_local)]
    # Containers and virtual machines mostly take 172.16 and up.
    return sorted(usable, key=lambda a: (not a.startswith("192.168."), a.startswith("172.")))


def _start_log(manager: "RoomManager", level: str, *, as_json: bool) -> None:
    from duskmoot.server.monitoring import logs
    from duskmoot.server.monitoring.redaction import Redactor, label_key

    passwords = (manager.config.creation_password, manager.store.engine.url.password)
    secrets = (*passwords, *manager.config.models.secrets())
    logs.start(level, Redactor(label_key(manager.store), secrets), as_json=as_json)


def allow_many_sockets() -> None:
    # Each socket is an open file, and many systems allow a process only 1,024 until it asks.
    with suppress(ImportError, OSError, ValueError):
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _tune(app: "Litestar") -> None:
    from duskmoot.cli import _garbage

    allow_many_sockets()
    app.on_startup.append(lambda: _garbage.take_over(lambda: app.state.guard.sockets))
    # The store's thread needs the interpreter back after each statement.
    sys.setswitchinterval(0.0001)
