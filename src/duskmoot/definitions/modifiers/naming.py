"""A name such as `1-shot mafia roleblocker` is a role that needs no definition."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from duskmoot.definitions.modifiers.applying import (
    MAX_ON_A_ROLE,
    clash,
    misfit,
    modify,
    reading_order,
)
from duskmoot.documents import Node
from duskmoot.engine.base.errors import DefinitionError
from duskmoot.engine.base.spelling import fold, nearest
from duskmoot.engine.model.definitions import Charter, Role
from duskmoot.engine.model.rules import Rules

MAX_MODIFIED_ROLES = 200
_LONGEST_NAME = 200
_NAME = re.compile(r"[^\W_][^/():]*")
_OPERATOR = re.compile(r"\s(?:and|or|but)\s")
_PROSE = ("name", "about", "description", "wording", "options")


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
        for _ in range(2 * MAX_ON_A_ROLE + 1):
            for rest, found in rests.items():
                if rest in self._roles:
                    return Modified(self._roles[rest], self.in_order(found))
            rests = {
                rest.removeprefix(prefix): (*found, modifier)
                for rest, found in rests.items()
                for prefix, modifier in self._modifiers.items()
                if prefix and rest.startswith(prefix)
            }
        return None

    def in_order(self, modifiers: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(modifiers, key=list(self._modifiers.values()).index))


def spelling_of(charter: Charter) -> Spelling:
    roles = (name for name, role in charter.roles.items() if not is_composed(name, role))
    return Spelling(roles, charter.modifiers)


def is_composed(name: str, role: Role) -> bool:
    """Whether it has no definition of its own."""
    return bool(role.modifiers) and name.endswith(f"-{role.base}")


def taken_apart(charter: Charter, name: str) -> tuple[Modified, tuple[str, ...]]:
    """A role with no more than its side, such as `mafia-doctor`, and its other modifiers."""
    read = spelling_of(charter).read(name) if is_composed(name, charter.roles[name]) else None
    base, modifiers = read or (name, ())
    sides = tuple(m for m in modifiers if charter.modifiers[m].side)
    return Modified(base, sides), tuple(m for m in modifiers if m not in sides)


def read_role(rules: Rules, name: str) -> Modified | None:
    """What a name stands for, if anything. Raises `DefinitionError` for a wrong modifier."""
    charter, spelling = rules.charter, spelling_of(rules.charter)
    if read := spelling.read(name):
        return _checked(rules, read)
    first, _, rest = name.partition(" ")
    if charter.modifiers and spelling.read(rest) and not nearest(name, charter.roles):
        raise DefinitionError(
            f"unknown role {name!r}; {rest!r} is a role, but {first!r} is none of the modifiers: "
            + ", ".join(charter.modifiers)
        )
    return None


def _checked(rules: Rules, read: Modified) -> Modified:
    charter = rules.charter
    wanted = without_own_side(charter, read)
    if problem := clash(charter, read.modifiers) or misfit(rules, *wanted):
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
    roles, spelling = rules.charter.roles, spelling_of(rules.charter)
    wanted: set[Modified] = set()
    for read in sorted({read for name in names if (read := spelling.read(name))}):
        if read.id not in roles and len(wanted) < MAX_MODIFIED_ROLES:
            with suppress(DefinitionError):
                wanted.add(_checked(rules, read))
    wanted = {each for each in wanted if each.id not in roles}
    return Rules(rules.flow, _composed(rules.charter, wanted)) if wanted else rules


def names_in(node: Node) -> set[str]:
    """Whatever could be a role's name in a file's keys, entries and conditions."""
    parts = (part for text in _texts(node) for part in _OPERATOR.split(text))
    return {name for part in parts for name in _NAME.findall(part)}


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node.value, dict):
        for key, inner in node.value.items():
            if key not in _PROSE:
                yield from (key, *_texts(inner))
    elif isinstance(node.value, list):
        yield from (text for inner in node.value for text in _texts(inner))
    elif not node.written.startswith("#"):
        yield node.written


def offered(rules: Rules, base: str, wished: Collection[str]) -> tuple[Modified, tuple[str, ...]]:
    """A role with those of some modifiers that fit, and the others that it could take next."""
    charter, spelling = rules.charter, spelling_of(rules.charter)
    known = [m for m, each in charter.modifiers.items() if each.side != charter.roles[base].side]
    kept: list[str] = []
    # Twice, since one that comes later may be what makes an earlier one fit.
    for name in [name for name in known if name in wished] * 2:
        if misfit(rules, base, (*kept, name)) is None:
            kept.append(name)
    more = tuple(name for name in known if misfit(rules, base, (*kept, name)) is None)
    return Modified(base, spelling.in_order(kept)), more


def _composed(charter: Charter, wanted: Collection[Modified]) -> Charter:
    """Each comes after its base, among the roles and in the narrator's night."""
    roles: dict[str, Role] = {}
    wording, kin = dict(charter.wording), dict[str, list[str]]()
    for name, role in charter.roles.items():
        roles[name] = role
        for each in sorted(each for each in wanted if each.base == name):
            changed = modify(charter, role, each.modifiers)
            modifiers = (*each.modifiers, *role.modifiers)
            roles[each.id] = replace(changed, base=name, modifiers=modifiers)
            kin.setdefault(name, []).append(each.id)
            wording |= _wording(charter, each)
    waking = tuple(call for name in charter.waking for call in (name, *kin.get(name, ())))
    return replace(charter, roles=roles, waking=waking, wording=wording)


def _wording(charter: Charter, role: Modified) -> dict[str, str]:
    """It refers to other messages, and so reads in every language."""
    names = [*(f"{{modifier-{name}}}" for name in role.modifiers), f"{{role-{role.base}}}"]
    base = charter.roles[role.base]
    told = reading_order(charter, base, role.modifiers)
    about = [f"{{about-{role.base}}}", *(f"{{about-modifier-{name}}}" for name in told)]
    words = {f"role-{role.id}": " ".join(names), f"about-{role.id}": " ".join(about)}
    return words | ({f"house-{role.id}": f"{{house-{role.base}}}"} if base.house else {})
