"""Leaving to chance what an ability does, or to whom."""

from msgspec.structs import replace

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.resolution import apply_effects
from duskmoot.engine.model.parts import AnyEffect, Effect, Intent
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class Gamble(Effect, tag="gamble"):
    """Does one of its named `outcomes` to the target. All are equally likely."""

    outcomes: dict[str, tuple[AnyEffect, ...]]

    def purpose(self) -> Intent:
        intents = {effect.purpose() for effects in self.outcomes.values() for effect in effects}
        return "harm" if "harm" in intents else "other"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        if self.outcomes:
            drawn = table.dice(action.ability.name, action.actor).pick(list(self.outcomes))
            apply_effects(table, replace(action, targets=(target.id,)), self.outcomes[drawn])

    def summary(self) -> Text:
        return Text("trait-gambles")


class PickOne(Effect, tag="pick-one"):
    """Does `then` to just one, by lot, of the players whom it falls on."""

    then: tuple[AnyEffect, ...]

    def apply_all(self, table: Table, action: Action, targets: list[Seat]) -> None:
        drawn = table.dice(action.ability.name, action.actor).pick(targets)
        apply_effects(table, replace(action, targets=(drawn.id,)), self.then)

    def summary(self) -> Text | None:
        return next((line for effect in self.then if (line := effect.summary())), None)
