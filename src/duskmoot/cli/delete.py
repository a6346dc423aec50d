"""`duskmoot delete`."""

from contextlib import closing
from typing import Annotated

import typer

from duskmoot.cli._database import DEFAULT_DATABASE, Database, stored_code
from duskmoot.cli._output import JsonFlag, print_json, say
from duskmoot.engine.errors import DuskmootError


def command(
    code: Annotated[
        str, typer.Argument(metavar="CODE", help="A game's code, or an imported replay's id.")
    ],
    database: Database = DEFAULT_DATABASE,
    as_json: JsonFlag = False,
) -> None:
    """Remove one game with its posts and its replay, for good."""
    import asyncio

    from duskmoot.store.database import schema_of
    from duskmoot.store.snapshots import existing
    from duskmoot.store.store import Store
    from duskmoot.store.tables import SCHEMA

    with existing(database) as connection:
        if schema_of(connection) != SCHEMA:
            raise DuskmootError("the database is of an earlier release. Upgrade the server first.")
    stored = stored_code(code)
    with closing(Store(database)) as store:
        if not asyncio.run(store.delete(stored)):
            raise DuskmootError(f"there is no game {code}")
    if as_json:
        print_json({"deleted": stored})
    else:
        say(f"Deleted {stored}.")
