"""Reads Ephemeral Space's own files, in the old and the new naming, as a native setup.

The translation keeps the files' nodes, so every problem is reported where it was written.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from duskmoot.definitions import Ruleset
from duskmoot.documents import MAX_BYTES, DocumentError, Node, from_plain, parse_all, read_text
from duskmoot.engine.base.spelling import fold, lookup, unknown
from duskmoot.setups.files.conventions import Conventions, Translation
from duskmoot.setups.language.problems import Problems, SetupError, in_order, unreadable
from duskmoot.setups.language.sets import MAX_GENERATIONS

MAX_FILES = 20_000
MAX_OF_A_KIND = 200

_KINDS = {
    "esmasquerade": "masquerade",
    "essecretidentity": "identity",
    "esmask": "identity",
    "essecretidentityset": "set",
    "esmaskset": "set",
    "esorganization": "organization",
    "estroupe": "organization",
}
_MENTION = re.compile(rf"\b({'|'.join(_KINDS)})\b", re.IGNORECASE)
_PROVIDERS = (
    "ESOrganizationSecretIdentitiesProvider",
    "ESOrganizationMasksProvider",
    "ESTroupeMasksProvider",
)
_ORGANIZATION = ("organization", "troupe")
_OLD_PREFIX = re.compile("^ES(?=[A-Z])")


class Prototypes:
    """The masquerades, identities, sets and organizations in some files."""

    def __init__(self, documents: Iterable[Node], origin: str) -> None:
        self._origin = Node(None, origin, None)
        self._found: dict[str, dict[str, Node]] = {kind: {} for kind in _KINDS.values()}
        problems = Problems()
        for document in documents:
            for node in document.value if isinstance(document.value, list) else ():
                with problems.at(node):
                    self._add(node)
        if not (problems.errors or self._found["masquerade"]):
            message = "found neither a setup, which has the key `ruleset`, nor an esMasquerade"
            problems.error(self._origin, message)
        problems.stop_on_error()

    @classmethod
    def in_folder(cls, folder: Path) -> Prototypes:
        documents, size, problems = [], 0, Problems()
        for path in _yaml_files(folder):
            with problems.at(Node(None, str(path), None)):
                # Most of a game's files are about other things, and are not even parsed.
                if _MENTION.search(text := read_text(path)):
                    if (size := size + len(text)) > MAX_BYTES:
                        message = "the masquerades' files are larger than 1 MiB together"
                        raise unreadable(Node(None, str(folder), None), message)
                    documents += parse_all(text, str(path))
        problems.stop_on_error()
        return cls(documents, str(folder))

    @property
    def ids(self) -> list[str]:
        return [_id(node) for node in self._found["masquerade"].values()]

    def translate(
        self, id: str | None, ruleset: Ruleset, conventions: Conventions, problems: Problems
    ) -> Node:
        """One masquerade, with all the identities and sets, as a native setup file would be."""
        node = self._masquerade(id)
        cast = _Definitions(ruleset, conventions.ephemeral or Translation())
        for identity in self._found["identity"].values():
            with problems.at(identity):
                if not _is_abstract(identity):
                    weight = self._inherited(identity, "weight")
                    cast.add(identity, self._organization_of(identity), weight)
        sets = {}
        for written in self._found["set"].values():
            with problems.at(written):
                sets[_id(written)] = _set(written, cast)
        with problems.at(node):
            return _setup(node, ruleset.name, cast, sets, problems)
        raise SetupError(in_order(problems.found))

    def _add(self, node: Node) -> None:
        kind = _KINDS.get(fold(node.find("type").written))
        if kind is not None:
            if len(self._found[kind]) == MAX_OF_A_KIND:
                raise node.error(f"there may be at most {MAX_OF_A_KIND} of the type {kind}")
            first = self._found[kind].setdefault(fold(_id(node)), node)
            if first is not node:
                place = f"{_id(first)!r} in {first.file}, line {first.line}"
                raise node.error(f"the {kind} {_id(node)!r} has the same name as {place}")

    def _masquerade(self, id: str | None) -> Node:
        found = self._found["masquerade"]
        if id is None and len(found) == 1:
            return next(iter(found.values()))
        if id is None or fold(id) not in found:
            fault = unknown("masquerade", id, self.ids) if id else "choose one masquerade by its id"
            raise unreadable(self._origin, f"{fault} (there are {', '.join(self.ids)})")
        return found[fold(id)]

    def _organization_of(self, identity: Node) -> Node:
        named = self._inherited(identity, *_ORGANIZATION)
        if named is None:
            raise identity.error(f"the identity {_id(identity)!r} has no organization")
        known = self._found["organization"]
        if known and fold(named.text()) not in known:
            raise named.error(unknown("organization", named.text(), map(_id, known.values())))
        return named

    def _inherited(self, node: Node, *keys: str) -> Node | None:
        """An identity's own field, or else that of the first ancestor to have one."""
        identities, found = self._found["identity"], _field(node, *keys)
        waiting: list[tuple[Node, tuple[Node, ...]]] = [(node, (node,))]
        seen = set()
        while waiting:
            child, line = waiting.pop()
            found = found or _field(child, *keys)
            for named in reversed(child.find("parent").items()):
                parent = identities.get(fold(named.text()))
                if parent is None:
                    ids = map(_id, identities.values())
                    raise named.error(unknown("identity", named.text(), ids))
                if any(parent is heir for heir in line):
                    cycle = " -> ".join(map(_id, (*line, parent)))
                    raise named.error(f"these identities inherit in a cycle: {cycle}")
                if _id(parent) not in seen:
                    seen.add(_id(parent))
                    waiting.append((parent, (*line, parent)))
            if len(seen) > MAX_GENERATIONS:
                raise node.error(f"an identity may have at most {MAX_GENERATIONS} ancestors")
        return found


