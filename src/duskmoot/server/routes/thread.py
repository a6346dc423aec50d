"""Reading a room's posts, and the vote count that went with them."""

import re
from typing import Annotated, Literal

from litestar import get
from litestar.params import FromPath, FromQuery, QueryParameter
from msgspec.structs import replace

from duskmoot.engine.base.tagged import decode
from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.protocol.bodies import Author, Page, PlainText
from duskmoot.protocol.frames import VoteCount
from duskmoot.protocol.settings import NO_NUL
from duskmoot.rooms.chat import channels
from duskmoot.rooms.exports import forum_text, rules_post
from duskmoot.rooms.live.updates import PAGE
from duskmoot.rooms.model import player_names
from duskmoot.rooms.model.refusals import UnknownError
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.model.workload import offload
from duskmoot.rooms.play import vote_counts
from duskmoot.server.routes.context import Http, asker, manager_of, visit
from duskmoot.server.routes.library import spoken
from duskmoot.store import reading
from duskmoot.store.rows import PostQuery, PostRow, PostScope
from duskmoot.store.store import Store

MAX_PAGE = 200
MAX_SEARCH_WORDS = 10
_QUOTES = '"“”„«»'
_SOUGHT = re.compile(f"[{_QUOTES}]([^{_QUOTES}]+)[{_QUOTES}]?|([^ {_QUOTES}]+)")

PostName = Annotated[str | None, QueryParameter(pattern=NO_NUL)]


@get("/rooms/{code:str}/posts", token="optional")
async def list_posts(
    request: Http,
    code: FromPath[str],
    channel: FromQuery[str] = PUBLIC,
    before: PostName = None,
    after: PostName = None,
    around: PostName = None,
    author: Annotated[int, QueryParameter(ge=0, le=2**31 - 1)] = 0,
    search: Annotated[str, QueryParameter(max_length=200)] = "",
    limit: Annotated[int, QueryParameter(ge=1, le=MAX_PAGE)] = PAGE,
) -> Page:
    """A page of one channel's posts.

    It holds the latest posts, or those beside the one that is named. A search finds those with all
    of its words, and with its phrases in quotation marks.
    """
    store = manager_of(request).store
    async with visit(request, code) as room:
        readable = channels.post_scopes(room, asker(request, room))
    anchor = around or after or before
    post = await channels.find_post(store, readable, anchor) if anchor else None
    scope = _scope(readable, post.channel if post else channel)
    query = PostQuery(limit, member=author or None, words=_sought(search))
    # The page is the posts up to a split, and those beyond it.
    if post is None:
        split, earlier = scope.last, limit
    elif around:
        split, earlier = post.serial - 1, limit // 2
    else:
        split, earlier = (post.serial, 0) if after else (post.serial - 1, limit)
    return await _page(store, scope, query, split, earlier)


@get("/rooms/{code:str}/authors", token="optional")
async def list_authors(
    request: Http, code: FromPath[str], channel: FromQuery[str] = PUBLIC
) -> list[Author]:
    """Everybody who has written in a channel, including those who have left or been replaced."""
    async with visit(request, code) as room:
        scope = _scope(channels.post_scopes(room, asker(request, room)), channel)
    authors: dict[int, tuple[str, ...]] = {}
    for member, name in await manager_of(request).store.scan(reading.authors, scope):
        authors[member] = (*authors.get(member, ()), name)
    return [Author(member, called) for member, called in authors.items()]


@get("/rooms/{code:str}/votes")
async def get_vote_count(request: Http, code: FromPath[str], post: PostName = None) -> VoteCount:
    """The public vote count, now or as of a post.

    From the closing of a day's vote until the next day opens, it is that day's final count.
    """
    async with visit(request, code) as room:
        return await _vote_count(manager_of(request).store, room, post)


@get("/rooms/{code:str}/forum-texts/{topic:str}", refuses=(409,))
async def get_forum_text(
    request: Http,
    code: FromPath[str],
    topic: FromPath[Literal["votes", "announcement", "rules"]],
    form: Annotated[forum_text.Format, QueryParameter(name="format")] = "bbcode",
    language: FromQuery[str] = "en",
    post: PostName = None,
) -> PlainText:
    """The vote count, the latest announcement or the rules, to paste into a forum."""
    language = spoken(language)
    async with visit(request, code) as room:
        if topic == "votes":
            sections = forum_text.votes(await _vote_count(manager_of(request).store, room, post))
        else:
            write = rules_post.sections if topic == "rules" else forum_text.announcement
            sections = write(room, language)
        return PlainText(
            await offload(room.code, forum_text.render, room, sections, form, language)
        )


def _scope(readable: list[PostScope], channel: str) -> PostScope:
    for scope in readable:
        if scope.channel == channel:
            return scope
    raise UnknownError("no-such-channel")


def _sought(search: str) -> tuple[str, ...]:
    found = _SOUGHT.findall(player_names.folded(player_names.tidy(search)))
    return tuple(phrase.strip() or word for phrase, word in found[:MAX_SEARCH_WORDS])


async def _page(store: Store, scope: PostScope, query: PostQuery, split: int, earlier: int) -> Page:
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


async def _vote_count(store: Store, room: Room, post: str | None) -> VoteCount:
    if post is None:
        return vote_counts.present(room)
    row = await channels.find_post(store, channels.post_scopes(room, None)[:1], post)
    body = await store.vote_count(room.code, row.number or 0)
    if body is None:
        return vote_counts.NO_COUNT
    return vote_counts.as_of(room, decode(body, VoteCount), row.at)


ROUTES = [list_posts, list_authors, get_vote_count, get_forum_text]
