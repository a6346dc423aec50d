"""What an ability is for, read from its parts."""

from typing import NamedTuple

from duskmoot.abilities.block import Block
from duskmoot.abilities.interrupt import DrawAttack, EndDay
from duskmoot.abilities.protect import Protect
from duskmoot.abilities.tracking import Watch
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Defence, Effect, Intent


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
    blocks: bool = False
    shields: bool = False
    watches: bool = False
    """It learns of those who come to its target, and so is best aimed at a likely victim."""


def purpose_of(ability: Ability, token: str | None = None) -> Purpose:
    """`token` is what the user has drawn, for an ability that depends on that."""
    effects: list[Effect] = []
    for effect in ability.effects:
        if (meant := effect.with_token(token)) is None:
            return Purpose("hinder")
        effects += meant
    aimed = [effect for effect in effects if effect.to is None]
    costly = any(
        effect.purpose() == "harm" and (effect.to or "").startswith(("self", "group:"))
        for effect in effects
        # An attack that it draws on its user would have struck somebody anyway.
        if not isinstance(effect, DrawAttack)
    )
    parts = [part for _, part, _ in walk(tuple(aimed))]
    perilous = any(isinstance(part, Effect) and part.perilous for part in parts)
    intents = [effect.purpose() for effect in aimed if effect.purpose() != "other"]
    # Whatever else it does, a gift that kills is no gift, and a shelter that blocks is a cell.
    blocks = any(isinstance(effect, Block) for effect in aimed)
    intent: Intent = "hinder" if blocks else intents[0] if intents else "other"
    if intent == "help" and "harm" in intents:
        intent = "harm"
    idle = not ability.effects or (ability.intent == "harm" and not intents)
    testifies = ability.public and bool(ability.inputs) and idle
    return Purpose(
        ability.intent or ("harm" if testifies else intent),
        costly,
        perilous,
        any(isinstance(effect, EndDay) for effect in effects),
        testifies,
        blocks,
        any(isinstance(part, Protect | Defence) for part in parts),
        any(isinstance(effect, Watch) for effect in aimed),
    )
