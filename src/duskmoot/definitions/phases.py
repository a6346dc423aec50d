"""A setup's changes to its ruleset's phases, which name only the steps that they touch."""

from collections.abc import Iterator

from duskmoot.documents import Node
from duskmoot.engine.base.spelling import fold, unknown

MAX_STEPS = 100
EDITS = {
    "change": "For each step, the fields that it has in place of its own.",
    "replace": "For each step, the steps that take its place.",
    "before": "For each step, the steps that are put in front of it.",
    "after": "For each step, the steps that are put behind it.",
    "remove": "The steps that are left out.",
}
_NESTS = frozenset(map(fold, ("steps", "news", "before", "before_count")))
"""The fields in which a step holds others."""


def overlay_phases(old: Node, new: Node) -> Node:
    """A list of steps takes a phase's place, and a mapping of edits changes it."""
    phases = dict(old.mapping())
    for kind, written in new.fields(("night", "day")).items():
        if isinstance(written.value, dict) and written.find("step").value is None:
            phases[kind] = _edited(old.find(kind), written)
        else:
            phases[kind] = written
    return new.holding(phases)


def _edited(steps: Node, edits: Node) -> Node:
    for edit, targets in edits.fields(EDITS).items():
        named = {t.text(): t for t in targets.items()} if edit == "remove" else targets.mapping()
        for name, given in named.items():
            known = list(_names(steps))
            if fold(name) not in map(fold, known):
                raise given.error(unknown("step", name, known, listed=True))
            steps = _rewritten(steps, fold(name), edit, given)
            # An edit applies to every step of its name, so each can multiply those of the last.
            if len(list(_names(steps))) > MAX_STEPS:
                raise given.error(f"a phase may have at most {MAX_STEPS} steps")
    return steps


def _rewritten(steps: Node, name: str, edit: str, given: Node) -> Node:
    result: list[Node] = []
    for step in as_list(steps):
        if fold(_name(step)) == name:
            result += _in_place_of(step, edit, given)
        elif nests := _nests(step):
            inner = {key: _rewritten(node, name, edit, given) for key, node in nests.items()}
            result.append(_changed(step, inner))
        else:
            result.append(step)
    return steps.holding(result)


def _in_place_of(step: Node, edit: str, given: Node) -> list[Node]:
    match edit:
        case "change":
            return [given.holding(_changed(step, given.mapping()).mapping())]
        case "replace":
            return as_list(given)
        case "before":
            return [*as_list(given), step]
        case "after":
            return [step, *as_list(given)]
    return []


def _changed(step: Node, fields: dict[str, Node]) -> Node:
    own = step.mapping() if isinstance(step.value, dict) else {"step": step}
    replaced = {fold(key) for key in fields}
    return step.holding({k: v for k, v in own.items() if fold(k) not in replaced} | fields)


def _names(steps: Node) -> Iterator[str]:
    for step in as_list(steps):
        yield _name(step)
        for inner in _nests(step).values():
            yield from _names(inner)


def _name(step: Node) -> str:
    """A step goes by its `name`, or else by its kind."""
    if not isinstance(step.value, dict):
        return step.text()
    return step.find("name").written or step.find("step").text()


def _nests(step: Node) -> dict[str, Node]:
    fields = step.value if isinstance(step.value, dict) else {}
    return {key: node for key, node in fields.items() if fold(key) in _NESTS}


def night_windows(phases: Node) -> set[str]:
    """The windows that the night's `actions` steps open."""

    def windows(steps: Node) -> Iterator[str]:
        for step in as_list(steps):
            for inner in _nests(step).values():
                yield from windows(inner)
            if _collects(step):
                yield from (window.text() for window in step.find("window").items())

    return set(windows(phases.find("night")))


def _collects(step: Node) -> bool:
    if not isinstance(step.value, dict) or fold(step.find("step").written) != "actions":
        return False
    return step.find("at_once").value is None or not step.find("at_once").flag()


def as_list(node: Node) -> list[Node]:
    return [node] if isinstance(node.value, dict) else node.items()
