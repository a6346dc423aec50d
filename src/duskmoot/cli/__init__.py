"""The `duskmoot` command.

Each public module of this package is one command, named after it. It defines either a function
`command` or, for a command with subcommands, a Typer `app`. Modules import what is slow to load
inside their functions, so that every command starts quickly.
"""

import importlib
import io
import pkgutil
import sys
from typing import Annotated

import typer

from duskmoot.cli._output import BAD_INPUT, complain, say
from duskmoot.engine.base.errors import DuskmootError


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Host, script and study hidden-role games.",
        epilog="Exit status: 0 done, 1 a check failed, 2 bad input.",
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for found in pkgutil.iter_modules(__path__):
        if not found.name.startswith("_"):
            module = importlib.import_module(f"{__name__}.{found.name}")
            if hasattr(module, "app"):
                app.add_typer(module.app, name=found.name)
            else:
                app.command(found.name)(module.command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"duskmoot {version('duskmoot')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the release and exit.")
    ] = False,
) -> None:
    """Declares the options that come before a command."""


def main() -> None:
    # Windows gives a pipe or a file its code page, which has neither a QR code nor most names.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    try:
        build_app()(prog_name="duskmoot")
    except (DuskmootError, OSError) as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
