"""Reading a room's posts, and the vote count that went with them."""

from typing import Annotated

from litestar import get
from litestar.params import FromPath, FromQuery, QueryParameter

from duskmoot.engine.messages.channels import PUBLIC
from duskmoot.protocol.bodies import Author, Page, PlainText, PrivateMessage
from duskmoot.protocol.frames import VoteCount
from duskmoot.protocol.settings import NO_NUL
from duskmoot.rooms.chat.pages import PAGE, PageQuery
from duskmoot.rooms.exports import forum_text
from duskmoot.server.routes.context import Http, room_for
from duskmoot.server.routes.library import spoken

MAX_PAGE = 200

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
    wanted = PageQuery(channel, before, after, around, author or None, search, limit)
    return await room_for(request, code).posts(wanted)


@get("/rooms/{code:str}/authors", token="optional")
async def list_authors(
    request: Http, code: FromPath[str], channel: FromQuery[str] = PUBLIC
) -> list[Author]:
    """Everybody who has written in a channel, including those who have left or been replaced."""
    return await room_for(request, code).authors(channel)


@get("/rooms/{code:str}/votes")
async def get_vote_count(request: Http, code: FromPath[str], post: PostName = None) -> VoteCount:
    """The public vote count, now or as of a post.

    From the closing of a day's vote until the next day opens, it is that day's final count.
    """
    return await room_for(request, code).vote_count(post)


@get("/rooms/{code:str}/forum-texts/{topic:str}", refuses=(409,))
async def get_forum_text(
    request: Http,
    code: FromPath[str],
    topic: FromPath[forum_text.Topic],
    form: Annotated[forum_text.Format, QueryParameter(name="format")] = "bbcode",
    language: FromQuery[str] = "en",
    post: PostName = None,
) -> PlainText:
    """The vote count, the latest announcement or the rules, to paste into a forum."""
    room = room_for(request, code)
    return PlainText(await room.forum_text(topic, form, spoken(language), post))


@get("/rooms/{code:str}/private-messages", token="needed", refuses=(403, 409))
async def list_private_messages(
    request: Http,
    code: FromPath[str],
    form: Annotated[forum_text.Format, QueryParameter(name="format")] = "bbcode",
    language: FromQuery[str] = "en",
) -> list[PrivateMessage]:
    """Role messages and private results, to paste into a forum's private messages.

    It needs the option `role_messages`. An overseer gets every seat's, and a player their own.
    """
    return await room_for(request, code).private_messages(form, spoken(language))


ROUTES = [list_posts, list_authors, get_vote_count, get_forum_text, list_private_messages]
