"""What modifiers do to a role, and whether they fit it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from duskmoot.abilities.protect import Shield
from duskmoot.definitions.reference import alone_at_table
from duskmoot.engine.model.definitions import Ability, Charter, Modifier, Role
from duskmoot.engine.model.parts import Enhancement, Trait
from duskmoot.engine.model.rules import Rules

MAX_ON_A_ROLE = 6
_UNCHOSEN = frozenset({"start", "dusk", "dawn"})


def modify(charter: Charter, role: Role, names: Iterable[str]) -> Role:
    modifiers = [charter.modifiers[name] for name in names if name in charter.modifiers]
    role = _with_traits(role, modifiers)
    for modifier in modifiers:
        role = _limited(role, modifier)
    return role


def _with_traits(role: Role, modifiers: list[Modifier]) -> Role:
    """They come first, so that `1-shot` finds the vest that `bulletproof` brings."""
    side = next((modifier.side for modifier in modifiers if modifier.side), role.side)
    added = (trait for modifier in modifiers for trait in modifier.passives)
    return replace(role, side=side, passives=(*role.passives, *added))


def _limited(role: Role, modifier: Modifier) -> Role:
    """A count goes to a shield first, and a condition to the abilities. Enhancements come last."""
    shielded = any(isinstance(trait, Shield) for trait in role.passives)
    acts = any(map(_is_chosen, role.abilities))
    if shielded or not acts:
        kind = Shield if shielded else Enhancement
        uses, during = modifier.uses, None if acts else modifier.requires
        passives = (_trait(t, uses, during) if isinstance(t, kind) else t for t in role.passives)
        role, modifier = replace(role, passives=tuple(passives)), replace(modifier, uses=None)
    abilities = (_ability(a, modifier) if _is_chosen(a) else a for a in role.abilities)
    return replace(role, abilities=tuple(abilities))


def _trait(trait: Shield | Enhancement, uses: int | None, during: str | None) -> Trait:
    return replace(trait, charges=trait.charges or uses, during=_both(trait.during, during))


def _ability(ability: Ability, modifier: Modifier) -> Ability:
    counted = ability.uses is None and modifier.uses is not None
    return replace(
        ability,
        uses=modifier.uses if counted else ability.uses,
        spent_if_blocked=ability.spent_if_blocked or counted or not modifier.consecutive,
        requires=_both(ability.requires, modifier.requires),
        consecutive=ability.consecutive and modifier.consecutive,
        works_on=_both(ability.works_on, modifier.works_on if _visits(ability) else None),
        chance=ability.chance * modifier.chance // 100,
    )


def reading_order(charter: Charter, role: Role, names: tuple[str, ...]) -> list[str]:
    """For a card, on which "It works once" must follow what it limits."""
    changed = modify(charter, role, names)
    limited = {
        n for n in names if any(t not in changed.passives for t in charter.modifiers[n].passives)
    }

    def place(name: str) -> int:
        modifier = charter.modifiers[name]
        if not (modifier.uses or modifier.requires):
            return 2 if name in limited else 1
        without = modify(charter, role, (other for other in names if other != name))
        return 3 if limited and without.passives != changed.passives else 0

    return sorted(names, key=place)


def _both(first: str | None, second: str | None) -> str | None:
    return f"({first}) and ({second})" if first and second else first or second


def _is_chosen(ability: Ability) -> bool:
    return not _UNCHOSEN.issuperset(ability.windows)


def _visits(ability: Ability) -> bool:
    return any(wanted.seats is not None and wanted.visits for wanted in ability.inputs)


def misfit(rules: Rules, role_name: str, names: tuple[str, ...]) -> str | None:
    """Why these modifiers cannot go with that role, if they cannot."""
    charter, base = rules.charter, rules.charter.roles[role_name]
    if problem := clash(charter, (*(m for m in base.modifiers if m in charter.modifiers), *names)):
        return problem
    modifiers = [charter.modifiers[name] for name in names]
    role = _with_traits(base, modifiers)
    for name, modifier in zip(names, modifiers, strict=True):
        if reason := _reason(rules, role_name, role, modifier):
            return f"the modifier {name!r} does not fit the role {role_name!r}: {reason}"
    return None


def clash(charter: Charter, names: tuple[str, ...]) -> str | None:
    if len(names) > MAX_ON_A_ROLE:
        return f"a role may have at most {MAX_ON_A_ROLE} modifiers"
    for place, name in enumerate(names):
        one = charter.modifiers[name]
        for earlier in names[:place]:
            other = charter.modifiers[earlier]
            if name == earlier:
                return f"the modifier {name!r} is given twice"
            if (one.family and one.family == other.family) or (one.side and other.side):
                return f"the modifiers {earlier!r} and {name!r} contradict each other; keep one"
    return None


def _reason(rules: Rules, name: str, role: Role, modifier: Modifier) -> str | None:
    if name not in rules.roles_where(modifier.fits):
        return "that role keeps its side" if modifier.side else f"it needs `{modifier.fits}`"
    if any(role.passives.count(trait) > 1 for trait in modifier.passives):
        return "the role has that already"
    if modifier.needs is not None:
        able = [*role.abilities, *_group_abilities(rules, name, role.side)]
        if not any(
            modifier.needs in a.kinds or (modifier.needs == "visit" and _visits(a)) for a in able
        ):
            return f"the role cannot {modifier.needs}"
    limits = (modifier.uses, modifier.requires, modifier.works_on)
    limiting = any(limits) or not modifier.consecutive or modifier.chance < 100
    if limiting and _limited(role, modifier) == role:
        if modifier.works_on:
            return "the role has no ability of its own with a target"
        has_any = any(map(_is_chosen, role.abilities))
        return "the role is limited already" if has_any else "the role has no ability of its own"
    return None


def _group_abilities(rules: Rules, role: str, side: str) -> Iterator[Ability]:
    table = alone_at_table(rules, role)
    table.seats[0].side = side
    for group in rules.charter.groups.values():
        if group.members and not group.dead and table.holds(group.members, table.seats[0]):
            yield from group.abilities
