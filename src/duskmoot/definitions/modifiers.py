"""Modified roles. A name such as `1-shot mafia roleblocker` is a role that needs no definition."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from duskmoot.abilities.protect import Shield
from duskmoot.definitions.reference import alone_at_table
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.model.definitions import Ability, Charter, Modifier, Role
from duskmoot.engine.model.parts import Trait
from duskmoot.engine.model.rules import Rules

MAX_ON_A_ROLE = 6
MAX_MODIFIED_ROLES = 200
_UNCHOSEN = frozenset({"start", "dusk", "dawn"})
_LONGEST_NAME = 200


class Modified(NamedTuple):
    base: str
    modifiers: tuple[str, ...]

    @property
    def id(self) -> str:
        return "-".join((*self.modifiers, self.base))


class Spelling:
    """Reads a name as modifiers before a role. A role of that very name comes first."""

    def __init__(self, roles: Iterable[str], modifiers: Iterable[str]) -> None:
        self._roles = {fold(name): name for name in roles}
        self._modifiers = {fold(name): name for name in modifiers}

    def read(self, name: str) -> Modified | None:
        """The modifiers come in the order of their definitions."""
        rests: dict[str, tuple[str, ...]] = {fold(name[:_LONGEST_NAME]): ()}
        for _ in range(2 * MAX_ON_A_ROLE):
            for rest, found in rests.items():
                if rest in self._roles:
                    return Modified(self._roles[rest], self.in_order(found))
            rests = {
                rest.removeprefix(prefix): (*found, modifier)
                for rest, found in rests.items()
                for prefix, modifier in self._modifiers.items()
                if rest.startswith(prefix)
            }
        return None

    def in_order(self, modifiers: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(modifiers, key=list(self._modifiers.values()).index))


def spelling_of(charter: Charter) -> Spelling:
    roles = (name for name, role in charter.roles.items() if not is_composed(name, role))
    return Spelling(roles, charter.modifiers)


def is_composed(name: str, role: Role) -> bool:
    """Whether it has no definition of its own."""
    return role.base is not None and name.endswith(f"-{role.base}") and bool(role.modifiers)


def read_role(rules: Rules, name: str) -> Modified | None:
    """What a name stands for, if anything. Raises `DefinitionError` if its modifiers do not fit."""
    charter = rules.charter
    if (read := spelling_of(charter).read(name)) is None:
        return None
    wanted = without_own_side(charter, read)
    if problem := _clash(charter, read.modifiers) or misfit(rules, wanted):
        raise DefinitionError(problem)
    return wanted


def without_own_side(charter: Charter, role: Modified) -> Modified:
    """A `mafia goon` is a goon."""
    side = charter.roles[role.base].side
    return Modified(
        role.base, tuple(m for m in role.modifiers if charter.modifiers[m].side != side)
    )


def with_roles(rules: Rules, names: Iterable[str]) -> Rules:
    """The rules with the modified roles among these names. Any other name is passed over."""
    wanted: set[Modified] = set()
    for name in sorted(names) if rules.charter.modifiers else ():
        if name not in rules.charter.roles and len(wanted) < MAX_MODIFIED_ROLES:
            with suppress(DefinitionError):
                read = read_role(rules, name)
                wanted.update([read] if read and read.id not in rules.charter.roles else [])
    return Rules(rules.flow, composed(rules.charter, wanted)) if wanted else rules


def composed(charter: Charter, wanted: Collection[Modified]) -> Charter:
    """Each comes after its base, among the roles and in the narrator's night."""
    roles: dict[str, Role] = {}
    wording, kin = dict(charter.wording), dict[str, list[str]]()
    for name, role in charter.roles.items():
        roles[name] = role
        for each in sorted(each for each in wanted if each.base == name):
            changed = modify(charter, role, each.modifiers)
            modifiers = (*each.modifiers, *role.modifiers)
            roles[each.id] = replace(changed, base=name, modifiers=modifiers, weight=0)
            kin.setdefault(name, []).append(each.id)
            wording |= _wording(each, role)
    waking = tuple(call for name in charter.waking for call in (name, *kin.get(name, ())))
    return replace(charter, roles=roles, waking=waking, wording=wording)


def _wording(role: Modified, base: Role) -> dict[str, str]:
    """It refers to other messages, and so reads in every language."""
    names = [*(f"{{modifier-{name}}}" for name in role.modifiers), f"{{role-{role.base}}}"]
    about = [f"{{about-{role.base}}}", *(f"{{about-modifier-{name}}}" for name in role.modifiers)]
    words = {f"role-{role.id}": " ".join(names), f"about-{role.id}": " ".join(about)}
    return words | ({f"house-{role.id}": f"{{house-{role.base}}}"} if base.house else {})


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
    if any(isinstance(trait, Shield) for trait in role.passives):
        uses, modifier = modifier.uses, replace(modifier, uses=None)
        during = None if any(map(_is_chosen, role.abilities)) else modifier.requires
        role = replace(role, passives=tuple(_shield(t, uses, during) for t in role.passives))
    abilities = (_ability(a, modifier) if _is_chosen(a) else a for a in role.abilities)
    return replace(role, abilities=tuple(abilities))


def _shield(trait: Trait, uses: int | None, during: str | None) -> Trait:
    if not isinstance(trait, Shield):
        return trait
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


def _both(first: str | None, second: str | None) -> str | None:
    return f"({first}) and ({second})" if first and second else first or second


def _is_chosen(ability: Ability) -> bool:
    return not _UNCHOSEN.issuperset(ability.windows)


def _visits(ability: Ability) -> bool:
    return any(wanted.seats is not None and wanted.visits for wanted in ability.inputs)


def misfit(rules: Rules, wanted: Modified) -> str | None:
    """Why these modifiers cannot go with that role, if they cannot."""
    charter, base = rules.charter, rules.charter.roles[wanted.base]
    if clash := _clash(charter, (*base.modifiers, *wanted.modifiers)):
        return clash
    modifiers = [charter.modifiers[name] for name in wanted.modifiers]
    role = _with_traits(base, modifiers)
    for name, modifier in zip(wanted.modifiers, modifiers, strict=True):
        if reason := _reason(rules, wanted.base, role, modifier):
            return f"the modifier {name!r} does not fit the role {wanted.base!r}: {reason}"
    return None


def _clash(charter: Charter, names: tuple[str, ...]) -> str | None:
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
        return f"it is only for roles that are `{modifier.fits}`"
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
