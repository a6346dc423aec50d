"""One room in memory: its people, its game, and the change that is being made to it.

A change is a draft until the manager has stored it, and is taken back whole if anything goes wrong.
"""

from collections.abc import Callable, Hashable, Iterable
from copy import copy
from typing import Any, TypeVar

from duskmoot.bots import Bot, Viewpoint
from duskmoot.engine.base.errors import RefusedError
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Command
from duskmoot.engine.messages.events import Event, Fact
from duskmoot.engine.messages.history import Viewer
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import State
from duskmoot.engine.views import View
from duskmoot.protocol.frames import Stage
from duskmoot.records.holders import Holders
from duskmoot.rooms.model.config import random_seed
from duskmoot.rooms.model.documents import (
    DealtSetup,
    Member,
    Personal,
    Plan,
    Preview,
    RoomMeta,
    Thread,
    Timing,
)
from duskmoot.rooms.model.log import Log
from duskmoot.rooms.model.refusals import StrangerError
from duskmoot.rooms.model.shared_rules import rules_of
from duskmoot.rulesets import RULESETS
from duskmoot.store.rows import Change, EventRow, SavedRoom
from duskmoot.wording import DEFAULT_LANGUAGE, Speaker

_T = TypeVar("_T")
_NOTHING_PERSONAL = Personal()


