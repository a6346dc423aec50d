"""Being out of reach."""

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.marks import add_mark
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import ActionKind, Barrier, Effect, Sway
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class OutOfReach(Barrier, tag="out-of-reach"):
    """Every action on the holder fails. It is spent, and still counts as a visit."""

    intent = "help"

    but: tuple[ActionKind, ...] = ()
    """The kinds of action that get through."""

    def bars(self, ability: Ability) -> bool:
        return ability.kinds.isdisjoint(self.but)

    def summary(self) -> Text:
        return Text("trait-out-of-reach", {"exceptions": len(self.but)})


class Shelter(Effect, tag="shelter"):
    """Puts the target out of reach for this phase."""

    stage = "block"
    intent = "help"
    blurb = "trait-shelters"

    def action_kind(self) -> ActionKind:
        return "protect"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        add_mark(table, target, OutOfReach(), action.cause(), lasts=1)

    def sway(self) -> Sway:
        return "shelters"
