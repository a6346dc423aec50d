"""`duskmoot backup`."""

from pathlib import Path
from typing import Annotated

import typer

from duskmoot.cli._database import DEFAULT_DATABASE, Database, games
from duskmoot.cli._output import JsonFlag, print_json, printable, say


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The backup to write.")],
    database: Database = DEFAULT_DATABASE,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the file if it exists.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Copy every game to one file, while the server runs or not."""
    from duskmoot.store.backups import back_up

    backup = back_up(database, file, overwrite=overwrite)
    if as_json:
        print_json({"file": printable(str(file)), "games": backup.games, "bytes": backup.bytes})
    else:
        say(f"Saved {games(backup.games)} to {file}.")
