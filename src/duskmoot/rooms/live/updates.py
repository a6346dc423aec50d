"""What each viewer is shown of a room, put together from what that viewer may know."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import compress
from operator import attrgetter

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from duskmoot.engine.messages.channels import PUBLIC, Channel
from duskmoot.engine.messages.history import Viewer
from duskmoot.engine.views import View
from duskmoot.protocol.changes import Differ
from duskmoot.protocol.frames import (
    ChannelInfo,
    Countdown,
    Entry,
    Lobby,
    Me,
    MemberInfo,
    ModelInfo,
    Post,
    PublicPart,
    RoomInfo,
    Snapshot,
    Unread,
    Update,
    VoteCount,
)
from duskmoot.protocol.settings import Surprise
from duskmoot.records.holders import Holders
from duskmoot.rooms.chat import channels
from duskmoot.rooms.chat.pages import PAGE
from duskmoot.rooms.lobby import lobby
from duskmoot.rooms.model import table_options
from duskmoot.rooms.model.documents import Member
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.table_options import IN_THE_THREAD
from duskmoot.rooms.narrator import withholding
from duskmoot.rooms.play import anonymity, post_cap, timekeeping, vote_counts, wills
from duskmoot.store.rows import PostQuery, PostRow, PostScope
from duskmoot.store.store import Store

_PARTS = (
    "me",
    "room",
    "online",
    "lobby",
    "view",
    "countdown",
    "channels",
    "final_counts",
    "public",
)
"""What a projection, a snapshot and an update all have."""
_parts_of = attrgetter(*_PARTS)
_audience_of = attrgetter("audience")


class Projection(Struct, gc=False):
    """All that a viewer has been sent, apart from the posts."""

    edition: Hashable
    """Of the room. While that stays the same, so does all of this but `online`."""
    layout: Hashable
    """While this does, only the view, the countdown, the log and what follows from them change."""
    viewer: Viewer
    """Whose log it has."""
    seat: int | None
    rewinds: int
    me: Me | None
    room: RoomInfo
    online: tuple[int, ...]
    lobby: Lobby | None
    view: View | None
    countdown: Countdown | None
    opened: list[Channel]
    channels: tuple[ChannelInfo, ...]
    readable: list[PostScope]
    lines: int
    final_counts: tuple[VoteCount, ...]
    public: PublicPart | None
    handovers: int
    """How often a seat has changed its name, which changes how earlier lines name it."""

    def leads_to(self, later: "Projection") -> bool:
        """Whether an update can say the difference, or the past itself looks different now."""
        return (
            self.viewer == later.viewer
            and self.rewinds == later.rewinds
            and self.lines <= later.lines
            and self.handovers == later.handovers
            and self.room.stage == later.room.stage
            and (self.opened == later.opened or later._backlogs() <= self._backlogs())
        )

    def _backlogs(self) -> set[str]:
        return {channel.name for channel in self.opened if channel.backlog}


class Projector:
    """A room at one moment. What everybody sees alike is worked out once."""

    def __init__(
        self, room: Room, online: tuple[int, ...], now: int, posts: Sequence[PostRow]
    ) -> None:
        self.room = room
        self._anonymous = anonymity.is_on(room)
        # Who comes and goes would show who is who, so anonymous players always count as there.
        # In a resolver it would show who has been given a link, and so who has a power.
        all_there = self._anonymous or room.meta.resolver
        self.online = tuple(p.id for p in room.players) if all_there else online
        self.now = now
        self.layout = (room.layout, room.stage, *room.thread.readers.items())
        self.edition = (room.edition, self.layout)
        self._rows, self._posts = posts, tuple(map(channels.post_of, posts))
        self._all_public = all(row.channel == PUBLIC for row in posts)
        self._differ = Differ()
        self._lines: dict[Hashable, tuple[Entry, ...]] = {}
        self._no_news = Update(now)
        self._last_posts: tuple[tuple[Post, ...], bytes | None] = (), None

    def shown_to(self, token_digest: str | None) -> "Projector":
        withheld = self.withheld
        return withheld if withheld and withholding.is_onlooker(self.room, token_digest) else self

    @cached_property
    def withheld(self) -> "Projector | None":
        """What onlookers are shown, where that is not the present."""
        past = withholding.for_onlookers(self.room)
        if past is self.room:
            return None
        return Projector(past, self.online, self.now, self._rows)

    @cached_property
    def _shared(self) -> tuple[RoomInfo, Lobby | None]:
        room = self.room
        return _room_info(room), lobby.describe(room) if room.stage == "lobby" else None

    @cached_property
    def _holders(self) -> Holders:
        return self.room.holders

    @cached_property
    def _countdown(self) -> Countdown | None:
        return timekeeping.countdown(self.room)

    @cached_property
    def _final_counts(self) -> tuple[VoteCount, ...]:
        # A resolver's ballots only stand in for the thread's.
        count = None if self.room.meta.resolver else vote_counts.latest_final(self.room)
        return (count,) if count else ()

    @cached_property
    def _public(self) -> PublicPart | None:
        if self.room.stage != "playing":
            return None
        view = self.room.view("public")
        return PublicPart(view.seats, view.notices)

    def _view(self, viewer: Viewer) -> View:
        view = self.room.view(viewer)
        if not self.room.meta.resolver:
            return view
        return replace(view, prompts=tuple(p for p in view.prompts if p.kind not in IN_THE_THREAD))

    def project(self, member: Member | None) -> Projection:
        room, viewer = self.room, channels.viewer_of(member)
        info, waiting = self._shared
        if self._anonymous:
            info = replace(info, members=anonymity.members_for(room, member), latecomers=False)
        elif room.meta.resolver and viewer != "all":
            info = replace(info, members=tuple(replace(m, vacant=False) for m in info.members))
        reader = "all" if info.stage == "over" else viewer
        seat, opened = member.seat if member else None, channels.channels_of(room, member)
        me = None
        if member is not None:
            personal = room.personal(member)
            will, allowance = wills.of_seat(room, seat), post_cap.allowance(room, seat)
            me = Me(member.id, personal.notes, bool(personal.subscriptions), will, allowance)
        return Projection(
            self.edition,
            self.layout,
            reader,
            seat,
            room.meta.rewinds,
            me,
            info,
            self.online,
            waiting,
            self._view(viewer) if room.dealt else None,
            self._countdown,
            opened,
            tuple([ChannelInfo(c.name, c.can_write, c.members) for c in opened]),
            channels.scopes_in(room, seat, opened),
            len(room.log.seen_by(reader)),
            self._final_counts,
            None if viewer == "public" else self._public,
            self._holders.changes,
        )

    def patched(self, before: Projection) -> Projection | None:
        """The present projection, where most of an earlier one still holds."""
        if before.edition == self.edition:
            return replace(before, online=self.online)
        if before.layout != self.layout or before.view is None or type(before.viewer) is not int:
            return None
        view = self._view(before.viewer)
        if view.channels != before.view.channels or (before.me and before.me.allowance):
            return None
        return replace(
            before,
            edition=self.edition,
            online=self.online,
            view=view,
            countdown=self._countdown,
            lines=len(self.room.log.seen_by(before.viewer)),
            final_counts=self._final_counts,
            public=self._public,
        )

    def posts_alone(self, seen: Projection) -> bytes | None:
        """The frame for a viewer whose projection still holds. Most often all get the same one."""
        posts = self._posts if self._all_public else self._readable_posts(seen)
        if posts != self._last_posts[0]:
            frame = msgspec.json.encode(Update(self.now, posts=posts)) if posts else None
            self._last_posts = posts, frame
        return self._last_posts[1]

    def update(self, before: Projection, after: Projection, as_changes: bool) -> bytes | None:
        """The frame that leads from one projection to the other, unless there is nothing to say."""
        posts = self._posts if self._all_public else self._readable_posts(after)
        lines = self._lines_since(before, after) if after.lines != before.lines else ()
        if as_changes:
            changes = self._differ.among(_PARTS, _parts_of(before), _parts_of(after))
            update = Update(self.now, log=lines, posts=posts, changes=tuple(changes))
        else:
            parts = zip(_PARTS, _parts_of(before), _parts_of(after), strict=True)
            changed = {name: new for name, old, new in parts if new != old}
            update = Update(self.now, log=lines, posts=posts, **changed)
        return None if update == self._no_news else msgspec.json.encode(update)

    def _lines_since(self, before: Projection, after: Projection) -> tuple[Entry, ...]:
        log = self.room.log
        news = log.seen_by(after.viewer)[before.lines :]
        # Public lines read the same to all who have reached the same number.
        key = before.lines, any(map(_audience_of, news)) and (after.seat,), *map(id, news)
        if key not in self._lines:
            self._lines[key] = log.entries(after.viewer, after.seat, self._holders, before.lines)
        return self._lines[key]

    def _readable_posts(self, seen: Projection) -> tuple[Post, ...]:
        readable = [channels.may_read(seen.readable, row) for row in self._rows]
        return tuple(compress(self._posts, readable))


class PendingSnapshot:
    """A snapshot that is taken at once, and completed later without holding up the room."""

    def __init__(self, projector: Projector, member: Member | None) -> None:
        projector = projector.shown_to(member.token if member else None)
        room = projector.room
        self.projection = projector.project(member)
        self._code, self._now = room.code, projector.now
        self._log = room.log.entries(self.projection.viewer, self.projection.seat, room.holders)
        self._read = room.personal(member).read if member else {}

    async def complete(self, store: Store) -> Snapshot:
        seen = self.projection
        rows, unread = [], {}
        for scope in seen.readable:
            page = await store.posts(scope, PostQuery(PAGE)) if scope.last else []
            rows += page
            after = self._read.get(scope.channel, 0)
            if page and seen.me and (found := await store.unread(scope, seen.me.member, after)):
                unread[scope.channel] = Unread(*found)
        posts = await channels.posts_of(self._code, sorted(rows, key=lambda row: row.serial))
        return Snapshot(
            self._now,
            seen.me,
            seen.room,
            seen.online,
            seen.lobby,
            seen.view,
            seen.countdown,
            seen.channels,
            self._log,
            posts,
            unread,
            seen.final_counts,
            seen.public,
        )


def _room_info(room: Room) -> RoomInfo:
    plan, preview, meta = room.plan, room.preview, room.meta
    members = (*room.players, *(member for member in room.members if member.seat is None))
    models = {(m.model.name, m.model.service) for m in members if m.model}
    return RoomInfo(
        room.code,
        room.stage,
        preview.ruleset,
        room.as_dealt.setup if room.stage == "over" else preview.setup,
        plan.choice if isinstance(plan.choice, Surprise) else None,
        plan.roles,
        preview.options,
        preview.wording,
        meta.settings,
        meta.gathering,
        meta.webhook is not None,
        room.stage == "playing" and room.game.rules.charter.latecomers,
        tuple(map(_member_info, members)),
        meta.sequel,
        meta.webhook_fault,
        judged=room.dealt and room.game.rules.charter.judging is not None,
        table_options=tuple(table_options.describe(room)),
        resolver=meta.resolver,
        models=tuple(ModelInfo(*model) for model in sorted(models)),
    )


def _member_info(m: Member) -> MemberInfo:
    shown = m.id, m.name, m.part, m.rank, m.seat, m.bot is not None, m.muted, m.vacant
    return MemberInfo(*shown, model=m.model.name if m.model else None)
