"""Leaving marks on players, and lifting them."""

from duskmoot.engine.base.text import Text, term
from duskmoot.engine.mechanics.marks import add_mark, remove_marks
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import AnyTrait, Effect, Equipment, Intent, Trait
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class Grant(Effect, tag="grant"):
    """Gives the target a trait. `after` and `lasts` count phases: tomorrow is 1 and 1."""

    trait: AnyTrait
    after: int = 0
    lasts: int | None = None

    def purpose(self) -> Intent:
        return self.trait.intent

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        add_mark(table, target, self.trait, action.cause(), after=self.after, lasts=self.lasts)

    def summary(self) -> Text:
        return Text("trait-grants", {"mark": term("mark", self.trait.label)}, self.trait.label)


class Lift(Effect, tag="lift"):
    """Takes the marks of these names off the target, those that have not begun included."""

    intent = "help"

    marks: tuple[str, ...]

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        remove_marks(target, lambda mark: mark.trait.label in self.marks)


class Label(Trait, tag="label"):
    """Does nothing by itself. Conditions ask for it as `mark:NAME`."""

    on_card: bool = False
    """As a passive, it is listed on the role's card."""

    def summary(self) -> Text | None:
        label = Text("trait-label", {"mark": term("mark", self.label)}, self.label)
        return label if self.on_card else None


class Wields(Equipment, tag="wields"):
    """One more ability, such as a gun."""

    intent = "help"

    ability: Ability

    def ability_given(self) -> Ability:
        return self.ability
