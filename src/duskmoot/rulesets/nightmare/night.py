"""Resolving a night. The charter's stages give the order; this adds what lies between them."""

from duskmoot.abilities.notify import Notice
from duskmoot.engine.mechanics.marks import fall_due
from duskmoot.engine.mechanics.resolution import carry_out, divert, fail, hinder, why_no_effect
from duskmoot.engine.model.state import Action
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.night import pending, resolve_stage
from duskmoot.rulesets.nightmare.ledger import Ledger, is_violent
from duskmoot.rulesets.nightmare.loans import settle_loans
from duskmoot.rulesets.nightmare.truces import truce_between

PICKY = "picky"
"""The tag of abilities that are dropped unless their final target meets their effects' `if`."""
SHARED_USES = "shared-uses"
"""The tag of abilities whose uses are counted for all their users together."""


def resolve_night(table: Table) -> None:
    """Settle the collected actions. Deaths are only marked."""
    stages = table.charter.stages
    aimed = stages.index("redirect") + 1
    for stage in stages[:aimed]:
        resolve_stage(table, stage)
        for action in _open(table):
            hinder(table, action)
    for action in _open(table):
        divert(table, action)
    for action in _open(table):
        _drop_if_barred(table, action)
    for stage in stages[aimed:]:
        _run_stage(table, stage)
    _report(table)


def _open(table: Table) -> list[Action]:
    return [action for action in table.state.actions if action.pending]


def _drop_if_barred(table: Table, action: Action) -> None:
    ability, actor = action.ability, table.seats[action.actor]
    for target in action.targets:
        if is_violent(ability) and (truce := truce_between(table, action, target)):
            fail(table, action, truce.cause("reconciled"))
            return
        fits = (table.holds(effect.only, table.seats[target], actor) for effect in ability.effects)
        if PICKY in ability.tags and not any(fits):
            fail(table, action, why_no_effect(table, action))
            return


def _run_stage(table: Table, stage: str) -> None:
    doomed = {kill.target for kill in table.state.kills}
    for action in pending(table, stage):
        carry_out(table, action)
    fall_due(table, stage)
    table.memory(Ledger).revived += sum(not table.doomed(seat) for seat in doomed)


def _report(table: Table) -> None:
    """Only now, since the moment at which a failure was told would show its reason."""
    for action in table.state.actions:
        if action.failed:
            table.tell(action.actor, Notice("action-failed"))
        elif SHARED_USES in action.ability.tags:
            name = action.ability.name
            spent = table.seats[action.actor].spent.get(name, 0)
            for seat in table.seats:
                seat.spent[name] = spent
    settle_loans(table)
