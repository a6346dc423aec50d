"""A host's review of a bulletin, before the events that it reports take effect.

The draft comes from a rehearsal on a copy of the game. Editing its text changes nothing else.
Overruling a roll or a death is a separate command, which goes on record and has the rehearsal
played again. Only when the step closes do the events happen, with the same rolls.
"""

import unicodedata

from msgspec import field
from msgspec.structs import replace

from duskmoot.engine.base.chance import Dice, Luck
from duskmoot.engine.base.errors import IllegalCommandError, MalformedCommandError
from duskmoot.engine.base.tagged import decode, encode
from duskmoot.engine.base.text import SeatName, Text, term
from duskmoot.engine.mechanics.deaths import doom, reprieve
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.commands import Edit, Overrule
from duskmoot.engine.messages.facts import Outcome
from duskmoot.engine.model.state import Kill, State
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.bulletins import Bulletin, Drafted, Item, Ruling, Section

MAX_ITEM_LENGTH = 600
MAX_ITEMS = 100

OVERRULED = "overruled"
"""The rule, and the kind of kill, of a host's override."""

_BY_HOST = Text("bulletin-by-host")


class Overruled(Outcome, tag="overruled"):
    ruling: Text
    holds: bool


class Review(Wait, tag="review"):
    """Subclasses say what happens, how it is reported, and where the approved draft goes."""

    draft: Bulletin | None = None
    overrides: dict[str, bool] = field(default_factory=dict)
    rehearsed_with: tuple[int, ...] = ()

    def resolve(self, table: Table) -> None:
        """Make the events happen, leaving their kills in the queue."""
        raise NotImplementedError

    def compose(self, table: Table) -> Bulletin:
        raise NotImplementedError

    def approve(self, table: Table, bulletin: Bulletin) -> None:
        raise NotImplementedError

    def title(self, table: Table) -> Text:
        return Text(f"step-{self.tag}")

    def review(self, table: Table) -> None:
        if self.draft is None or self.rehearsed_with != table.living_ids:
            self._rehearse(table)

    def amend(self, table: Table, command: Edit | Overrule) -> None:
        assert self.draft is not None
        if isinstance(command, Edit):
            self._redraft(table, _edited(self.draft, command))
            return
        ruling = next((r for r in self.draft.rulings if r.id == command.ruling), None)
        if ruling is None:
            raise MalformedCommandError("no-such-item")
        if ruling.holds != command.holds:
            if self.overrides.pop(ruling.id, None) is None:
                self.overrides[ruling.id] = command.holds
            table.record(Overruled(ruling.text, command.holds))
            self._rehearse(table)

    def close(self, table: Table) -> None:
        assert self.draft is not None
        rulings = self.draft.rulings
        self._play(table, {ruling.id: ruling.holds for ruling in rulings if ruling.kind == "roll"})
        self.approve(table, replace(self.draft, rulings=tuple(r for r in rulings if r.overruled)))

    def _rehearse(self, table: Table) -> None:
        copy = Table(table.rules, decode(encode(table.state), State), table.luck)
        rulings = self._play(copy, self.overrides)
        self.rehearsed_with = table.living_ids
        self._redraft(table, replace(self.compose(copy), rulings=tuple(rulings)))

    def _redraft(self, table: Table, draft: Bulletin) -> None:
        self.draft = draft
        table.record(Drafted(draft))

    def _play(self, table: Table, rolls: dict[str, bool]) -> list[Ruling]:
        luck = table.luck
        table.luck = referee = _Referee(luck, rolls)
        self.resolve(table)
        table.luck = luck
        return referee.rulings + [self._fate(table, seat) for seat in table.living_ids]

    def _fate(self, table: Table, seat: int) -> Ruling:
        key, doomed = f"dies:{seat}", table.doomed(seat)
        dies = self.overrides.get(key, doomed)
        if dies and not doomed:
            doom(table, Kill(seat, OVERRULED, Cause(OVERRULED)))
        elif doomed and not dies:
            reprieve(table, seat, Cause(OVERRULED))
        text = Text("ruling-dies", {"seat": SeatName(seat)})
        return Ruling(key, text, "outcome", dies, key in self.overrides)


class _Referee(Luck):
    """Notes every roll, and gives the decided ones their result."""

    def __init__(self, luck: Luck, decided: dict[str, bool]) -> None:
        self.decided = decided
        self.rulings: list[Ruling] = []
        self._luck = luck

    def dice(self, seed: str, tick: int, purpose: str, seat: int | None, nth: int) -> Dice:
        dice = self._luck.dice(seed, tick, purpose, seat, nth)
        return dice if seat is None else _RefereedDice(self, dice, purpose, seat, nth)


class _RefereedDice(Dice):
    def __init__(self, referee: _Referee, dice: Dice, purpose: str, seat: int, nth: int) -> None:
        self._referee, self._dice = referee, dice
        self._purpose, self._seat, self._nth = purpose, seat, nth

    def below(self, bound: int) -> int:
        return self._dice.below(bound)

    def hits(self, percent: int) -> bool:
        key, decided = f"{self._purpose}:{self._seat}:{self._nth}", self._referee.decided
        hit = decided[key] if key in decided else self._dice.hits(percent)
        purpose = term("ability", self._purpose)
        text = Text(
            "ruling-roll", {"seat": SeatName(self._seat), "purpose": purpose, "percent": percent}
        )
        self._referee.rulings.append(Ruling(key, text, "roll", hit, key in decided))
        return hit


def _edited(draft: Bulletin, edit: Edit) -> Bulletin:
    """Items are struck out and never removed, so that their numbers stay true."""
    sections = list(draft.sections)
    section = sections[_index(edit.section, len(sections))]
    if section.locked:
        raise IllegalCommandError("section-locked")
    items, content = list(section.items), _content(section, edit)
    if edit.item is not None:
        old = items[_index(edit.item, len(items))]
        items[edit.item] = (
            replace(old, struck=True) if content is None else _rewritten(old, content)
        )
    elif content is None:
        raise MalformedCommandError("no-such-item")
    elif len(items) >= MAX_ITEMS:
        raise IllegalCommandError("section-full", most=MAX_ITEMS)
    else:
        items.append(replace(content, origin=_BY_HOST))
    sections[edit.section] = replace(section, items=tuple(items))
    return replace(draft, sections=tuple(sections))


def _content(section: Section, edit: Edit) -> Item | None:
    """Own words among stock items could be told from the rest, so a section takes one kind."""
    if (edit.words if section.stock else edit.stock) is not None:
        raise IllegalCommandError("wrong-kind-of-item")
    if edit.stock is not None:
        return section.stock[_index(edit.stock, len(section.stock))]
    words = " ".join((edit.words or "").split())
    if len(words) > MAX_ITEM_LENGTH:
        raise IllegalCommandError("item-too-long", most=MAX_ITEM_LENGTH)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in words):
        raise IllegalCommandError("wrong-kind-of-item")
    return Item(Text("bulletin-own-words", {"words": words})) if words else None


def _rewritten(old: Item, content: Item) -> Item:
    first = old.was or old.text
    return replace(content, origin=old.origin, was=None if first == content.text else first)


def _index(number: int, length: int) -> int:
    if not 0 <= number < length:
        raise MalformedCommandError("no-such-item")
    return number
