"""Killing, and undoing it."""

from duskmoot.engine.base.text import KillKind, Text
from duskmoot.engine.mechanics.deaths import doom, reprieve, revive, strike
from duskmoot.engine.mechanics.visits import is_forced
from duskmoot.engine.messages.facts import Forced
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Effect, Force
from duskmoot.engine.model.state import Action, Kill, Seat
from duskmoot.engine.model.table import Table


class Attack(Effect, tag="attack"):
    """Kills the target, unless a defence against this `kind` of kill stops it."""

    stage = "attack"
    intent = "harm"

    kind: KillKind = "attack"
    unstoppable: bool = False

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        kill = Kill(target.id, self.kind, action.cause(), action.actor)
        if forced := is_forced(table, table.seats[action.actor], action.ability):
            table.record(Forced(action.deed))
        if not (self.unstoppable or forced):
            strike(table, kill)
        elif target.alive:
            doom(table, kill)

    def summary(self) -> Text:
        return Text("trait-risks-life" if self.to == "self" else "trait-kills")


class Overpowering(Force, tag="overpowering"):
    """The holder's kills go through every block and defence, but not to a player out of reach."""

    blurb = "trait-overpowering"

    def covers(self, ability: Ability) -> bool:
        return "kill" in ability.kinds


class Revive(Effect, tag="revive"):
    """Undoes the target's death: one that is still to take effect, or an earlier one."""

    stage = "revive"
    intent = "help"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        if target.alive:
            reprieve(table, target.id, action.cause("revive"))
        else:
            revive(table, target)

    def summary(self) -> Text:
        return Text("trait-revives")
