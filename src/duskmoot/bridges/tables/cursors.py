"""What a reader has yet to be told. It is found from the server's log, never from memory."""

from collections.abc import Sequence

from duskmoot.agents.client import AsyncRoom
from duskmoot.bridges.state import Cursor
from duskmoot.protocol.bodies import Page
from duskmoot.protocol.frames import Entry, Post, Snapshot

_POSTS_IN_A_SNAPSHOT = 50


def unread_lines(entries: Sequence[Entry], cursor: Cursor) -> tuple[Sequence[Entry], Cursor]:
    """Those after the cursor, and the cursor after them. Their numbers change as a game ends."""
    count = cursor.count
    if count > len(entries) or (count and entries[count - 1].at != cursor.at):
        # A rewind has cut the log.
        count = sum(entry.at <= cursor.at for entry in entries)
    return entries[count:], Cursor(len(entries), entries[-1].at if entries else 0)


async def unread_posts(room: AsyncRoom, snapshot: Snapshot, channel: str, last: str) -> list[Post]:
    """A channel's posts after the one with that id, or without an id all of them."""
    posts = [post for post in snapshot.posts if post.channel == channel]
    earlier = len(posts) >= _POSTS_IN_A_SNAPSHOT
    while earlier and not any(post.id == last for post in posts):
        page = await room.get("posts", Page, channel=channel, before=posts[0].id, limit=200)
        posts, earlier = [*page.posts, *posts], page.earlier
    ids = [post.id for post in posts]
    return posts[ids.index(last) + 1 :] if last in ids else posts
