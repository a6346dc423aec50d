"""A forum post's Markdown as HTML that can do no harm: no raw tags, no images, only web links."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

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


_markdown = _Markdown("commonmark", {"html": False, "breaks": True, "maxNesting": 10})
_markdown.enable("strikethrough").disable(["image", "lheading"])
_markdown.core.ruler.push("link_posts", _link_posts)
_markdown.add_render_rule("link_open", _open_link)
# A post's headings would break the outline of the page around it.
_markdown.add_render_rule("heading_open", lambda *_: "<p><strong>")
_markdown.add_render_rule("heading_close", lambda *_: "</strong></p>\n")
# The parser builds its tables at its first use, which two threads must not do at once.
_markdown.render("*ready*")


@lru_cache(maxsize=256)
def html(text: str) -> str:
    """A post full of brackets takes a good part of a second, so call it off the event loop."""
    return str(_markdown.render(text))
