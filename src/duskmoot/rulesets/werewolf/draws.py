"""Main roles drawn from the whole ruleset, for the modes that have no table."""

from duskmoot.engine.base.chance import Dice
from duskmoot.engine.mechanics.casting import announce_changes, recast
from duskmoot.engine.messages.causes import Cause
from duskmoot.engine.model.rules import Rules
from duskmoot.engine.model.state import UNKNOWN
from duskmoot.engine.model.table import Table
from duskmoot.rulesets.werewolf.changes import side_of

REDEALT = "not (Team Switcher or Win Stealer) or role:fool or role:lycan or role:turncoat"
_PREDATORS = "Wolfchat or (side:vampires and Killer)"
_TRIES = 100


def main_roles(rules: Rules, condition: str) -> list[str]:
    return [r for r in rules.roles_where(condition) if not rules.charter.roles[r].secondary]


def draw_roles(rules: Rules, condition: str, players: int, dice: Dice) -> list[str]:
    """One killing wolf, and then any roles, while the predators stay well short of parity."""
    pool, predators = main_roles(rules, condition), rules.roles_where(_PREDATORS)
    drawn = [dice.pick(main_roles(rules, "Wolf and Killer"))]
    while len(drawn) < players:
        if 2 * (sum(role in predators for role in drawn) + 1) >= players:
            pool = [role for role in pool if role not in predators]
        drawn.append(dice.pick(pool))
    return drawn


def redeal(table: Table) -> None:
    """Give the living new main roles, such that the game goes on where it can."""
    dice, living = table.dice("redeal"), table.living
    before = [(seat.role, seat.side) for seat in living]
    for _ in range(_TRIES):
        roles = dice.shuffled(draw_roles(table.rules, REDEALT, len(living), dice))
        for seat, role in zip(living, roles, strict=True):
            seat.role, seat.side = role, side_of(table, role)
        if table.flow.result(table) is None:
            break
    for seat, role, former in zip(living, roles, before, strict=True):
        seat.role, seat.side = former
        recast(table, seat, Cause("redeal"), role=role, side=side_of(table, role))
        # Groups start afresh, so that nobody learns from them what the others have become.
        seat.groups.clear()
        seat.knows.clear()
        seat.shown = UNKNOWN
    announce_changes(table, living)
