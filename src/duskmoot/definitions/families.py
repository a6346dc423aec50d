"""Which members of the open families a definition may name."""

from collections.abc import Iterator
from typing import Any

import duskmoot.abilities
import duskmoot.engine.mechanics.judging
import duskmoot.engine.procedure
import duskmoot.upgrades  # noqa: F401 (a member is known once it is imported)
from duskmoot.abilities.relate import Remembers
from duskmoot.engine.base.tagged import Variant, members
from duskmoot.engine.model.parts import Effect, Trait
from duskmoot.engine.model.steps import PhaseStep, Step, Wait
from duskmoot.engine.procedure.polls import TieBreak

FAMILIES: dict[type[Variant], str] = {
    Effect: "effect",
    Trait: "trait",
    PhaseStep: "step",
    TieBreak: "tie-break",
}
"""Each with the word for its members."""

_SHARED = ("duskmoot.abilities.", "duskmoot.engine.")


def is_outline(part: type[Variant]) -> bool:
    """Whether a class leaves it to its subclasses to do anything."""
    if issubclass(part, Effect):
        return part.apply is Effect.apply and part.apply_all is Effect.apply_all
    if issubclass(part, Step):
        idle = part.run is Step.run and not issubclass(part, Wait)
        return idle or part.__name__.startswith("_")
    if issubclass(part, TieBreak):
        return part.settle is TieBreak.settle
    return part.__module__ == Trait.__module__


def owner(part: type[Variant]) -> str | None:
    """The built-in ruleset whose own part this is."""
    package = part.__module__.split(".")
    return package[2] if package[:2] == ["duskmoot", "rulesets"] else None


def is_shared(part: type[Variant]) -> bool:
    return part.__module__.startswith(_SHARED)


def is_offered(part: type[Variant], ruleset: str) -> bool:
    retired = part.__module__ == "duskmoot.upgrades"
    return not (retired or is_outline(part)) and owner(part) in (None, ruleset)


def shared_parts(family: type[Variant]) -> list[Any]:
    """The members that any ruleset may use, by tag."""
    found = {p for p in members(family) if is_shared(p) and not is_outline(p)}
    return sorted(found, key=lambda part: part.tag)


def marks_left_by(part: Variant) -> Iterator[str]:
    if isinstance(part, Trait):
        yield part.label
    if isinstance(part, Remembers):
        yield part.tie
    elif isinstance(name := getattr(part, "name", None), str):
        yield name
