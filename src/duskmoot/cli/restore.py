"""`duskmoot restore`."""

from pathlib import Path
from typing import Annotated

import typer

from duskmoot.cli._database import DEFAULT_DATABASE, Database, games, stored_code
from duskmoot.cli._output import CHECK_FAILED, JsonFlag, complain, print_json, say


def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A backup, or a server's SQLite file.")
    ],
    database: Database = DEFAULT_DATABASE,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="CODE", help="Restore just this game. Can be repeated."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Add a backup's games to a database, which keeps all that it has."""
    from duskmoot.store.backups import restore

    done = restore(file, database, [stored_code(code) for code in only or ()])
    if as_json:
        print_json(done)
    else:
        say(f"Restored {games(len(done.added))}.")
        if done.present:
            say(f"Already there, and left alone: {', '.join(done.present)}")
    if done.conflicting_keys:
        complain(
            f"the database keeps its own key for {', '.join(done.conflicting_keys)}, so the "
            "players of restored games must switch their notifications on again"
        )
    if done.conflicting:
        complain(
            f"not restored: {', '.join(done.conflicting)}. The database has an earlier state or "
            "another game under the code. To take the backup's, run `duskmoot delete CODE` first."
        )
        raise typer.Exit(CHECK_FAILED)
