"""What the commands that work on a server's database share."""

from typing import Annotated

import typer

DEFAULT_DATABASE = "sqlite:///duskmoot.db"

Database = Annotated[
    str,
    typer.Option(
        envvar="DUSKMOOT_DATABASE",
        metavar="FILE|URL",
        help="A SQLite file such as games.db, or postgresql://user@host/name.",
    ),
]


def stored_code(typed: str) -> str:
    """A game's code or an imported replay's id, as the database has it."""
    from duskmoot.rooms.model.tokens import read_code

    return typed if typed.startswith("import-") and typed.isprintable() else read_code(typed)


def games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"
