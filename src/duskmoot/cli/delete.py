"""`duskmoot delete`."""

from typing import Annotated

import typer

from duskmoot.cli._database import DEFAULT_DATABASE, Database, stored_code
from duskmoot.cli._output import JsonFlag, print_json, say
from duskmoot.engine.base.errors import DuskmootError


def command(
    code: Annotated[
        str, typer.Argument(metavar="CODE", help="A game's code, or an imported replay's id.")
    ],
    database: Database = DEFAULT_DATABASE,
    as_json: JsonFlag = False,
) -> None:
    """Remove one game with its posts and its replay, for good."""
    from duskmoot.store.backups import delete

    stored = stored_code(code)
    if not delete(database, stored):
        raise DuskmootError(f"there is no game {code}")
    if as_json:
        print_json({"deleted": stored})
    else:
        say(f"Deleted {stored}.")