class _Definitions:
    """The definitions that let the identities be played at a table."""

    def __init__(self, ruleset: Ruleset, translation: Translation) -> None:
        self._charter = ruleset.rules().charter
        self._translation = translation
        self.roles: dict[str, Node] = {}
        self.sides: dict[str, object] = {}
        self.plain: list[str] = []

    def side(self, organization: str) -> str:
        bare = _OLD_PREFIX.sub("", organization)
        return lookup(bare, [*self._charter.sides, *self.sides]) or bare

    def add(self, identity: Node, organization: Node, weight: Node | None) -> None:
        name, side, roles = _id(identity), self.side(organization.text()), self._charter.roles
        if side not in self._charter.sides:
            self.sides[side] = {}
        renamed = self._translation.renamed
        old = lookup(name, renamed)
        like = renamed[old] if old else lookup(_OLD_PREFIX.sub("", name), roles)
        if like is None or roles[like].side != side:
            like = self._translation.plain.get(side)
            self.plain.append(name)
        fields: dict[str, object] = {"like": like} if like else {}
        fields |= {"side": side, "weight": weight or 1}
        if _OLD_PREFIX.match(name):
            fields["name"] = _OLD_PREFIX.sub("", name)
        self.roles[name] = from_plain(fields, identity.file, identity.line)


def _yaml_files(folder: Path) -> list[Path]:
    paths = []
    for count, path in enumerate(folder.rglob("*")):
        if count > MAX_FILES:
            message = f"it holds more than {MAX_FILES:,} files; name the folder of the prototypes"
            raise DocumentError(message, str(folder))
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in (".yml", ".yaml") and not hidden and path.is_file():
            paths.append(path)
    return sorted(paths)


def _field(node: Node, *keys: str) -> Node | None:
    """A field that may go by its new name or an old one."""
    found = [item for item in map(node.find, keys) if item.value is not None or item.comments]
    if len(found) > 1:
        raise found[1].error(f"this is given twice; keep one of {', '.join(keys)}")
    return found[0] if found else None


def _required(node: Node, *keys: str) -> Node:
    found = _field(node, *keys)
    if found is None:
        raise node.error(f"the key {keys[0]!r} is missing")
    return found


def _id(node: Node) -> str:
    return _required(node, "id").text()


def _is_abstract(node: Node) -> bool:
    flag = _field(node, "abstract")
    return flag is not None and flag.flag()


def _set(node: Node, cast: _Definitions) -> Node:
    fields: dict[str, object] = {k: v for k in ("parent", "abstract") if (v := _field(node, k))}
    if members := _field(node, "secretIdentities", "masks"):
        fields |= members.mapping()
    if provider := _field(node, "secretIdentityProvider", "maskProvider"):
        if members:
            raise node.error("a set has either a list of identities or a provider, not both")
        if lookup(provider.tag or "", _PROVIDERS) is None:
            raise provider.error(f"expected a provider with the tag !type:{_PROVIDERS[0]}")
        named = _required(provider, *_ORGANIZATION)
        fields["organization"] = from_plain(cast.side(named.text()), named.file, named.line)
    return from_plain(fields, node.file, node.line)


def _setup(
    node: Node, ruleset: str, cast: _Definitions, sets: dict[str, Node], problems: Problems
) -> Node:
    body = _required(node, "masquerade")
    fields: dict[str, object] = {"ruleset": ruleset, "imported": True}
    for key, holder, names in (
        ("name", node, ("name",)),
        ("description", node, ("description",)),
        ("min_players", node, ("minPlayers",)),
        ("default", body, ("defaultSecretIdentity", "defaultMask")),
        ("roles", body, ("roles",)),
    ):
        with problems.at(holder):
            fields[key] = _required(holder, *names)
    if isinstance(about := fields.get("description"), Node) and "name" in fields:
        # It is worded to follow the name in a sentence.
        sentence = f"{_required(node, 'name').text()} {about.text()}"
        fields["description"] = replace(about, value=sentence, written=sentence)
    for key, name in (("max_players", "maxPlayers"), ("weight", "weight")):
        if lookup(name, node.mapping()):
            fields[key] = node.find(name)
    define = {"sides": cast.sides, "roles": cast.roles}
    further = {"sets": sets, "plain": cast.plain, "define": {k: v for k, v in define.items() if v}}
    return from_plain(fields | {k: v for k, v in further.items() if v}, node.file, node.line)
