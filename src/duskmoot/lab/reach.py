"""Which games the solver can be exact about.

It merges positions that agree in who is alive and what they have spent. That is sound when no
rule looks at where players sit, at the order of one stage's actions, or further into the past.
"""

from collections.abc import Iterable, Iterator

from duskmoot.abilities.attack import Attack
from duskmoot.abilities.inspect import Disguise
from duskmoot.abilities.protect import Protect, Shield
from duskmoot.abilities.voice import VoteWeight
from duskmoot.definitions.reference import groups_of
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.base.text import walk
from duskmoot.engine.model.conditions import names_in, parse
from duskmoot.engine.model.definitions import Ability
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.rules import Rules

_ABOUT_THE_PAST = frozenset({"number", "even", "odd", "died", "doomed", "killer", "haskilled"})


def obstacles(rules: Rules, cast: Iterable[str]) -> Iterator[str]:
    charter = rules.charter
    if not rules.flow.is_symmetric(charter):
        yield f"the course of a {charter.ruleset} game under these options"
    if _recalls(charter.wins):
        yield "a win that depends on the past"
    for name in dict.fromkeys(cast):
        role = charter.roles[name]
        shared = [a for group in groups_of(rules, name) for a in charter.groups[group].abilities]
        abilities = (*role.abilities, *shared)
        simple = all(map(_is_simple, abilities)) and all(map(_is_steady, role.passives))
        if not simple or _recalls((abilities, role.passives)):
            yield f"the role {name}"


def only_informs(ability: Ability) -> bool:
    """Random play ignores what it learns, so such an ability's target makes no difference."""
    unlimited = ability.uses is None and not any(i.self_uses is not None for i in ability.inputs)
    return unlimited and all(effect.purpose() == "learn" for effect in ability.effects)


def _is_simple(ability: Ability) -> bool:
    return only_informs(ability) or (
        ability.windows == ("night",)
        and ability.timing in (None, "collected")
        and all(wanted.repeats and wanted.among == "living" for wanted in ability.inputs)
        and all(map(_is_over_by_dawn, ability.effects))
    )


def _is_over_by_dawn(effect: Effect) -> bool:
    if type(effect) is Protect:
        return effect.lasts == 1 and effect.charges is None and not effect.then
    return type(effect) is Attack or effect.purpose() == "learn"


def _is_steady(trait: Trait) -> bool:
    if type(trait) is Shield:
        return trait.charges is None and trait.attacker is None and not trait.then
    return type(trait) in (Disguise, VoteWeight)


def _recalls(definition: object) -> bool:
    sources = [v for _, v, kind in walk(definition) if kind == "condition" and isinstance(v, str)]
    names = (name for source in sources for name in names_in(parse(source)))
    return any(fold(name) in _ABOUT_THE_PAST for name in names)
