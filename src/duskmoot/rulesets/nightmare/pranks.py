"""Moving an action that is drawn by lot."""

from typing import Literal

from duskmoot.engine.mechanics.resolution import redirect
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.messages.facts import Failed
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table


class Lure(Effect, tag="nightmare-lure"):
    """Moves one of tonight's actions, drawn by lot, to a player who is `chosen` or drawn too."""

    stage = "redirect"
    intent = "hinder"
    blurb = "trait-lures"

    landing: Literal["chosen", "lot"] = "chosen"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        name, landing = action.ability.name, target.id
        if self.landing == "lot" and (others := table.others(action.actor)):
            landing = table.dice(f"{name}-target", action.actor).pick(others)
        movable = {a.actor: a for a in table.state.actions if _can_move(table, a, landing)}
        if not movable:
            table.record(Failed(action.deed, Cause("nothing-to-move")))
            return
        drawn = table.dice(name, action.actor).pick(sorted(movable))
        redirect(table, movable[drawn], 0, landing, action.cause("lure"))


def _can_move(table: Table, action: Action, landing: int) -> bool:
    return (
        action.pending
        and action.ability.divertible
        and action.aimed_at is None
        and len(action.targets) == 1
        and table.seats[action.targets[0]].alive
        and landing not in (action.actor, *action.targets)
    )


def lands_by_lot(ability: Ability) -> bool:
    """Whether the ability has no use for a target."""
    return any(isinstance(effect, Lure) and effect.landing == "lot" for effect in ability.effects)
