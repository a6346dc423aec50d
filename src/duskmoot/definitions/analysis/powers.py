"""Abilities that are never offered, or that do something else than they seem to."""

from collections.abc import Iterator

from duskmoot.abilities.attack import Attack
from duskmoot.definitions.analysis.steps import why_never
from duskmoot.definitions.analysis.survey import Finding, Survey, advice
from duskmoot.definitions.analysis.terms import Situation
from duskmoot.definitions.families import owner
from duskmoot.definitions.faults import Path
from duskmoot.engine.base.spelling import fold
from duskmoot.engine.model.definitions import DEATH, Ability, Input
from duskmoot.engine.model.parts import Effect
from duskmoot.engine.procedure.candidacy import STAND, Candidacy
from duskmoot.engine.procedure.motions import MOTION, Motion
from duskmoot.engine.procedure.polls import POLL_INTENTS, PollStep
from duskmoot.engine.procedure.speeches import Speeches

_MOMENTS = {"start", "dusk", "dawn"}
_ALIVE = {"living": True, "dead": False}
_PROMPTS = {
    Candidacy: (STAND,),
    Motion: (MOTION,),
    PollStep: tuple(POLL_INTENTS),
    Speeches: ("yield", "nominate", "step-down", "direction"),
}
"""What steps call their own prompts."""
_USUAL_INPUTS = Ability("").inputs


def idle_powers(survey: Survey) -> Iterator[Finding]:
    for path, ability in survey.abilities:
        never = list(_never_offered(survey, path, ability))
        if path[0] == "roles" and survey.charter.roles[str(path[1])].abilities == (ability,):
            passives = survey.charter.roles[str(path[1])].passives
            idle = "" if passives or ability.windows[1:] else "the role can do nothing: "
            never = [
                f._replace(message=idle + f.message, topic=f.topic or f.message) for f in never
            ]
        yield from never
        for field, problem in (*_slips(ability), *_clashes(survey, path, ability)):
            yield Finding((*path, field), f"{ability.name!r} {problem}")


def _never_offered(survey: Survey, path: Path, ability: Ability) -> Iterator[Finding]:
    name, truth, situations = repr(ability.name), survey.terms.truth, list[Situation]()
    for window in ability.windows:
        user = False if window == DEATH else _ALIVE.get(ability.user)
        opened = survey.openings.get(window, [Situation()])
        situations += [at._replace(alive=user, actor_alive=user, own=True) for at in opened]
        if window not in survey.openings:
            message = f"no step opens {window!r}, the `when` of {name}"
            message += advice(window, survey.openings)
            yield Finding((*path, "when"), message, topic=("window", window))
    if not ability.windows:
        yield Finding((*path, "when"), f"{name} is never offered, since its `when` is empty")
        return
    for field, value in (("uses", ability.uses), ("chance", ability.chance)):
        if value == 0:
            yield Finding((*path, field), f"{name} never works, since its `{field}` is 0")
    situations = [at for at in situations if truth(ability.requires, at) is not False]
    if not situations:
        message = f"{name} is never offered: `{ability.requires}` cannot hold when it would be"
        yield Finding((*path, "requires"), message + why_never(survey, str(ability.requires)))
        return
    for place, wanted in enumerate(ability.inputs):
        asked = (at._replace(alive=_ALIVE.get(wanted.among), own=None) for at in situations)
        if all(truth(wanted.seats, at) is False for at in asked):
            message = f"{name} never prompts: nobody meets `{wanted.seats}` when it is offered"
            why = why_never(survey, str(wanted.seats))
            more = ", unless the input has `among: dead`" if why.endswith("the living") else ""
            yield Finding((*path, "inputs", place, "seats"), message + why + more)


