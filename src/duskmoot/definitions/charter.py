"""From definitions as they are written to a typed charter."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from msgspec import structs

from duskmoot.definitions.families import is_offered
from duskmoot.definitions.faults import FaultyCharterError, located
from duskmoot.definitions.layers import Written, as_node, derive, overlay, with_every_group
from duskmoot.definitions.phases import night_windows
from duskmoot.documents import DocumentError, Node, convert, from_plain
from duskmoot.engine.base.spelling import fold, lookup, unknown
from duskmoot.engine.model.definitions import Charter, Group, Modifier, Role, Setting, Side

__all__ = ["build_charter", "expand", "overlay"]

_NAMED: dict[str, tuple[str, Any]] = {
    "roles": ("role", Role),
    "sides": ("side", Side),
    "groups": ("group", Group),
    "modifiers": ("modifier", Modifier),
}
"""The sections whose entries may give their own `name`, with the prefix of its message."""


def build_charter(
    ruleset: str, definitions: Written, settings: dict[str, Setting], modified: Iterable[str] = ()
) -> Charter:
    """Raises `FaultyCharterError` with the faults of each entry.

    The `modified` roles have no definitions yet, but may be named.
    """
    written = expand(as_node(definitions), settings)
    spellings = {kind: list(written.find(f"{kind}s").mapping()) for kind, _ in _NAMED.values()}
    spellings["role"] += modified
    read = partial(convert, spellings=spellings, offered=partial(is_offered, ruleset=ruleset))
    faults: list[DocumentError] = []
    entries: dict[str, dict[str, Any]] = {section: {} for section in _NAMED}
    wording: dict[str, str] = {}
    for section, (prefix, kind) in _NAMED.items():
        for name, node in written.find(section).mapping().items():
            with _noting(faults, section, name):
                about = {Role: f"about-{name}", Modifier: f"about-modifier-{name}"}.get(kind)
                words = {"name": f"{prefix}-{name}"} | ({"about": about} if about else {})
                given = node.mapping().items()
                wording |= {words[fold(k)]: v.text() for k, v in given if fold(k) in words}
                fields = {k: v for k, v in given if fold(k) not in words}
                entries[section][name] = read(node.holding(fields), kind)
    rest = {**written.mapping(), "ruleset": ruleset, "options": {}}
    rest |= {section: {} for section in _NAMED}
    with _noting(faults):
        charter: Charter = read(from_plain(rest, written.file, written.line), Charter)
    if faults:
        raise FaultyCharterError(faults)
    entries["roles"] = {name: _respelled(role, charter) for name, role in entries["roles"].items()}
    return structs.replace(charter, options=settings, wording=wording | charter.wording, **entries)


def expand(definitions: Node, settings: Mapping[str, Setting]) -> Node:
    """The definitions with derived roles written out and options filled in."""
    sections, faults = dict(with_every_group(definitions).mapping()), list[DocumentError]()
    sections.pop("options", None)
    written = definitions.find("roles")
    categories = definitions.find("categories").mapping()
    sides = {name: side for name, node in categories.items() if (side := node.find("side").value)}
    roles = {}
    for name in written.mapping():
        with _noting(faults, "roles", name):
            roles[name] = _with_side(derive(name, written.mapping()), sides)
    for section, node in (sections | {"roles": written.holding(roles)}).items():
        with _noting(faults):
            sections[section] = node if section == "wording" else _substitute(node, settings)
    if faults:
        raise FaultyCharterError(faults)
    if windows := night_windows(definitions.holding(sections).find("phases")) - {"night"}:
        sections |= {
            k: _collected(sections[k], windows) for k in ("roles", "groups") if k in sections
        }
    return definitions.holding(sections)


def _collected(node: Node, windows: set[str]) -> Node:
    """Choices in the night's own windows are collected like any others, unless they say not."""
    match node.value:
        case dict(entries):
            fields = {key: _collected(value, windows) for key, value in entries.items()}
            when = node.find("when")
            at_night = (
                not isinstance(when.value, dict) and {w.written for w in when.items()} & windows
            )
            if at_night and node.find("timing").value is None:
                fields["timing"] = from_plain("collected", node.file, node.line)
            return node.holding(fields)
        case list(items):
            return node.holding([_collected(item, windows) for item in items])
    return node


def _with_side(role: Node, sides: Mapping[str, object]) -> Node:
    """A role that gives no side takes that of its first category to have one."""
    if not sides or role.find("side").value is not None:
        return role
    for written in role.find("categories").items():
        if name := lookup(written.text(), sides):
            side = from_plain(sides[name], written.file, written.line)
            return role.holding(role.mapping() | {"side": side})
    raise role.error(f"a role needs exactly one of the categories {', '.join(sides)}")


def _substitute(node: Node, settings: Mapping[str, Setting]) -> Node:
    """Replace each `$option` by the option's value, where `unlimited` means no limit."""
    match node.value:
        case dict(entries):
            return node.holding({key: _substitute(v, settings) for key, v in entries.items()})
        case list(items):
            return node.holding([_substitute(item, settings) for item in items])
        case str(text) if text.startswith("$") and text[1:].isidentifier():
            if text[1:] not in settings:
                raise node.error(unknown("option", text[1:], settings, listed=True))
            value = settings[text[1:]]
            return from_plain(None if value == "unlimited" else value, node.file, node.line)
        case _:
            return node


def _respelled(role: Role, charter: Charter) -> Role:
    """The role with its categories and attributes spelled as they are declared."""
    known = charter.categories
    categories = tuple(c if c in known else lookup(c, known) or c for c in role.categories)
    attributes = {}
    for written, value in role.attributes.items():
        name = lookup(written, charter.attributes) or written
        attributes[name] = lookup(value, charter.attributes.get(name, ())) or value
    return structs.replace(role, categories=categories, attributes=attributes)


@contextmanager
def _noting(faults: list[DocumentError], *path: str) -> Iterator[None]:
    try:
        yield
    except DocumentError as fault:
        found = (fault, *fault.further)
        faults += [located(Node(None, f.file, f.line), path, f.message) for f in found]
