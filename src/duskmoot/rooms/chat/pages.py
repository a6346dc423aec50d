"""Paging through a channel's posts, and searching them."""

import re

from msgspec import Struct
from msgspec.structs import replace

from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.protocol.bodies import Author, Page
from duskmoot.rooms.chat import channels
from duskmoot.rooms.model import player_names
from duskmoot.rooms.model.refusals import UnknownError
from duskmoot.store import reading
from duskmoot.store.rows import PostQuery, PostRow, PostScope
from duskmoot.store.store import Store

PAGE = 50
MAX_SEARCH_WORDS = 10
_QUOTES = '"“”„«»'
_SOUGHT = re.compile(f"[{_QUOTES}]([^{_QUOTES}]+)[{_QUOTES}]?|([^ {_QUOTES}]+)")


class PageQuery(Struct, frozen=True):
    """The latest posts, or those beside the one that is named by its id or its number."""

    channel: str = PUBLIC
    before: str | None = None
    after: str | None = None
    around: str | None = None
    author: int | None = None
    search: str = ""
    limit: int = PAGE


async def page(store: Store, readable: list[PostScope], wanted: PageQuery) -> Page:
    anchor, limit = wanted.around or wanted.after or wanted.before, wanted.limit
    post = await channels.find_post(store, readable, anchor) if anchor else None
    scope = _scope(readable, post.channel if post else wanted.channel)
    query = PostQuery(limit, member=wanted.author, words=_sought(wanted.search))
    # The page is the posts up to a split, and those beyond it.
    if post is None:
        split, earlier = scope.last, limit
    elif wanted.around:
        split, earlier = post.serial - 1, limit // 2
    else:
        split, earlier = (post.serial, 0) if wanted.after else (post.serial - 1, limit)
    return await _fetch(store, scope, query, split, earlier)


async def authors(store: Store, readable: list[PostScope], channel: str) -> list[Author]:
    names: dict[int, tuple[str, ...]] = {}
    for member, name in await store.scan(reading.authors, _scope(readable, channel)):
        names[member] = (*names.get(member, ()), name)
    return [Author(member, called) for member, called in names.items()]


def _scope(readable: list[PostScope], channel: str) -> PostScope:
    for scope in readable:
        if scope.channel == channel:
            return scope
    raise UnknownError("no-such-channel")


def _sought(search: str) -> tuple[str, ...]:
    found = _SOUGHT.findall(player_names.folded(player_names.tidy(search)))
    return tuple(phrase.strip() or word for phrase, word in found[:MAX_SEARCH_WORDS])


async def _fetch(
    store: Store, scope: PostScope, query: PostQuery, split: int, earlier: int
) -> Page:
    """One more is fetched on each side, to learn whether the thread goes on there."""
    later = query.limit - earlier
    up_to = await store.posts(scope, replace(query, limit=earlier + 1, before=split + 1))
    beyond: list[PostRow] = []
    if split < scope.last:
        beyond = await store.posts(scope, replace(query, limit=later + 1, after=split))
    rows = up_to[max(0, len(up_to) - earlier) :] + beyond[:later]
    return Page(
        await channels.posts_of(scope.code, rows), len(up_to) > earlier, len(beyond) > later
    )
