"""What an ability is for, read from its parts."""

from typing import NamedTuple

from duskmoot.abilities.interrupt import DrawAttack, EndDay
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Effect, Intent
from duskmoot.rulesets.werewolf.pack import Maul
from duskmoot.rulesets.werewolf.totems import GiveTotem


class Purpose(NamedTuple):
    intent: Intent = "other"
    """What it means for its target."""
    costly: bool = False
    """It can harm its user or the user's group."""
    perilous: bool = False
    """Its user shares the target's dangers, and gains nothing but to be away from home."""
    ends_day: bool = False
    testifies: bool = False
    """All that it does is to name players in front of the table."""


def purpose_of(ability: Ability, drawn: str | None = None) -> Purpose:
    """`drawn` is the kind of token in the user's hand, for an ability that depends on one."""
    effects: list[Effect] = []
    for effect in ability.effects:
        if isinstance(effect, GiveTotem) and drawn is None:
            return Purpose("hinder")
        effects += effect.kinds.get(drawn or "", ()) if isinstance(effect, GiveTotem) else [effect]
    aimed = [effect.purpose() for effect in effects if effect.to is None]
    costly = any(
        effect.purpose() == "harm" and (effect.to or "").startswith(("self", "group:"))
        for effect in effects
        # An attack that it draws on its user would have struck somebody anyway.
        if not isinstance(effect, DrawAttack)
    )
    perilous = any(isinstance(part, Maul) for _, part, _ in walk(ability.effects))
    intent: Intent = next((intent for intent in aimed if intent != "other"), "other")
    ends_day = any(isinstance(effect, EndDay) for effect in effects)
    testifies = ability.public and bool(ability.inputs) and not ability.effects
    return Purpose("harm" if testifies else intent, costly, perilous, ends_day, testifies)
