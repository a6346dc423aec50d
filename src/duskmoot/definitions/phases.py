"""A setup's changes to its ruleset's phases, which name only the steps that they touch."""

from collections.abc import Iterator
from dataclasses import replace

from duskmoot.documents import Node
from duskmoot.engine.base.spelling import fold, lookup, unknown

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
_DECIDING = frozenset(map(fold, ("closes_at", "needs", "picks")))
"""The fields of a poll that its title tells the players of."""


def overlay_phases(old: Node, new: Node) -> Node:
    """A list of steps takes a phase's place, and a mapping of edits changes it."""
    phases = dict(old.mapping())
    for kind, written in new.fields(("night", "day")).items():
        if _is_edits(written):
            phases[kind] = _edited(old.find(kind), written)
        else:
            phases[kind] = written
    return new.holding(phases)


def _is_edits(phase: Node) -> bool:
    return isinstance(phase.value, dict) and phase.find("step").value is None


def edits_in(phase: Node) -> Iterator[tuple[str, str, Node]]:
    """Each edit's kind, the name of its step, and what it gives. A list of steps has none."""
    for edit, targets in phase.fields(EDITS).items() if _is_edits(phase) else ():
        named = {t.text(): t for t in targets.items()} if edit == "remove" else targets.mapping()
        yield from ((edit, name, given) for name, given in named.items())


def _edited(steps: Node, edits: Node) -> Node:
    for key, given in edits.mapping().items():
        if not lookup(key, EDITS) and lookup(key, map(_name, _each(steps))):
            raise given.error(f"{key!r} is a step, not an edit; write `change: {{{key}: …}}`")
    for edit, name, given in edits_in(edits):
        if not lookup(name, map(_name, _each(steps))):
            raise given.error(_no_such_step(name, steps))
        if given.value is None:
            raise given.error(f"this edit of {name!r} is empty; is the next line indented enough?")
        steps = _rewritten(steps, fold(name), edit, given)
        # An edit applies to every step of its name, so each can multiply those of the last.
        if len(list(_each(steps))) > MAX_STEPS:
            raise given.error(f"a phase may have at most {MAX_STEPS} steps")
    return steps


def _no_such_step(name: str, steps: Node) -> str:
    kin = (step for step in _each(steps) if step.find("step").written.split("-")[-1] == name)
    if named := ", ".join(dict.fromkeys(map(_name, kin))):
        return f"unknown step {name!r}; one with a `name` goes by that, so choose from {named}"
    return unknown("step", name, map(_name, _each(steps)), listed=True)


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
            return [_amended(step, given)]
        case "replace":
            return as_list(given)
        case "before":
            return [*as_list(given), step]
        case "after":
            return [step, *as_list(given)]
    return []


def _amended(step: Node, given: Node) -> Node:
    fields, keys = _changed(step, given.mapping()).mapping(), set(map(fold, given.mapping()))
    if keys & _DECIDING and "title" not in keys:
        # The general title states the rule as it now is.
        fields = {key: node for key, node in fields.items() if fold(key) != "title"}
    if "step" in keys:
        # A field that the new kind lacks is the edit's fault, and not the ruleset's.
        fields = {k: replace(node, file=given.file, line=given.line) for k, node in fields.items()}
    return given.holding(fields)


def _changed(step: Node, fields: dict[str, Node]) -> Node:
    own = step.mapping() if isinstance(step.value, dict) else {"step": step}
    replaced = {fold(key) for key in fields}
    return step.holding({k: v for k, v in own.items() if fold(k) not in replaced} | fields)


def _each(steps: Node) -> Iterator[Node]:
    for step in as_list(steps):
        yield step
        for inner in _nests(step).values():
            yield from _each(inner)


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
    collecting = filter(_collects, _each(phases.find("night")))
    return {window.text() for step in collecting for window in step.find("window").items()}


def _collects(step: Node) -> bool:
    if not isinstance(step.value, dict) or fold(step.find("step").written) != "actions":
        return False
    return step.find("at_once").value is None or not step.find("at_once").flag()


def as_list(node: Node) -> list[Node]:
    return [node] if isinstance(node.value, dict) else node.items()
