"""Definitions laid over one another: a setup's over its ruleset's, and a role over its model."""

from collections.abc import Mapping

from duskmoot.definitions.phases import as_list, overlay_phases
from duskmoot.documents import Node, from_plain
from duskmoot.engine.base.spelling import fold, lookup, unknown

MAX_GENERATIONS = 20
LISTS = ("abilities", "passives", "categories")
"""What a derived role may `add` to."""

_OWN_GAME = ("roles", "sides", "groups", "categories", "attributes", "wins", "waking")
TEAM_RULES = ("decides", "led_by", "waits_for", "anonymous", "chat_if")
"""What a group keeps when a setup restates it."""
_POWERS = ("abilities", "passives", "wins_if", "honour", "add", "change", "modifiers")

Written = Node | Mapping[str, object]


def as_node(written: Written) -> Node:
    return from_plain(written, "definitions")


def is_standalone(extra: Node) -> bool:
    """Whether the definitions are a game of their own, with none of the ruleset's cast."""
    flag = extra.find("standalone")
    return flag.value is not None and flag.flag()


def overlay(base: Written, extra: Written) -> Node:
    """Add definitions to others. Named ones are replaced whole, and new wins come first."""
    base, extra = as_node(base), as_node(extra)
    alone = is_standalone(extra)
    merged = {k: node for k, node in base.mapping().items() if not (alone and k in _OWN_GAME)}
    for section, new in extra.mapping().items():
        old = merged.get(section, new.holding({}))
        if section == "wins":
            merged[section] = new.holding([*new.items(), *(old.items() if old.value else ())])
        elif section == "phases":
            merged[section] = overlay_phases(old, new)
        elif section in ("death", "conditions", "judging"):
            merged[section] = new.holding(_updated(old, new.mapping()))
        elif section == "groups" and isinstance(new.value, dict):
            groups = {name: _group(name, group, old) for name, group in new.value.items()}
            merged[section] = new.holding(_merge(old.mapping(), groups))
        elif isinstance(new.value, dict):
            merged[section] = new.holding(_merge(old.mapping(), new.value))
        elif section != "standalone" and new.value is not None:
            merged[section] = new
    return extra.holding(merged)


def _group(name: str, group: Node, groups: Node) -> Node:
    """One that says who belongs is a whole group, and any other amends the one of its name."""
    known = lookup(name, groups.mapping())
    if known is None or not isinstance(group.value, dict):
        return group
    old = groups.mapping()[known]
    if any(group.find(key).value is not None for key in ("members", "gathered_by")):
        old = old.holding({key: node for key, node in old.mapping().items() if key in TEAM_RULES})
    return group.holding(_updated(old, group.value))


def with_every_group(definitions: Node) -> Node:
    """The ruleset's `every_group` holds for each group that does not say otherwise."""
    sections = dict(definitions.mapping())
    if (usual := sections.pop("every_group", None)) and (groups := sections.get("groups")):
        filled = {k: g.holding(_updated(usual, g.mapping())) for k, g in groups.mapping().items()}
        sections["groups"] = groups.holding(filled)
    return definitions.holding(sections)


def _merge(old: dict[str, Node], new: dict[str, Node]) -> dict[str, Node]:
    merged, ids = dict(old), {fold(name): name for name in old}
    seen: dict[str, str] = {}
    for name, node in new.items():
        if (twin := seen.setdefault(fold(name), name)) != name:
            raise node.error(f"{name!r} has the same name as {twin!r} on line {new[twin].line}")
        known = ids.get(fold(name), name)
        amends = known in old and fold(node.find("like").written) == fold(name)
        merged[known] = _amended(known, node, old) if amends else node
    return merged


def _amended(name: str, role: Node, roles: dict[str, Node]) -> Node:
    """A role that is `like` itself changes the one that it replaces."""
    return _inherit(derive(name, roles), role, keep_words=True)


def derive(name: str, roles: Mapping[str, Node], heirs: tuple[str, ...] = ()) -> Node:
    """A role that is `like` another takes every field that it does not give itself."""
    role = roles[name]
    like = role.find("like")
    if like.value is None:
        for key in ("add", "change"):
            if role.find(key).value is not None:
                raise role.find(key).error(f"`{key}` needs `like`, naming the role to start from")
        return role
    parent = like.text() if like.text() in roles else lookup(like.text(), roles)
    if parent is None:
        raise like.error(unknown("role", like.text(), roles, listed=True))
    if parent in (*heirs, name):
        cycle = " -> ".join((*heirs, name, parent))
        raise like.error(f"these roles are derived in a cycle: {cycle}; remove one `like`")
    if len(heirs) >= MAX_GENERATIONS:
        raise like.error(f"a role may be derived through at most {MAX_GENERATIONS} generations")
    return _inherit(derive(parent, roles, (*heirs, name)), role)


def changes_powers(role: Node) -> bool:
    return any(role.find(key).value is not None for key in _POWERS)


def _inherit(parent: Node, role: Node, *, keep_words: bool = False) -> Node:
    words = () if keep_words else ("name", "about")
    own = {k: v for k, v in role.mapping().items() if fold(k) not in ("like", "add", "change")}
    derived = role.holding(_updated(parent, own, without=words))
    for key, more in role.find("add").fields(LISTS).items():
        whole = more.holding([*as_list(derived.find(key)), *as_list(more)])
        derived = role.holding(_updated(derived, {key: whole}))
    for name, changes in role.find("change").mapping().items():
        abilities = {a.find("name").written: a for a in as_list(derived.find("abilities"))}
        if (changed := lookup(name, abilities)) is None:
            raise changes.error(unknown("ability", name, abilities, listed=True))
        abilities[changed] = changes.holding(_updated(abilities[changed], changes.mapping()))
        derived = role.holding(
            _updated(derived, {"abilities": role.holding([*abilities.values()])})
        )
    return derived


def _updated(old: Node, new: dict[str, Node], without: tuple[str, ...] = ()) -> dict[str, Node]:
    replaced = {*map(fold, new), *without}
    return {key: node for key, node in old.mapping().items() if fold(key) not in replaced} | new
