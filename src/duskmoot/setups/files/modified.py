"""Finding the roles with modifiers that a setup file names, wherever it names them."""

import re
from collections.abc import Iterator, Mapping

from duskmoot.definitions.modifiers import with_roles
from duskmoot.documents import Node
from duskmoot.engine.model.rules import Rules

_NAME_NO_ROLE = ("name", "description", "ruleset", "options", "define", "suits")
_NAME = re.compile(r"(?:[^\W_])[^/():]*")
_OPERATOR = re.compile(r"\s(?:and|or|but)\s")


def modified_roles(fields: Mapping[str, Node], rules: Rules) -> frozenset[str]:
    """A name that is no such role is passed over here, and reported where it is looked up."""
    if not rules.charter.modifiers:
        return frozenset()
    texts = {t for key, node in fields.items() if key not in _NAME_NO_ROLE for t in _texts(node)}
    names = {name for t in texts for part in _OPERATOR.split(t) for name in _NAME.findall(part)}
    return frozenset(with_roles(rules, names).charter.roles.keys() - rules.charter.roles.keys())


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node.value, dict):
        yield from node.value
    if isinstance(node.value, dict | list):
        for inner in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _texts(inner)
    elif not node.written.startswith("#"):
        yield node.written
