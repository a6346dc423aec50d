"""Drawing totems and giving them away. What each one does is in the shaman's definition."""

from msgspec import field
from msgspec.structs import replace

from duskmoot.engine.base.text import SeatId, Text, Word, term
from duskmoot.engine.mechanics.resolution import apply_effects
from duskmoot.engine.messages.clues import Token
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.parts import AnyEffect, Effect
from duskmoot.engine.model.state import Action, Memory, Seat, Use
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.aiming import own_up
from duskmoot.rulesets.werewolf.tokens import Keepsake, keep


class Totem(Keepsake, tag="werewolf-totem"):
    kind: str
    known: bool


class Gifts(Memory, tag="werewolf-gifts"):
    given: list[tuple[int, str]] = field(default_factory=list)
    """Tonight's recipients, each with a kind."""


class TotemDrawn(Fact, tag="werewolf-totem-drawn"):
    kind: Word | None
    """`None` for a shaman who may not know."""

    def text(self) -> Text:
        if self.kind is None:
            return Text("totem-unknown")
        return Text(self.tag, {"kind": term("word", self.kind), "does": term("totem", self.kind)})

    def clue(self) -> Token:
        return Token(self.kind)


class TotemsHeld(Fact, tag="werewolf-totems-held"):
    seat: SeatId
    count: int


class DrawTotem(Effect, tag="werewolf-draw-totem"):
    """The user draws tonight's totem."""

    weights: dict[str, dict[str, int]]
    """For each value of the option `totems`. Where one is missing, `usual` holds."""
    known: bool = True

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        weights = self.weights.get(str(table.options["totems"])) or self.weights.get("usual", {})
        if weights := {kind: weight for kind, weight in weights.items() if weight > 0}:
            kind = table.dice("totem", target.id).weighted(weights)
            totem = Totem(kind, self.known, name="totem", travels=True)
            keep(table, target, totem, action.cause(), lasts=1)
            show_totem(table, target)

    def summary(self) -> Text:
        return Text("trait-totem-known" if self.known else "trait-totem-unknown")


def totem_in_hand(table: Table, seat: Seat) -> TotemDrawn | None:
    """As its holder knows it."""
    held = (totem for totem, _ in table.traits(seat, Totem))
    return next((TotemDrawn(totem.kind if totem.known else None) for totem in held), None)


def show_totem(table: Table, seat: Seat) -> None:
    if fact := totem_in_hand(table, seat):
        table.tell(seat.id, fact)


class GiveTotem(Effect, tag="werewolf-give-totem"):
    """Does to the target what the user's totem does."""

    stage = "protect"
    blurb = "trait-gives-totem"

    kinds: dict[str, tuple[AnyEffect, ...]]
    stacking: tuple[str, ...] = ()
    """The kinds of which a second one does something more."""

    def with_token(self, kind: str | None) -> tuple[Effect, ...] | None:
        return None if kind is None else self.kinds.get(kind, ())

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        shaman, given = table.seats[action.actor], table.memory(Gifts).given
        for totem, _ in table.traits(shaman, Totem):
            own_up(table, action)
            shaman.last_use[action.ability.name] = Use(table.state.tick, (target.id,))
            if totem.kind in self.stacking or (target.id, totem.kind) not in given:
                effects = self.kinds.get(totem.kind, ())
                apply_effects(table, replace(action, targets=(target.id,)), effects)
            given.append((target.id, totem.kind))


def announce_totems(table: Table) -> None:
    gifts = table.memory(Gifts)
    recipients = [seat for seat, _ in gifts.given]
    for seat in sorted(set(recipients)):
        table.announce(TotemsHeld(seat, recipients.count(seat)))
    gifts.given = []
