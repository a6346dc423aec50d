"""Reconciliation and liberation, which are settled together with the blocks."""

from duskmoot.abilities.block import Block
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Seat
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.nightmare.ledger import has_effect, standing


class Reconcile(Effect, tag="nightmare-reconcile"):
    """No block or violence passes between the targets or, with no targets, between any two."""

    stage = "block"
    intent = "help"
    blurb = "trait-reconciles"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        """A truce works by having succeeded: see `truce_between`."""

    def cancels(self, table: Table, action: Action, other: Action) -> bool:
        return has_effect(other.ability, Block) and any(
            _binds(action, other.actor, target) for target in other.targets
        )


class Free(Effect, tag="nightmare-free"):
    """Every block aimed at the target fails."""

    stage = "block"
    intent = "help"
    blurb = "trait-frees"

    def apply(self, table: Table, action: Action, target: Seat) -> None:
        """Cancelling is all that it does."""

    def cancels(self, table: Table, action: Action, other: Action) -> bool:
        return has_effect(other.ability, Block) and not {*action.targets}.isdisjoint(other.targets)


def truce_between(table: Table, action: Action, victim: int) -> Action | None:
    """The reconciliation that keeps an action from a victim, if one does."""
    if not (action.ability.blockable or table.options["reconcile_stops_unblockable"]):
        return None
    for truce in standing(table):
        if has_effect(truce.ability, Reconcile) and _binds(truce, action.actor, victim):
            return truce
    return None


def _binds(truce: Action, one: int, other: int) -> bool:
    return not truce.targets or (one in truce.targets and other in truce.targets)
