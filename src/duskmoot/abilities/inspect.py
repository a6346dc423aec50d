"""Checks, and the disguises that fool them."""

from typing import Literal

from msgspec.structs import replace

from duskmoot.engine.base.text import (
    AssignmentId,
    GroupId,
    Quality,
    RoleId,
    SeatCondition,
    SeatId,
    SideId,
    Text,
    Word,
    term,
)
from duskmoot.engine.mechanics.knowledge import learn
from duskmoot.engine.mechanics.marks import appearance
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import Appearance, Effect
from duskmoot.engine.model.state import Action, Identity, Seat
from duskmoot.engine.model.table import Table


class Checked(Fact, tag="checked"):
    flavoured_by = "quality"
    seat: SeatId
    quality: Quality
    answer: bool
    condition: str
    """What was asked, for players that reason from it."""


class Identified(Fact, tag="identified"):
    seat: SeatId
    role: RoleId | None = None
    side: SideId | None = None
    assignment: AssignmentId | None = None
    attributes: tuple[Word, ...] = ()


class Compared(Fact, tag="compared"):
    seats: tuple[SeatId, ...]
    aspects: tuple[Word, ...]
    same: bool


class Counted(Fact, tag="counted"):
    flavoured_by = "quality"
    quality: Quality
    count: int
    condition: str
    among: tuple[SeatId, ...] = ()
    """Empty when all the living were counted."""


class Listed(Fact, tag="listed"):
    flavoured_by = "quality"
    quality: Quality
    seats: tuple[SeatId, ...]
    condition: str


class Disguise(Appearance, tag="disguise"):
    """Checks see the holder as another `role`, or on another `side`."""

    intent = "help"

    role: RoleId | None = None
    side: SideId | None = None
    checks: tuple[str, ...] | None = None
    """The abilities that it fools. By default, all."""

    def seen_as(self, table: Table, seen: Seat, check: str) -> Seat:
        if self.checks is not None and check not in self.checks:
            return seen
        if self.role is None:
            return replace(seen, side=self.side or seen.side)
        role = table.charter.roles[self.role]
        attributes = seen.attributes | role.attributes
        return replace(seen, role=self.role, side=self.side or role.side, attributes=attributes)

    def summary(self) -> Text:
        shown = term("role", self.role) if self.role else term("side", self.side or "")
        return Text("trait-disguise", {"shown": shown}, self.role)


class Inspection(Effect, tag="inspection", kw_only=True):
    """Tells its user something about players as they appear."""

    stage = "inspect"
    intent = "learn"

    piercing: bool = False
    """No disguise fools it."""
    shared_with: GroupId | None = None
    """A group whose members get the answer too, if the user is one."""

    def seen(self, table: Table, action: Action, seat: Seat) -> Seat:
        return seat if self.piercing else appearance(table, seat, action.ability.name)

    def named(self, table: Table, action: Action, seat: int) -> int:
        """Whom the answer about a player names."""
        if action.aimed_at and table.charter.silent_diversion and seat in action.targets:
            return action.aimed_at[action.targets.index(seat)]
        return seat

    def all_named(self, table: Table, action: Action) -> tuple[int, ...]:
        return (table.charter.silent_diversion and action.aimed_at) or action.targets

    def audience(self, table: Table, action: Action) -> list[int]:
        sharing = self.shared_with in table.seats[action.actor].groups
        user = table.seats[action.actor]
        fellows = table.fellows(self.shared_with, user) if self.shared_with and sharing else ()
        return sorted({action.actor, *fellows})

    def meeting(self, table: Table, action: Action, asks: str, seats: list[Seat]) -> list[Seat]:
        actor = table.seats[action.actor]
        return [seat for seat in seats if table.holds(asks, self.seen(table, action, seat), actor)]

    def summary(self) -> Text:
        return Text("trait-investigates")


class Check(Inspection, tag="check"):
    """Answers whether the target meets a condition, which the answer calls `quality`."""

    asks: SeatCondition
    quality: Quality

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        answer = bool(self.meeting(table, action, self.asks, [target]))
        fact = Checked(self.named(table, action, target.id), self.quality, answer, self.asks)
        table.tell(self.audience(table, action), fact)


class Identify(Inspection, tag="identify"):
    """Shows the target's role, side, assignment or attributes."""

    shows: tuple[Literal["role", "side", "assignment"], ...] = ("role",)
    attributes: tuple[str, ...] = ()

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        seen, audience = self.seen(table, action, target), self.audience(table, action)
        found = Identity(**{aspect: getattr(seen, aspect) for aspect in self.shows})
        values = tuple(seen.attributes[name] for name in self.attributes if name in seen.attributes)
        named = table.seats[self.named(table, action, target.id)]
        learn(table, named, found, [viewer for viewer in audience if viewer != named.id])
        fact = Identified(named.id, found.role, found.side, found.assignment, values)
        table.tell(audience, fact)


class Compare(Inspection, tag="compare"):
    """Answers whether the targets agree in all `aspects`: `side`, `role` or attributes."""

    aspects: tuple[str, ...] = ("side",)

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        profiles = set()
        for target in targets:
            seen = self.seen(table, action, target)
            known = {"side": seen.side, "role": seen.role, **seen.attributes}
            profiles.add(tuple(known.get(aspect) for aspect in self.aspects))
        fact = Compared(
            tuple(self.named(table, action, target.id) for target in targets),
            self.aspects,
            len(profiles) == 1,
        )
        table.tell(self.audience(table, action), fact)


class Count(Inspection, tag="count"):
    """Says how many of the targets, or with no targets of all the living, meet a condition."""

    asks: SeatCondition
    quality: Quality

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        found = self.meeting(table, action, self.asks, targets if action.targets else table.living)
        fact = Counted(self.quality, len(found), self.asks, self.all_named(table, action))
        table.tell(self.audience(table, action), fact)


class Find(Inspection, tag="find"):
    """Names the other living players who meet a condition, or `most` of them by lot."""

    asks: SeatCondition
    quality: Quality
    most: int | None = None

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        others = [seat for seat in table.living if seat.id != action.actor]
        found = [seat.id for seat in self.meeting(table, action, self.asks, others)]
        if self.most is not None:
            found = sorted(table.dice(action.ability.name, action.actor).sample(found, self.most))
        table.tell(self.audience(table, action), Listed(self.quality, tuple(found), self.asks))
