"""What an ability is for, read from its parts."""

from typing import NamedTuple

from duskmoot.engine.parts import Effect, Intent
from duskmoot.engine.roles import Ability
from duskmoot.rulesets.werewolf.totems import GiveTotem


class Purpose(NamedTuple):
    intent: Intent = "other"
    """What it means for its target."""
    costly: bool = False
    """It can harm its user or the user's group."""


def purpose_of(ability: Ability, drawn: str | None = None) -> Purpose:
    """`drawn` is the kind of token in the user's hand, for an ability that depends on one."""
    effects: list[Effect] = []
    for effect in ability.effects:
        effects += effect.kinds.get(drawn or "", ()) if isinstance(effect, GiveTotem) else [effect]
    aimed = [effect.purpose() for effect in effects if effect.to is None]
    costly = any(
        effect.purpose() == "harm" and (effect.to or "").startswith(("self", "group:"))
        for effect in effects
    )
    return Purpose(next((intent for intent in aimed if intent != "other"), "other"), costly)
