"""What goes into the store and what comes out of it."""

from msgspec import Struct

from duskmoot.engine.base.errors import DuskmootError

FORMAT = 1
"""The version of the JSON that this release writes. Every row of JSON carries its own."""


class StoreError(DuskmootError):
    """The database cannot be opened, read or written. A commit may yet have gone through."""


class ConflictError(DuskmootError):
    """Another process has changed the room or is changing it, or its code is taken."""


class RepeatedError(DuskmootError):
    """The member's request with this id has been committed before."""


class EventRow(Struct, frozen=True):
    position: int
    """Its index in the game's log."""
    at: int
    body: bytes


class CheckpointRow(Struct, frozen=True):
    """The state at the start of a phase."""

    tick: int
    phase: bytes
    events: int
    """The length of the log at that moment."""
    state: bytes


class VoteCountRow(Struct, frozen=True):
    """The public vote count that stood after so many public posts."""

    posts: int
    body: bytes


class PostRow(Struct, frozen=True):
    serial: int
    """Its place among all the room's posts, which would tell an outsider how much was hidden."""
    id: str
    channel: str
    number: int | None
    member: int
    name: str
    seat: int | None
    readers: int
    """A bit for each seat that could read the channel at the time."""
    at: int
    text: str
    folded: str
    """The text as searches see it."""
    details: bytes


class OutboxRow(Struct, frozen=True):
    """A message for another host."""

    code: str
    recipient: str
    serial: int
    """A room's later messages have higher ones."""
    body: bytes
    due_at: int = 0
    attempts: int = 0
    """How many have failed."""


class ResultRow(Struct, frozen=True):
    """How a game ended."""

    ruleset: str
    setup: str | None
    """A built-in's id, unless its roles were customized."""
    players: int
    dealt: str
    options: str
    """The two halves of the setup's fingerprint."""
    sides: str
    """Those that won, as a JSON list."""
    bots: bool
    rewound: bool
    removals: bool


class Change(Struct):
    """One revision of a room, which is stored whole or not at all."""

    code: str
    revision: int
    """One more than the last, starting from 1."""
    at: int
    kind: str
    member: int | None = None
    request_id: str | None = None
    commands: bytes = b"[]"
    stage: str = "lobby"
    wake_at: int | None = None
    documents: dict[str, bytes] = {}
    """Those that have changed, by name."""
    events: list[EventRow] = []
    checkpoints: list[CheckpointRow] = []
    vote_count: VoteCountRow | None = None
    posts: list[PostRow] = []
    outbox: list[OutboxRow] = []
    rewound_to: CheckpointRow | None = None
    """Later events and checkpoints are void, as is a result. That comes before all else."""
    follows: int | None = None
    """The time of the last revision, whose number a restored backup can give to another."""
    result: ResultRow | None = None


class SavedRoom(Struct, frozen=True):
    """A room as it stands, or what it has gained since some revision."""

    revision: int
    documents: dict[str, bytes]
    events: list[EventRow]
    at: int = 0
    """The time of its revision."""
    follows: int = 0
    """The time of the revision since which it was read."""


class PostScope(Struct, frozen=True):
    """The posts of one channel that somebody may read."""

    code: str
    channel: str
    last: int
    """The serial of the room's latest post."""
    seat: int | None = None
    """Only those that this seat could read when they were written."""


class PostQuery(Struct, frozen=True):
    """Up to `limit` posts: the first ones `after` a serial, or else the last ones `before` it."""

    limit: int
    before: int | None = None
    after: int | None = None
    member: int | None = None
    words: tuple[str, ...] = ()
