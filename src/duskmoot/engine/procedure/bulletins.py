"""Bulletins: reports to the whole table, in sections, such as a morning paper."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from duskmoot.engine.base.text import Text
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.table import Table


class Item(Struct, frozen=True, omit_defaults=True):
    text: Text
    seats: tuple[int, ...] = ()
    """The players whom it is publicly about."""
    origin: Text | None = None
    """Where it really comes from. This and the fields below are never published."""
    was: Text | None = None
    """What it said before the host changed it."""
    struck: bool = False


class Section(Struct, frozen=True, omit_defaults=True):
    heading: Text
    style: Literal["notices", "prose", "tags"]
    """`tags` are published in an order drawn by lot."""
    items: tuple[Item, ...]
    empty: Text | None = None
    """What stands in place of no items."""
    locked: bool = False
    """It follows from the state of the game, so no host can edit it."""
    stock: tuple[Item, ...] = ()
    """What a host may put in. Without a stock, they write their own words."""


class Ruling(Struct, frozen=True, omit_defaults=True):
    """A roll or an outcome behind a draft, which the host may overrule."""

    id: str
    text: Text
    kind: Literal["roll", "outcome"]
    holds: bool
    overruled: bool = False


class Bulletin(Struct, frozen=True, omit_defaults=True):
    number: int
    title: Text
    dateline: Text
    headline: Text
    sections: tuple[Section, ...]
    rulings: tuple[Ruling, ...] = ()


class Issue(Fact, tag="issue"):
    """A fact that carries a whole bulletin, for clients that can set it as a page."""

    bulletin: Bulletin

    def text(self) -> Text:
        bulletin = self.bulletin
        body = _lines([bulletin.headline, *map(_section_text, bulletin.sections)])
        return Text(
            self.tag, {"title": bulletin.title, "dateline": bulletin.dateline, "body": body}
        )


class Published(Issue, tag="published"):
    """The bulletin as everybody reads it."""


class Drafted(Issue, tag="drafted"):
    """For the record: a draft as it stands, before and after each of the host's changes."""


class Sourced(Issue, tag="sourced"):
    """For the record: a published bulletin with its origins, edits and overrides."""


def publish(table: Table, bulletin: Bulletin) -> None:
    sections = tuple(_as_published(table, section) for section in bulletin.sections)
    public = Bulletin(
        bulletin.number, bulletin.title, bulletin.dateline, bulletin.headline, sections
    )
    table.announce(Published(public))
    items = [item for section in bulletin.sections for item in section.items]
    if bulletin.rulings or any(item.origin or item.was or item.struck for item in items):
        table.record(Sourced(bulletin))


def _as_published(table: Table, section: Section) -> Section:
    items = [Item(item.text, item.seats) for item in section.items if not item.struck]
    if section.style == "tags":
        # Sorted first, or whoever learns the shuffle could read the draft's order back.
        items = table.dice("bulletin").shuffled(sorted(items, key=lambda item: repr(item.text)))
    return Section(section.heading, section.style, tuple(items), section.empty)


def _section_text(section: Section) -> Text:
    lines = [_item_text(item) for item in section.items]
    if not lines and section.empty is not None:
        lines = [section.empty]
    return _lines([Text("bulletin-heading", {"heading": section.heading}), *lines])


def _item_text(item: Item) -> Text:
    text = item.text
    if item.was is not None:
        text = Text("bulletin-rewritten", {"item": text, "was": item.was})
    if item.origin is not None:
        text = Text("bulletin-sourced", {"item": text, "origin": item.origin})
    return Text("bulletin-struck" if item.struck else "bulletin-item", {"item": text})


def _lines(texts: Sequence[Text]) -> Text:
    """One text under another. Halving keeps the nesting shallow."""
    if len(texts) == 1:
        return texts[0]
    half = len(texts) // 2
    return Text("bulletin-lines", {"upper": _lines(texts[:half]), "lower": _lines(texts[half:])})
