"""The tables as they are today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

SCHEMA = "4"
"""The last migration."""

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("stage", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("wake_at", BigInteger),
    Index("rooms_by_wake", "wake_at"),
)

# Its index makes a repeated request harmless.
journal = Table(
    "journal",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("kind", Text, nullable=False),
    Column("member", Integer),
    Column("request_id", Text),
    Column("format", Integer, nullable=False),
    Column("commands", LargeBinary, nullable=False),
    Index("journal_by_request", "code", "member", "request_id", unique=True),
)

documents = Table(
    "documents",
    metadata,
    Column("code", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("void", Boolean, nullable=False),
    Column("format", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    Column("code", Text, primary_key=True),
    Column("tick", Integer, primary_key=True),
    Column("phase", LargeBinary, nullable=False),
    Column("events", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    Column("code", Text, primary_key=True),
    Column("posts", Integer, primary_key=True),
    Column("format", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

posts = Table(
    "posts",
    metadata,
    Column("code", Text, primary_key=True),
    Column("serial", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("number", Integer),
    Column("member", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("seat", Integer),
    Column("readers", BigInteger, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("text", Text, nullable=False),
    Column("folded", Text, nullable=False),
    Column("format", Integer, nullable=False),
    Column("details", LargeBinary, nullable=False),
    # It holds all that counting unread posts needs.
    Index("posts_by_channel", "code", "channel", "serial", "member", "readers"),
    Index("posts_by_id", "code", "id", unique=True),
    Index("posts_by_number", "code", "number", unique=True),
)

outbox = Table(
    "outbox",
    metadata,
    Column("code", Text, primary_key=True),
    Column("recipient", Text, primary_key=True),
    Column("serial", BigInteger, primary_key=True),
    Column("due_at", BigInteger, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

# It names no player, and nothing that a host has titled.
results = Table(
    "results",
    metadata,
    Column("code", Text, primary_key=True),
    Column("ruleset", Text, nullable=False),
    Column("setup", Text),
    Column("players", Integer, nullable=False),
    Column("dealt", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("sides", Text, nullable=False),
    Column("bots", Boolean, nullable=False),
    Column("rewound", Boolean, nullable=False),
    Column("removals", Boolean, nullable=False),
    Index("results_by_dealt", "dealt"),
)

model_tokens = Table(
    "model_tokens",
    metadata,
    Column("code", Text, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("tokens", BigInteger, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", LargeBinary, nullable=False),
)

OF_A_ROOM = tuple(table for table in metadata.tables.values() if "code" in table.c)
"""With `rooms` first, whose row is the lock on all the others."""
