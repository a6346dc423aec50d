"""How each finished game ended, for those that are stored already too."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from duskmoot.store.results import recalled_fingerprint

revision = "3"
down_revision = "2"


def upgrade() -> None:
    results = op.create_table(
        "results",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("ruleset", sa.Text(), nullable=False),
        sa.Column("setup", sa.Text()),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.Column("dealt", sa.Text(), nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("sides", sa.Text(), nullable=False),
        sa.Column("bots", sa.Boolean(), nullable=False),
        sa.Column("rewound", sa.Boolean(), nullable=False),
        sa.Column("removals", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_index("results_by_dealt", "results", ["dealt"])
    connection = op.get_bind()
    for code in connection.scalars(sa.text("SELECT code FROM rooms WHERE stage = 'over'")).all():
        try:
            row = _result(connection, code)
        except (ValueError, LookupError, TypeError, AttributeError):
            # One damaged game must not keep the server from starting.
            continue
        connection.execute(sa.insert(results), {"code": code, **row})


def _result(connection: sa.Connection, code: str) -> dict[str, Any]:
    query = sa.text("SELECT name, body FROM documents WHERE code = :code")
    stored = {name: bytes(body) for name, body in connection.execute(query, {"code": code})}
    names = ("dealing", "plan", "roster", "state")
    dealing, plan, roster, state = (json.loads(stored[name]) for name in names)
    dealt, _, options = recalled_fingerprint(stored["dealing"], stored["plan"]).partition("-")
    players, seats = len(dealing["deal"]["hands"]), state["seats"]
    customized = "roles" in plan or "changes" in plan
    removed = any(seat.get("death", {}).get("kind") == "removal" for seat in seats)
    return {
        "ruleset": dealing["charter"]["ruleset"],
        "setup": None if customized else (dealing.get("setup") or {}).get("id"),
        "players": players,
        "dealt": dealt,
        "options": options,
        "sides": json.dumps(state["result"]["sides"], separators=(",", ":"), ensure_ascii=False),
        "bots": any("bot" in member for member in roster["members"]),
        "rewound": "rewinds" in roster and _was_rewound(connection, code),
        "removals": removed or len(seats) > players,
    }


def _was_rewound(connection: sa.Connection, code: str) -> bool:
    """The roster's count includes a narrator's undone taps, which the log leaves out."""
    query = sa.text("SELECT body FROM events WHERE code = :code")
    bodies = connection.scalars(query, {"code": code})
    return any(json.loads(bytes(body))["fact"].get("fact") == "rewound" for body in bodies.all())
