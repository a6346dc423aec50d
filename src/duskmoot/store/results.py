"""How the games that were hosted here ended."""

from functools import lru_cache
from typing import Any

import msgspec
from sqlalchemy import Connection, func, select

from duskmoot.engine.base.errors import DuskmootError
from duskmoot.store import tables


def counted(connection: Connection, dealt: str) -> list[Any]:
    """The games of one cast at one size, grouped by all else, each group with its `games`."""
    results = tables.results.c
    groups = (results.options, results.bots, results.rewound, results.removals, results.sides)
    query = select(*groups, func.count().label("games")).where(results.dealt == dealt)
    return list(connection.execute(query.group_by(*groups)))


def recalled_fingerprint(dealing: bytes, plan: bytes) -> str:
    """That of a game which was dealt without one, from its stored documents.

    It is empty where the setup is lost or no longer loads, as when its plug-in is gone.
    """
    dealt, planned = msgspec.json.decode(dealing), msgspec.json.decode(plan)
    text, choice = dealt.get("setup_file"), planned["choice"]
    if text is None and ("roles" in planned or "changes" in planned):
        return ""
    options = tuple(dealt["charter"].get("options", {}).items())
    players = len(dealt["deal"]["hands"])
    return _fingerprint(text or choice.get("text"), choice.get("id"), players, options)


@lru_cache(maxsize=256)
def _fingerprint(
    text: str | None, id: str | None, players: int, options: tuple[tuple[str, object], ...]
) -> str:
    # Most uses of the store need no ruleset, and those are slow to import.
    from duskmoot.rulesets import SETUPS

    try:
        setup = SETUPS.parse(text) if text else SETUPS.built_in(id or "")
        return setup.fingerprint(players, {k: v for k, v in options if k in setup.ruleset.options})
    except DuskmootError:
        return ""
