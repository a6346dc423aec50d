"""A forum post's Markdown as HTML that can do no harm: no raw tags, no images, only web links."""

import re
from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Any

from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

MAX_GROWTH = 5
"""A post's HTML may be so many times its length, which is what escaping alone can take."""
_ALLOWANCE = 2000
"""Characters on top of that, since a short post can be mostly links."""

_POST_NUMBER = re.compile(r"(?<![\w&])#(\d{1,9})\b")
_SAFE_LINK = re.compile(r"https?://|#post-[0-9]+$", re.IGNORECASE)


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return _SAFE_LINK.match(url) is not None


def _link_posts(state: StateCore) -> None:
    for block in state.tokens:
        if block.children:
            linked, depth = [], 0
            for token in block.children:
                depth += token.nesting * (token.tag == "a")
                linked += _with_links(token) if token.type == "text" and not depth else [token]
            block.children = linked


def _with_links(text: Token) -> list[Token]:
    first, *rest = _POST_NUMBER.split(text.content)
    tokens = [Token("text", "", 0, content=first)]
    for number, after in zip(rest[::2], rest[1::2], strict=True):
        tokens += [
            Token("link_open", "a", 1, {"href": f"#post-{int(number)}"}),
            Token("text", "", 0, content=f"#{number}"),
            Token("link_close", "a", -1),
            Token("text", "", 0, content=after),
        ]
    return tokens


def _open_link(renderer: RendererHTML, tokens: Sequence[Token], at: int, *context: Any) -> str:
    if not str(tokens[at].attrGet("href")).startswith("#"):
        tokens[at].attrs |= {"rel": "nofollow noopener noreferrer", "target": "_blank"}
    return renderer.renderToken(tokens, at, *context)


_markdown = _Markdown(
    "commonmark", {"html": False, "breaks": True, "linkify": True, "maxNesting": 10}
)
# Only a whole address is a link: `mafia.ru` may as well be a slip of the space bar.
_markdown.linkify = LinkifyIt(options={"fuzzy_link": False, "fuzzy_email": False})
_markdown.enable(["strikethrough", "linkify"]).disable(["image", "lheading"])
_markdown.core.ruler.push("link_posts", _link_posts)
_markdown.add_render_rule("link_open", _open_link)
# A post's headings would break the outline of the page around it.
_markdown.add_render_rule("heading_open", lambda *_: "<p><strong>")
_markdown.add_render_rule("heading_close", lambda *_: "</strong></p>\n")
# The parser builds its tables at its first use, which two threads must not do at once.
_markdown.render("*ready* http://localhost")


@lru_cache(maxsize=256)
def html(text: str) -> str:
    """A post full of brackets takes a good part of a second, so call it off the event loop.

    One that would swell past `MAX_GROWTH` is shown as plain text.
    """
    limit, tokens = MAX_GROWTH * len(text) + _ALLOWANCE, _markdown.parse(text)
    # One reference can give its address to thousands of links, so those are measured beforehand.
    links = (token for block in tokens for token in block.children or ())
    if sum(len(str(value)) for link in links for value in link.attrs.values()) <= limit:
        rendered = str(_markdown.renderer.render(tokens, _markdown.options, {}))
        if len(rendered) <= limit:
            return rendered
    return "<p>" + escape(text, quote=False).replace("\n", "<br>") + "</p>\n"
