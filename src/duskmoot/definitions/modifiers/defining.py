"""Modifiers in a setup's own definitions: in a role's `modifiers`, and in the names used."""

from collections.abc import Iterator

from msgspec.structs import replace

from duskmoot.definitions.faults import FaultyDefinitionError
from duskmoot.definitions.modifiers.applying import misfit, modify
from duskmoot.definitions.modifiers.naming import Spelling, is_composed, names_in
from duskmoot.documents import Node, from_plain
from duskmoot.engine.model.definitions import Charter
from duskmoot.engine.model.rules import Rules


def _spelling(definitions: Node) -> Spelling:
    return Spelling(definitions.find("roles").mapping(), definitions.find("modifiers").mapping())


def modified_in(extra: Node, definitions: Node) -> list[str]:
    """The ids of the modified roles that some additions name."""
    spelling = _spelling(definitions)
    found = (spelling.read(name) for name in names_in(extra))
    return sorted({read.id for read in found if read and read.modifiers})


def with_plain_models(definitions: Node) -> Node:
    """`like: 1-shot cop` is `like: cop` with that modifier."""
    spelling, roles = _spelling(definitions), dict(definitions.find("roles").mapping())
    for name, role in roles.items():
        like = role.find("like")
        if (read := spelling.read(like.written)) and read.modifiers:
            own = role.find("modifiers")
            modifiers = [*read.modifiers, *(own.items() if own.value else ())]
            fields = {"like": read.base, "modifiers": modifiers}
            plain = from_plain(fields, like.file, like.line).mapping()
            roles[name] = role.holding({**role.mapping(), **plain})
    return definitions.holding({**definitions.mapping(), "roles": definitions.holding(roles)})


def _listed(charter: Charter) -> dict[str, tuple[str, ...]]:
    roles = charter.roles.items()
    return {name: r.modifiers for name, r in roles if r.modifiers and not is_composed(name, r)}


def misfits(rules: Rules) -> Iterator[FaultyDefinitionError]:
    """Among the `modifiers` that roles list, before they are applied."""
    charter = rules.charter
    if listed := _listed(charter):
        bare = {name: replace(charter.roles[name], modifiers=()) for name in listed}
        plain = Rules(rules.flow, replace(charter, roles=charter.roles | bare))
        for name, modifiers in listed.items():
            if problem := misfit(plain, name, modifiers):
                yield FaultyDefinitionError(("roles", name, "modifiers"), problem)


def with_listed_modifiers(charter: Charter) -> Charter:
    changed = {
        name: modify(charter, charter.roles[name], m) for name, m in _listed(charter).items()
    }
    return replace(charter, roles=charter.roles | changed)
