"""`duskmoot bridge`."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duskmoot.cli._output import complain, say
from duskmoot.engine.base.errors import DuskmootError

if TYPE_CHECKING:
    from duskmoot.bridges.bridge import Bridge
    from duskmoot.bridges.chat import Platform
    from duskmoot.bridges.state import State

app = typer.Typer(help="Play in IRC, Telegram or Discord.", no_args_is_help=True)

Server = Annotated[
    str | None, typer.Option(metavar="URL", help="Without it, the bridge runs a server of its own.")
]
StateFile = Annotated[
    Path | None,
    typer.Option("--state", metavar="FILE", help="Its seats. By default, duskmoot-CHAT.state."),
]
Language = Annotated[
    str | None, typer.Option(metavar="en|fa|ru|zh", help="Of groups that have chosen none.")
]
Setup = Annotated[
    str | None, typer.Option("--setup", metavar="SETUP", help="What a group plays first.")
]
Setups = Annotated[
    Path | None,
    typer.Option(
        metavar="FOLDER", exists=True, file_okay=False, help="Your own setup files, to offer too."
    ),
]
Listen = Annotated[
    str | None, typer.Option(metavar="IP", help="Of its own server. By default, loopback.")
]
Port = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=65535, help="Of its own server. By default, a free one."),
]
Origin = Annotated[
    str | None, typer.Option(metavar="URL", help="Where people reach its own server.")
]
Api = Annotated[str | None, typer.Option(metavar="URL", help="In place of the service's own API.")]


def _token(chat: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        envvar=f"DUSKMOOT_{chat}_TOKEN",
        metavar="TOKEN",
        help="The bot's. Safer in the environment.",
    )
    return option


@dataclass
class _Common:
    server: str | None
    state: Path | None
    language: str | None
    setup: str | None
    setups: Path | None
    listen: str | None
    port: int | None
    origin: str | None


@app.command()
def irc(
    address: Annotated[
        str, typer.Option("--irc", metavar="URL", help="irc://HOST:PORT, or ircs:// for TLS.")
    ],
    channel: Annotated[list[str], typer.Option(metavar="NAME", help="Can be repeated.")],
    nick: Annotated[str, typer.Option(metavar="NICK", help="The bot's nickname.")] = "duskmoot",
    password: Annotated[
        str | None,
        typer.Option(envvar="DUSKMOOT_IRC_PASSWORD", metavar="TEXT", help="The IRC server's."),
    ] = None,
    rate: Annotated[
        float, typer.Option(metavar="N", min=0.1, help="Lines a second that the network allows.")
    ] = 1,
    server: Server = None,
    state: StateFile = None,
    language: Language = None,
    setup: Setup = "werewolf",
    setups: Setups = None,
    listen: Listen = None,
    port: Port = None,
    origin: Origin = None,
) -> None:
    """Play in IRC channels, with typed commands."""
    with _extra("irc"):
        from duskmoot.bridges.platforms.irc import Irc

    def adapter(kept: "State", menu: dict[str, str]) -> "Platform":
        return Irc(address, channel, nick, kept, password=password, lines_per_second=rate)

    _run("irc", adapter, _Common(server, state, language, setup, setups, listen, port, origin))


@app.command()
def telegram(
    token: Annotated[str, _token("TELEGRAM")],
    server: Server = None,
    state: StateFile = None,
    language: Language = None,
    setup: Setup = None,
    setups: Setups = None,
    listen: Listen = None,
    port: Port = None,
    origin: Origin = None,
    api: Api = None,
) -> None:
    """Play in Telegram groups, with buttons."""
    with _extra("telegram"):
        from duskmoot.bridges.platforms.telegram import Telegram
    common = _Common(server, state, language, setup, setups, listen, port, origin)
    _run("telegram", lambda _, menu: Telegram(token, menu, api=_checked(api)), common)


@app.command()
def discord(
    token: Annotated[str, _token("DISCORD")],
    server: Server = None,
    state: StateFile = None,
    language: Language = None,
    setup: Setup = None,
    setups: Setups = None,
    listen: Listen = None,
    port: Port = None,
    origin: Origin = None,
    api: Api = None,
) -> None:
    """Play in Discord channels, with slash commands and buttons."""
    with _extra("discord"):
        from duskmoot.bridges.platforms.discord import Discord
    common = _Common(server, state, language, setup, setups, listen, port, origin)
    _run("discord", lambda _, menu: Discord(token, menu, api=_checked(api)), common)


@contextmanager
def _extra(name: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError:
        raise DuskmootError(f"this bridge needs: pip install 'duskmoot[{name}]'") from None


def _checked(api: str | None) -> str | None:
    if api is not None and not api.startswith(("http://", "https://")):
        raise DuskmootError("--api must be like http://127.0.0.1:8081")
    return api


def _run(
    chat: str, adapter: Callable[["State", dict[str, str]], "Platform"], common: _Common
) -> None:
    import asyncio

    from duskmoot.bridges import words
    from duskmoot.bridges.bridge import Bridge
    from duskmoot.bridges.state import State
    from duskmoot.bridges.tables.context import Config
    from duskmoot.cli._embedded import embedded_server

    language = words.spoken(common.language)
    if common.language and not language:
        raise DuskmootError(f"--language must be one of {', '.join(words.LANGUAGES)}")
    if common.server and (common.port is not None or common.origin or common.listen):
        raise DuskmootError("with --server, the bridge takes no --listen, --port or --origin")
    # The state and the database hold every secret.
    os.umask(0o077)
    path = common.state or Path(f"duskmoot-{chat}.state")
    password = os.environ.get("DUSKMOOT_CREATION_PASSWORD") or None
    _start_log()
    with ExitStack() as stack:
        state = State(path, chat)
        stack.callback(state.close)
        platform = adapter(state, words.menu(language or "en"))
        server = common.server or stack.enter_context(
            embedded_server(
                state, Path(f"{path}.games.db"), common.listen, common.port, common.origin, password
            )
        )
        config = Config(server, password, language, common.setup, common.setups)
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_until_stopped(Bridge(config, platform, state)))


async def _until_stopped(bridge: "Bridge") -> None:
    import asyncio
    import signal
    import sys

    def ready() -> None:
        platform = bridge.context.platform
        say(f"Duskmoot is on {platform.name} as {platform.bot}, and at {bridge.context.origin}")
        if platform.installation:
            say(f"To add it to a group, open {platform.installation}")
        sys.stdout.flush()

    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    await bridge.run(ready)


def _start_log() -> None:
    """One line for each of the bridge's own warnings. The libraries' could hold a token."""
    import logging

    class Lines(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            error = record.exc_info[1] if record.exc_info else None
            complain(record.getMessage() + (f" ({type(error).__name__})" if error else ""))

    logging.getLogger().addHandler(logging.NullHandler())
    logging.getLogger("duskmoot").addHandler(Lines(logging.WARNING))
