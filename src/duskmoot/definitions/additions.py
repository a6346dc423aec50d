"""What a setup or a script may add to a ruleset. Anybody can upload these, so they have limits."""

from collections.abc import Iterator

from duskmoot.definitions.layers import changes_powers
from duskmoot.documents import Node
from duskmoot.engine.base.spelling import fold, lookup
from duskmoot.engine.base.text import term
from duskmoot.engine.model.definitions import Charter
from duskmoot.wording import Speaker

SECTIONS = {
    "roles": 200,
    "sides": 20,
    "groups": 20,
    "wins": 30,
    "categories": 50,
    "attributes": 20,
    "assignments": 20,
    "waking": 200,
    "stages": 50,
    "contested": 50,
    "wording": 1000,
    "phases": 2,
    "conditions": 100,
    "death": 10,
    "judging": 3,
    "modifiers": 50,
}
"""How many entries each may have."""
COURSE = ("begins", "phases", "death", "conditions", "judging")
"""The sections that lay down the course of play."""
FLAGS = ("standalone", "latecomers", "no_result", "silent_diversion")
MAX_VALUES_IN_ENTRY = 300
MAX_VALUES = 10_000
MAX_TEXT = 2000


def read_additions(extra: Node) -> Node:
    """The additions with their sections spelled properly, if they are of a sensible size."""
    sections = extra.fields([*SECTIONS, *FLAGS, "begins"])
    for section, node in sections.items():
        entries = list(_children(node))
        if section == "phases":
            node.fields(("night", "day"))
        if len(entries) > SECTIONS.get(section, 0):
            raise node.error(f"there may be at most {SECTIONS.get(section, 0)} {section}")
        if section in (
            "roles",
            "sides",
            "groups",
            "categories",
            "attributes",
            "wording",
            "modifiers",
        ):
            node.mapping()
        for entry in entries:
            if size(entry) > (most := MAX_VALUES_IN_ENTRY * (1 + (section == "phases"))):
                raise entry.error(f"a definition may hold at most {most} values")
    if size(extra) > MAX_VALUES:
        raise extra.error(f"the definitions may hold at most {MAX_VALUES:,} values in all")
    return extra.holding(sections)


def size(node: Node) -> int:
    if len(node.written) > MAX_TEXT:
        raise node.error(f"this text may have at most {MAX_TEXT:,} characters")
    return 1 + sum(map(size, _children(node)))


def implied_wording(
    extra: Node, charter: Charter, base: Charter, speaker: Speaker
) -> dict[str, str]:
    """Words for the roles that give none: a role that only renames another reads as that one."""
    own = {str(lookup(name, charter.roles)): r for name, r in extra.find("roles").mapping().items()}
    wording: dict[str, str] = {}

    def described(kind: str, name: str) -> str:
        if f"{kind}-{name}" in charter.wording:
            return charter.wording[f"{kind}-{name}"]
        if name in own:
            like = own[name].find("like").written
            if not like or changes_powers(own[name]):
                return ""
            if fold(like) != fold(name):
                return described(kind, str(lookup(like, charter.roles)))
        return speaker.say(term(kind, name)) if speaker.knows(f"{kind}-{name}") else ""

    for name, role in own.items():
        if name not in base.roles:
            wording[f"role-{name}"] = name
        # One that is only tuned keeps its translations.
        if fold(role.find("like").written) != fold(name) or changes_powers(role):
            for kind in ("about", "house") if charter.roles[name].house else ("about",):
                wording[f"{kind}-{name}"] = described(kind, name)
    return wording | charter.wording


def _children(node: Node) -> Iterator[Node]:
    if isinstance(node.value, dict | list):
        yield from node.value.values() if isinstance(node.value, dict) else node.value