class Room:
    log: Log
    meta: RoomMeta
    _decoded: dict[str, Any]
    _game: Game | None
    _views: dict[Viewer, View]
    bots: dict[Hashable, list[tuple[Bot, Viewpoint]]]
    """The bots of this game, by who sits where. Kept so that they need not read its past again."""

    def __init__(self, code: str, saved: SavedRoom) -> None:
        self.code = code
        self.revision, self.revised_at = saved.revision, saved.at
        self.edition = saved.revision
        """The last revision that brought more than posts."""
        self.layout = saved.revision
        """The last that brought more than posts and play."""
        self._saved = dict(saved.documents)
        self._rules: Rules | None = None
        self._restore()
        if self._rules is not None:
            events = [decode(row.body, Event) for row in saved.events]
            self.log = Log(self._resume(self._rules, events), [row.at for row in saved.events])
        self.begin(0, "")

    @classmethod
    def blank(cls, code: str, now: int) -> "Room":
        """A room that is not stored yet. Its first change must bring its first member."""
        return cls(code, SavedRoom(0, {"roster": encode(RoomMeta(now))}, []))

    # Documents

    def get(self, name: str, kind: type[_T]) -> _T | None:
        """A document that is replaced, never changed in place."""
        if name not in self._decoded:
            body = self._saved.get(name)
            self._decoded[name] = None if body is None else decode(body, kind)
        value: _T | None = self._decoded[name]
        return value

    def put(self, name: str, value: object) -> None:
        self._decoded[name] = value
        self.draft.documents[name] = encode(value)

    def _need(self, name: str, kind: type[_T]) -> _T:
        value = self.get(name, kind)
        if value is None:
            raise LookupError(f"room {self.code} has no {name}")
        return value

    @property
    def plan(self) -> Plan:
        return self._need("plan", Plan)

    @property
    def preview(self) -> Preview:
        return self._need("outlook", Preview)

    @property
    def as_dealt(self) -> DealtSetup:
        return self._need("dealing", DealtSetup)

    def personal(self, member: Member) -> Personal:
        return self.get(f"member-{member.own_id}", Personal) or _NOTHING_PERSONAL

    def keep_personal(self, member: Member, personal: Personal) -> None:
        self.put(f"member-{member.own_id}", personal)

    # People

    @property
    def members(self) -> list[Member]:
        return self.meta.members

    @property
    def players(self) -> list[Member]:
        """In seat order."""
        seated = {member.seat: member for member in self.members if member.seat is not None}
        return [seated[seat] for seat in range(len(seated))]

    @property
    def holders(self) -> Holders:
        return self.log.holders([player.name for player in self.players])

    def member(self, member_id: int) -> Member:
        for member in self.members:
            if member.id == member_id:
                return member
        raise RefusedError("no-such-member")

    def asker(self, token_digest: str | None) -> Member | None:
        """`None` for an onlooker, who has no token."""
        return None if token_digest is None else self.holder(token_digest)

    def holder(self, token_digest: str) -> Member:
        for member in self.members:
            if member.token == token_digest:
                return member
        raise StrangerError("unknown-token")

    def speaker(self, language: str = DEFAULT_LANGUAGE) -> Speaker:
        catalogue = RULESETS[self.preview.ruleset].catalogue
        names = [player.name for player in self.players]
        spoken = language if catalogue(language) else DEFAULT_LANGUAGE
        return Speaker(
            catalogue, names, language=spoken, wording=self.preview.wording, isolating=True
        )

    # The game

    @property
    def stage(self) -> Stage:
        if self._game is None:
            return "expired" if self.meta.expired else "lobby"
        return "over" if self._game.result else "playing"

    @property
    def dealt(self) -> bool:
        return self._game is not None

    @property
    def game(self) -> Game:
        """For reading. Commands go through `playing.apply`, which also keeps the time."""
        if self._game is None:
            raise RefusedError("not-started")
        return self._game

    def view(self, viewer: Viewer) -> View:
        if viewer not in self._views:
            self._views[viewer] = self.game.view(viewer)
        return self._views[viewer]

    def as_of(self, state: State, timing: Timing, events: int) -> "Room":
        """For reading: the room with its game as it was after so many events."""
        past = copy(self)
        then = past._take(Game(self.game.rules, state, self.log.events[:events]))
        past.log = Log(then, map(self.log.time_of, then))
        past.timing = timing
        return past

    def run(self, command: Command) -> list[Event]:
        self.played = True
        self._views.clear()
        tick = self.game.state.tick
        events = self.game.apply(command)
        self.commands.append((tick, command))
        return events

    def adopt(self, game: Game, kept: int = 0) -> None:
        """Go on with another game, whose first `kept` events are those of the present log."""
        times = [self.log.stamp(event, self.now) for event in game.events]
        self._rules, self.log = game.rules, Log(self._take(game), times)
        self._unsaved_from = kept
        self.played = True

    def announce(self, fact: Fact) -> None:
        """Add a public line to the log. A lobby has none."""
        if self._game is not None:
            self._game.events.append(Event(fact, self._game.phase, None))

    def tell(self, seats: Iterable[int], fact: Fact) -> None:
        """Add a line to each of these seats' logs, which no other player ever sees."""
        game = self.game
        game.events += [Event(fact, game.phase, (seat,), sealed=True) for seat in seats]

    # Drafts

    def begin(self, now: int, kind: str, new_seed: Callable[[], str] = random_seed) -> None:
        self.now, self.new_seed = now, new_seed
        self.draft = Change(self.code, self.revision + 1, now, kind, follows=self.revised_at)
        self.played = False
        """Whether the draft has moved the game, or given its bots a reason to."""
        self.commands: list[tuple[int, Command | None]] = []
        """Each with the tick at which it came. `None` is a rewind to the start of that tick."""
        self._unsaved_from = len(self.log.events)
        self._step_before = self._game and self._game.step
        self._log_before = self.log, len(self.log.events)

    @property
    def new_events(self) -> list[Event]:
        return self.log.events[self._unsaved_from :]

    @property
    def step_changed(self) -> bool:
        return self._game is not None and self._game.step != self._step_before

    def seal(self) -> Change:
        """The draft, complete and ready to be stored."""
        draft = self.draft
        mutable: dict[str, object] = {"state": self.game.state} if self.played else {}
        mutable |= {"roster": self.meta, "timing": self.timing, "thread": self.thread}
        for name, value in mutable.items():
            if (body := encode(value)) != self._saved.get(name):
                draft.documents[name] = body
        draft.events = [
            EventRow(position, self.log.stamp(event, self.now), encode(event))
            for position, event in enumerate(self.new_events, self._unsaved_from)
        ]
        draft.commands, draft.stage = encode(self.commands), self.stage
        return draft

    def confirm(self) -> None:
        self._keep(self.draft)

    def roll_back(self) -> None:
        log, length = self._log_before
        self._restore()
        if self._rules is not None:
            self.log = log.cut_to(self._resume(self._rules, log.events[:length]))

    def catch_up(self, news: SavedRoom) -> bool:
        """Take in what another process has committed, unless the room must be loaded afresh."""
        documents = news.documents
        meta = decode(documents["roster"], RoomMeta) if "roster" in documents else self.meta
        same_past = news.follows == self.revised_at and meta.rewinds == self.meta.rewinds
        if not same_past or "dealing" in documents:
            return False
        self._keep(news)
        self.meta = meta
        self._decoded = {name: v for name, v in self._decoded.items() if name not in documents}
        self._restore_counters()
        if self._rules is not None and "state" in documents:
            self.log.events = self._resume(self._rules, self.log.events)
        for row in news.events:
            self.log.add(decode(row.body, Event), row.at)
        return True

    def _keep(self, stored: Change | SavedRoom) -> None:
        self.revision, self.revised_at = stored.revision, stored.at
        self._saved |= stored.documents
        changed = stored.documents.keys() - {"thread"}
        if changed or stored.events:
            self.edition = stored.revision
        if changed - {"state", "timing"}:
            self.layout = stored.revision

    def _restore_counters(self) -> None:
        self.timing = decode(self._saved.get("timing", b"{}"), Timing)
        self.thread = decode(self._saved.get("thread", b"{}"), Thread)

    def _restore(self) -> None:
        self._decoded = {}
        self._game, self._views = None, {}
        self.log = Log([])
        self.meta = decode(self._saved["roster"], RoomMeta)
        self._restore_counters()
        if "dealing" not in self._saved:
            self._rules = None
        elif self._rules is None:
            # The ruleset comes first, since importing it is what makes its own parts readable.
            self._rules = rules_of(RULESETS[self.preview.ruleset], self.as_dealt.charter)

    def _resume(self, rules: Rules, events: list[Event]) -> list[Event]:
        return self._take(Game(rules, decode(self._saved["state"], State), events))

    def _take(self, game: Game) -> list[Event]:
        self._game, self._views, self.bots = game, {}, {}
        return game.events
