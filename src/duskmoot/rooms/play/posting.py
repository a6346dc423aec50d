"""Adding a post to a room's thread, whoever wrote it."""

import secrets

from duskmoot.engine.base.tagged import encode
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.rooms.chat import channels
from duskmoot.rooms.model import player_names
from duskmoot.rooms.model.config import LIMITS
from duskmoot.rooms.model.documents import Member, PostDetails
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import idling
from duskmoot.store.rows import PostRow


def post(
    room: Room,
    author: Member,
    channel: str,
    text: str,
    via: str | None = None,
    to: int | None = None,
) -> None:
    """Add a post, for whoever can read its channel now, or as a whisper `to` one seat."""
    thread, number, readers = room.thread, None, 0
    thread.posts += 1
    if channel == PUBLIC:
        number = thread.public_posts = thread.public_posts + 1
        if author.seat is not None:
            idling.heard_from(room, author.seat)
    else:
        if to is None or author.seat is None:
            readers = channels.readers_of(room, channel, author.seat)
        else:
            readers = 1 << author.seat | 1 << to
        thread.readers[channel] = thread.readers.get(channel, 0) | readers
    folded = player_names.folded(text)
    phase = room.game.phase if room.dealt else None
    markdown = room.meta.settings.forum and to is None
    # Where an anonymous player writes from could tell who they are.
    details = PostDetails(
        phase, _mentions(room, folded), markdown, None if author.real else via, to
    )
    room.draft.posts.append(
        PostRow(
            serial=thread.posts,
            id=f"p{secrets.token_hex(6)}",
            channel=channel,
            number=number,
            member=author.id,
            name=author.name,
            seat=author.seat if room.dealt else None,
            readers=readers,
            at=room.now,
            text=text,
            folded=folded,
            details=encode(details),
        )
    )


def _mentions(room: Room, folded: str) -> tuple[int, ...]:
    if "@" not in folded:
        return ()
    called = {player_names.folded(member.name): member.id for member in room.members}
    longest_first = sorted(called, key=len, reverse=True)
    mentioned = set()
    for after in {piece[: LIMITS.name * 3] for piece in folded.split("@")[1:]}:
        whole = (
            n for n in longest_first if after.startswith(n) and not after[len(n) :][:1].isalnum()
        )
        if name := next(whole, None):
            mentioned.add(called[name])
    return tuple(sorted(mentioned))