def _slips(ability: Ability) -> Iterator[tuple[str, str]]:
    drawn = ability.inputs is _USUAL_INPUTS and any(e.to is None for e in ability.effects)
    if drawn and ability.windows and _MOMENTS.issuperset(ability.windows):
        how = "write `inputs: []` for its user, or state the input if that is meant"
        yield "when", f"goes off by itself, on a player drawn by lot; {how}"
    if ability.team is not None and ability.immediate:
        yield "team", "is immediate, so each member's ballot takes effect by itself"
    if ability.team is not None and ability.uses is not None:
        yield "uses", "counts its `uses` for each member, and not for the team"
    if (ability.timing == "standing") != (ability.stage == DEATH):
        yield "timing", "is never carried out: `timing: standing` and `stage: death` go together"
    if ability.repeatable and not ability.immediate:
        yield "repeatable", "is collected, so it cannot be repeated; add `timing: immediate`"
    if ability.on_timeout == "lot" and (ability.team is not None or ability.windows == ("day",)):
        yield "on_timeout", "draws no lot at the deadline, as a team's or a day's never does"
    for wanted in ability.inputs:
        yield from (("inputs", problem) for problem in _input_slips(wanted))


def _input_slips(wanted: Input) -> Iterator[str]:
    if wanted.self_uses and fold(wanted.seats or "notself") == "notself":
        yield "has `self_uses`, but never offers its user; write `seats: anyone`"
    if wanted.among == "undealt" and wanted.roles is None:
        yield "chooses among the undealt cards, which takes `roles`"


def _clashes(survey: Survey, path: Path, ability: Ability) -> Iterator[tuple[str, str]]:
    charter, holders = survey.charter, survey.holders(path)
    groups = {group: None for role in holders for group in survey.groups[role]}
    shared = [(group, a) for group in groups for a in charter.groups[group].abilities]
    for group, other in shared if path[0] == "roles" else ():
        if other.name == ability.name:
            yield "name", f"is hidden by the ability of that name in the group {group!r}; rename it"
    attacks = any(isinstance(effect, Attack) for effect in ability.effects)
    if path[:1] + path[2:-1] == ("groups", "abilities") and attacks and ability.team is None:
        yield "team", f"is used by each member separately; for one shared use add `team: {path[1]}`"
    for place in survey.course.written:
        together = set(place.windows) & set(ability.windows)
        if together and ability.name in _PROMPTS.get(type(place.step), ()):
            yield "name", f"has the name of a prompt of {place.label}; rename it"
    if ability.slot is not None and holders:
        own = [a for role in holders for a in charter.roles[role].abilities]
        given = [a for _, a in survey.abilities] if survey.is_portable(path) else survey.portable
        others = [a for a in (*own, *(a for _, a in shared), *given) if a is not ability]
        yield from (("slot", problem) for problem in _slot_slips(survey, ability, others))


def _slot_slips(survey: Survey, ability: Ability, others: list[Ability]) -> Iterator[str]:
    mates = [other for other in others if other.slot == ability.slot]
    if not mates and ability.team is None:
        problem = f"shares the slot {ability.slot!r} with nothing, so it comes on top of the rest"
        namesake = next(
            (other for other in others if fold(other.name) == fold(str(ability.slot))), None
        )
        if namesake is None:
            yield problem + advice(str(ability.slot), filter(None, (a.slot for a in others)))
        elif namesake.slot is None:
            yield f"{problem}; a slot is not an ability's name, so give {namesake.name!r} it too"
        else:
            yield f"{problem}; the slot of {namesake.name!r} is {namesake.slot!r}"
    team = next((mate for mate in mates if mate.team is not None), None)
    if team and ability.team is None and not _special(ability):
        peers = (
            v for _, v, _ in survey.everything if isinstance(v, Ability) and v.slot == team.slot
        )
        needed = [tags for tags in map(_special, peers) if tags]
        common = sorted(set.intersection(*needed)) if needed else []
        how = f"; add the effect {common[0]!r} to take its place" if common else ""
        yield f"binds only its user, so the team can still use {team.name!r} as well{how}"


def _special(ability: Ability) -> set[str]:
    effects: tuple[Effect, ...] = ability.effects
    return {effect.tag for effect in effects if owner(type(effect))}
