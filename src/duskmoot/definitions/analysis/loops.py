"""Roles that can set one another off without end, which stops their game."""

from collections.abc import Iterator

from duskmoot.abilities.attack import Attack, Revive
from duskmoot.abilities.protect import Shield
from duskmoot.definitions.analysis.survey import Finding, Survey
from duskmoot.engine.model.definitions import DEATH
from duskmoot.engine.model.parts import Effect


def loops(survey: Survey) -> Iterator[Finding]:
    for path, ability in survey.abilities:
        if DEATH in ability.windows and (ability.uses, ability.requires) == (None, None):
            own = [e for e in ability.effects if e.to == "self" or not (e.to or ability.inputs)]
            kinds = [type(effect) for effect in own if _is_certain(effect)]
            if Revive in kinds and Attack in kinds[kinds.index(Revive) :]:
                message = f"{ability.name!r} revives and kills its user in a loop; give it `uses`"
                yield Finding(path, message)
    mirrors = {
        str(path[1]): path
        for path, shield in survey.each(Shield)
        if path[::2] == ("roles", "passives") and len(path) == 4 and _mirrors(shield)
    }
    for path, ability in survey.abilities:
        if any(isinstance(effect, Attack) and not effect.unstoppable for effect in ability.effects):
            for role in filter(mirrors.__contains__, survey.holders(path)):
                if len(mirrors) > 1 or not survey.charter.roles[role].unique:
                    message = (
                        "two players with such a shield would strike back at each other in a "
                        "loop; give it `charges`, or make its attack `unstoppable`"
                    )
                    yield Finding(mirrors[role], message)


def _is_certain(effect: Effect) -> bool:
    return effect.only is None and effect.word is None and effect.chance == 100


def _mirrors(shield: Shield) -> bool:
    """Whether it always answers with a kill of a kind that it would stop."""
    answers = [e for e in shield.then if isinstance(e, Attack) and _is_certain(e) and not e.to]
    kinds = [attack.kind for attack in answers if not attack.unstoppable]
    stops = any(
        k not in shield.but if shield.against is None else k in shield.against for k in kinds
    )
    return stops and (shield.charges, shield.during, shield.attacker) == (None, None, None)
