"""Keeping abilities from working."""

from duskmoot.engine.base.text import SeatId, Text
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.messages.clues import Thwarted
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Effect, Hindrance, Sway, Unreliability
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class WasBlocked(Fact, tag="was-blocked"):
    seat: SeatId

    def clue(self) -> Thwarted:
        return Thwarted()


class Blocked(Hindrance, tag="blocked"):
    """The holder's abilities fail, apart from those that are not `blockable`."""

    intent = "hinder"

    def prevents(self, table: Table, holder: Seat, ability: Ability) -> bool:
        return ability.blockable


class Block(Effect, tag="block"):
    """Blocks the target for this phase."""

    stage = "block"
    intent = "hinder"

    tells: bool = False
    """The target hears of it."""

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        add_mark(table, target, Blocked(), action.cause(), lasts=1)
        if self.tells:
            table.tell(target.id, WasBlocked(target.id))

    def cancels(self, table: Table, action: Action, other: Action) -> bool:
        return other.actor in action.targets and other.ability.blockable

    def sway(self) -> Sway:
        return "blocks"

    def summary(self) -> Text:
        return Text("trait-blocks")


class Unreliable(Unreliability, tag="unreliable"):
    """The holder's night actions work only by chance."""

    intent = "hinder"

    chance: int = 50

    def percent(self, table: Table, action: Action) -> int:
        return self.chance if "night" in action.ability.windows else 100

    def summary(self) -> Text:
        return Text("trait-chance", {"percent": self.chance})
