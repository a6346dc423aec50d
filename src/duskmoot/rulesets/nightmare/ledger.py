"""What one night leaves for its later steps and for the morning."""

from msgspec import field

from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.model.state import Action, Memory
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.bulletins import Bulletin


class Ledger(Memory, tag="nightmare-ledger"):
    repelled: list[tuple[int, int]] = field(default_factory=list)
    """Each attack that a defence stopped, as (attacker, target)."""
    loans: dict[int, int] = field(default_factory=dict)
    """By borrower: the executed player whose role they use."""
    revived: int = 0
    means: dict[int, list[str]] = field(default_factory=dict)
    """By victim: every kind of kill that marked them."""
    issue: Bulletin | None = None


def close_ledger(table: Table) -> None:
    table.forget(Ledger)


def has_effect(ability: Ability, kind: type[Effect]) -> bool:
    return any(isinstance(effect, kind) for effect in ability.effects)


def is_violent(ability: Ability) -> bool:
    """Whether it kills, poisons, burns or converts."""
    return any(effect.purpose() == "harm" and effect.to != "self" for effect in ability.effects)


def standing(table: Table) -> list[Action]:
    """Tonight's actions that have not been dropped."""
    return [action for action in table.state.actions if not action.failed]
