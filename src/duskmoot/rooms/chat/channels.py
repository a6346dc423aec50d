"""Who may read and write which posts."""

from collections.abc import Sequence

from duskmoot.engine.base.tagged import decode
from duskmoot.engine.messages.channels import PUBLIC, WHISPERS, Channel
from duskmoot.engine.messages.history import Viewer
from duskmoot.protocol.frames import Post
from duskmoot.rooms.chat import markup
from duskmoot.rooms.model import table_options
from duskmoot.rooms.model.documents import Member, PostDetails
from duskmoot.rooms.model.refusals import UnknownError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.store.rows import PostRow, PostScope
from duskmoot.store.store import Store


def viewer_of(member: Member | None) -> Viewer:
    if member is not None and member.part == "overseer":
        return "all"
    return "public" if member is None or member.seat is None else member.seat


def channels_of(room: Room, member: Member | None) -> list[Channel]:
    """The public channel, then the private ones that are open or that the viewer once read."""
    viewer = viewer_of(member)
    stage = room.stage
    may_write = member is not None and not member.muted and stage != "expired"
    if stage != "playing":
        opened = [Channel(name, False, backlog=True) for name in room.thread.readers]
        return [Channel(PUBLIC, may_write, backlog=True), *opened]
    if isinstance(viewer, int):
        public, *private = room.view(viewer).channels
        past = [name for name, readers in room.thread.readers.items() if readers >> viewer & 1]
    else:
        public = Channel(PUBLIC, member is not None and member.hosts)
        private = _open_channels(room) if viewer == "all" else []
        past = list(room.thread.readers) if viewer == "all" else []
    found = [Channel(PUBLIC, may_write and public.can_write, backlog=True)]
    if private or past:
        closed = sorted(set(past) - {channel.name for channel in private})
        found += [Channel(c.name, may_write and c.can_write, c.members, c.backlog) for c in private]
        found += [Channel(name, False, backlog=viewer == "all") for name in closed]
    return found


def readers_of(room: Room, channel: str, author: int | None) -> int:
    """A bit for each seat that can read now what is written in a private channel.

    The pairs of a group write under one name, so the author's own fellows decide.
    """
    own = () if author is None else room.view(author).channels
    fellows = next((c.members for c in own if c.name == channel), None)
    group = room.game.rules.charter.groups.get(channel)
    seats = fellows if fellows and group and group.pairs else range(len(room.game.state.seats))
    return sum(1 << s for s in seats if any(c.name == channel for c in room.view(s).channels))


def post_scopes(room: Room, member: Member | None) -> list[PostScope]:
    """All the posts that a viewer may read."""
    return scopes_in(room, member.seat if member else None, channels_of(room, member))


def scopes_in(room: Room, seat: int | None, opened: list[Channel]) -> list[PostScope]:
    last = room.thread.posts
    return [PostScope(room.code, c.name, last, None if c.backlog else seat) for c in opened]


async def find_post(store: Store, readable: list[PostScope], name: str) -> PostRow:
    """A post by its id or public number. One that is hidden is refused like one that is missing."""
    number = name.isdecimal() and len(name) < 10
    row = await store.post(readable[0].code, int(name) if number else name)
    if row is None or not may_read(readable, row):
        raise UnknownError("no-such-post")
    return row


def may_read(readable: list[PostScope], row: PostRow) -> bool:
    for scope in readable:
        if scope.channel == row.channel:
            return scope.seat is None or row.readers >> scope.seat & 1 > 0
    return False


def details_of(row: PostRow) -> PostDetails:
    return decode(row.details, PostDetails)


def post_of(row: PostRow) -> Post:
    details = details_of(row)
    return Post(
        row.id,
        row.channel,
        row.number,
        row.member,
        row.name,
        row.seat,
        details.phase,
        row.at,
        row.text,
        markup.html(row.text) if details.markdown else None,
        details.mentions,
        via=details.via,
        to=details.to,
    )


async def posts_of(code: str, rows: Sequence[PostRow]) -> tuple[Post, ...]:
    return await offload(code, lambda: tuple(map(post_of, rows))) if rows else ()


def _open_channels(room: Room) -> list[Channel]:
    seats = range(len(room.game.state.seats))
    members = {c.name: c.members for seat in seats for c in room.game.channels(seat)[1:]}
    writable = members.keys() - {WHISPERS} if table_options.is_on(room, WHISPERS) else members
    return [Channel(name, name in writable, members[name], True) for name in sorted(members)]
