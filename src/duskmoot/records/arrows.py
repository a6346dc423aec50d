"""Who did what to whom in a phase, for a diagram."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.events import Fact
from duskmoot.engine.messages.facts import (
    Attempted,
    Chose,
    Failed,
    Killed,
    Passed,
    Redirected,
    Survived,
    Used,
    Voted,
    Withdrew,
)
from duskmoot.engine.model.parts import Intent
from duskmoot.records.purposes import Purposes


class Arrow(Struct, frozen=True):
    actor: int
    ability: str
    intent: Intent
    targets: tuple[int, ...]
    fate: Literal["chosen", "done", "killed", "backfired", "stopped", "failed"]
    """An action is only `chosen` for a viewer who was not told what came of it. A `stopped` one
    reached its target, who survived it, and one that `backfired` killed its user."""
    aimed_at: tuple[int, ...] | None = None
    """The targets as they were chosen, if it landed elsewhere."""
    victims: tuple[int, ...] | None = None
    """Those whom it `killed`, if they are not exactly its targets."""


def true_arrows(facts: Iterable[Fact], purposes: Purposes) -> list[Arrow]:
    arrows: dict[int, Arrow] = {}
    for fact in facts:
        match fact:
            case Attempted(deed=deed):
                intent = purposes.intent(deed.ability)
                arrows[deed.id] = Arrow(deed.actor, deed.ability, intent, deed.targets, "done")
            case Redirected(deed=deed) if arrow := arrows.get(deed.id):
                aimed_at = arrow.aimed_at or arrow.targets
                arrows[deed.id] = replace(arrow, targets=fact.targets, aimed_at=aimed_at)
            case Failed(deed=deed) if (arrow := arrows.get(deed.id)) and arrow.fate == "done":
                arrows[deed.id] = replace(arrow, fate="failed")
            case Survived() if (threat := fact.threat.deed) and (arrow := arrows.get(threat.id)):
                fate = "killed" if arrow.fate == "killed" else "stopped"
                arrows[threat.id] = replace(arrow, fate=fate)
            case Killed() if (blow := fact.cause.deed) and (arrow := arrows.get(blow.id)):
                arrows[blow.id] = _fatal(arrow, fact.seat)
    return [arrow for arrow in arrows.values() if not _is_routine(arrow, purposes)]


def _fatal(arrow: Arrow, victim: int) -> Arrow:
    if victim != arrow.actor or victim in arrow.targets:
        dead = {victim, *((arrow.victims or arrow.targets) if arrow.fate == "killed" else ())}
        victims = None if dead == set(arrow.targets) else tuple(sorted(dead))
        return replace(arrow, fate="killed", intent="harm", victims=victims)
    return arrow if arrow.fate == "killed" else replace(arrow, fate="backfired")


def _is_routine(arrow: Arrow, purposes: Purposes) -> bool:
    """Nobody chose it, it was aimed at nobody, and nothing notable came of it."""
    return not arrow.targets and arrow.fate == "done" and purposes.is_automatic(arrow.ability)


def seen_arrows(facts: Iterable[Fact], purposes: Purposes) -> list[Arrow]:
    """The choices that stood at the end, out of those that one viewer was shown."""
    standing: dict[tuple[int, str], tuple[int, ...]] = {}
    for fact in facts:
        match fact:
            case Chose() | Used():
                standing[fact.seat, fact.ability] = fact.targets
            case Voted() if fact.poll != DAY_POLL and fact.targets:
                standing[fact.seat, fact.poll] = fact.targets
            case Voted():
                standing.pop((fact.seat, fact.poll), None)
            case Passed() | Withdrew():
                standing.pop((fact.seat, fact.ability), None)
    return [
        Arrow(actor, ability, purposes.intent(ability), targets, "chosen")
        for (actor, ability), targets in standing.items()
    ]
