"""What outlasts the process: who holds which seat, and how far each has been told."""

import sqlite3
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from duskmoot.engine.base.errors import DuskmootError

_T = TypeVar("_T")


class Cursor(Struct, frozen=True):
    """So many lines of a log have been delivered, and the last was of this time."""

    count: int = 0
    at: int = 0


class Sent(Struct):
    """A message that is kept up to date by editing it."""

    id: str = ""
    digest: str = ""


class Card(Struct):
    """The message that puts one prompt to a player."""

    stamp: str
    """In its buttons' data. It is random, and is replaced when the choices change."""
    step: int
    occasion: str
    """While this stays the same, a prompt that nobody waits for keeps its card in later steps."""
    fields: str
    title: str
    picks: list[list[int]] = []
    """For each field begun, the places of the choices made so far."""
    sent: Sent | None = None


class SeatRecord(Struct):
    token: str
    own: Cursor = Cursor()
    overheard: Cursor = Cursor()
    """Of the lines meant for others, which some rules show to the dead."""
    posts: dict[str, str] = {}
    """By channel, the id of the last post delivered."""
    cards: dict[str, Card] = {}
    channel: str | None = None
    """Where private talk goes while several channels are open."""


class TableRecord(Struct):
    code: str
    server: str
    group: str
    seats: dict[str, SeatRecord] = {}
    """By user."""
    members: list[int] = []
    """Those who came through this bridge, whose relayed talk the group has seen already."""
    introduced: bool = False
    news: Cursor = Cursor()
    last_post: str = ""
    board: Sent | None = None
    board_key: str = ""
    warned_in: int = -1
    """The step whose deadline has been called."""
    concluded: bool = False
    """The group has had the result."""


class GroupRecord(Struct):
    language: str | None = None
    setup: str | None = None
    """The last that it played."""
    table: str | None = None


class State:
    """Records by kind and id, in a SQLite file that one process holds at a time."""

    def __init__(self, path: Path, platform: str) -> None:
        try:
            # Its tokens open every seat.
            path.touch(0o600)
            self._db = sqlite3.connect(path, timeout=1, isolation_level=None)
            self._db.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = NORMAL;"
            )
            tables = {name for (name,) in self._db.execute("SELECT tbl_name FROM sqlite_master")}
            if tables - {"bridge"}:
                raise DuskmootError(f"{path} is another program's database, not a bridge's state")
            self._db.execute(
                "CREATE TABLE IF NOT EXISTS bridge (kind, id, body, UNIQUE (kind, id))"
            )
        except sqlite3.Error as error:
            why = "another bridge is using it" if "locked" in str(error) else error
            raise DuskmootError(f"cannot keep the bridge's state in {path}: {why}") from None
        if (owner := self.all("bridge", str).get("platform", platform)) != platform:
            raise DuskmootError(f"{path} belongs to a bridge to {owner}; give another --state")
        self.put("bridge", "platform", platform)

    def all(self, kind: str, record: type[_T]) -> dict[str, _T]:
        rows = self._db.execute("SELECT id, body FROM bridge WHERE kind = ?", [kind])
        return {id: msgspec.json.decode(body, type=record) for id, body in rows}

    def put(self, kind: str, id: str, record: object) -> None:
        row = kind, id, msgspec.json.encode(record)
        self._db.execute("INSERT OR REPLACE INTO bridge VALUES (?, ?, ?)", row)

    def remove(self, kind: str, id: str) -> None:
        self._db.execute("DELETE FROM bridge WHERE kind = ? AND id = ?", [kind, id])

    def close(self) -> None:
        self._db.close()
