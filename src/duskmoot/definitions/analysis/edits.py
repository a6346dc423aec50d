"""Edits of steps that the setup's own options switch off."""

from collections.abc import Iterator

from duskmoot.definitions.analysis.course import places_in
from duskmoot.definitions.faults import Path
from duskmoot.definitions.phases import edits_in
from duskmoot.documents import DocumentError, Node
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.model.predicates import never
from duskmoot.engine.model.rules import Rules


def idle_edits(phases: Node, rules: Rules, base: Rules) -> Iterator[DocumentError]:
    for kind in rules.charter.phases:
        for edit, name, given in edits_in(phases.find(kind)):
            # Steps that are put beside one, or in its place, do not share its own `if`.
            own = edit == "change"
            off = _switches(rules, kind, name, own=own) or _switches(base, kind, name, own=own)
            if off and all(off) and edit != "remove":
                yield given.error(
                    f"this edit changes nothing, since the options switch the step {name!r} off: "
                    f"it needs `{off[0]}`"
                )


def _switches(rules: Rules, kind: str, name: str, *, own: bool) -> list[str | None]:
    """For each step of a name, the condition that keeps it shut under these options, if any."""
    shut: dict[Path | None, str | None] = {}
    found, steps = [], next((s for k, s in rules.charter.phases.items() if k == kind), ())
    for path, step, parent, _ in places_in(kind, steps):
        off = step.only is not None and rules.holds[step.only] is never
        shut[path] = shut.get(parent) or (step.only if off else None)
        if fold(step.known_as()) == fold(name):
            found.append(shut[path] if own else shut.get(parent))
    return found
