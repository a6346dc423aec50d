"""`duskmoot label`."""

from typing import Annotated

import typer

from duskmoot.cli._database import DEFAULT_DATABASE, Database
from duskmoot.cli._output import complain, say


def command(
    code: Annotated[str, typer.Argument(metavar="CODE", help="A room's code.")],
    database: Database = DEFAULT_DATABASE,
) -> None:
    """Print what a room is called in the server's log."""
    import asyncio
    from contextlib import closing

    from duskmoot.rooms.model import tokens
    from duskmoot.server.monitoring.redaction import label_key, room_label
    from duskmoot.store.snapshots import existing
    from duskmoot.store.store import Store

    code = tokens.read_code(code)
    # A mistyped URL must not make a new database, whose labels would match nothing.
    with existing(database):
        pass
    with closing(Store(database)) as store:
        if asyncio.run(store.load(code)) is None:
            complain(f"no room {code} is in this database now")
        say(room_label(label_key(store), code))
