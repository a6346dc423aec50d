"""Whether the course of play gets anywhere: it waits, resolves, lets players die, and ends."""

from collections.abc import Iterator

from duskmoot.abilities.attack import Attack
from duskmoot.definitions.analysis.course import LATE, Visit, stages_of
from duskmoot.definitions.analysis.survey import Finding, Survey
from duskmoot.definitions.faults import Path
from duskmoot.engine.base.text import walk
from duskmoot.engine.mechanics.deaths import AnnounceDeaths, Deaths
from duskmoot.engine.mechanics.wins import CheckWin
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.definitions import DEATH, Ability
from duskmoot.engine.procedure.actions import Actions
from duskmoot.engine.procedure.night import Resolve
from duskmoot.engine.procedure.polls import PollStep
from duskmoot.engine.procedure.sequence import Apply, Dawn
from duskmoot.engine.procedure.timed import TimedStep

_MAX_KINDS = 200
"""Of abilities that are followed through the steps, beginning with the last defined."""


def standstills(survey: Survey) -> Iterator[Finding]:
    course = survey.course
    for kind, places in course.places.items():
        if not any(place.opaque or isinstance(place.step, TimedStep) for place in places):
            message = f"no step of the {kind} takes time, so it is over before anybody can act"
            yield Finding(("phases", kind), message)
    late = [visit for phase, run in course.runs.items() if phase.number >= LATE for visit in run]
    grave = not any(visit.place.opaque for visit in late)
    if not any(map(_waits, late)):
        message = (
            "no step that takes time is sure to open, so days and nights could follow one another "
            "for ever; add `talk` or `actions` with no `if`"
        )
        yield Finding(("phases",), message, grave)
    if not any(map(_checks_wins, late)):
        message = (
            "no step is sure to check the `wins`, so a game might never end; "
            "add `dawn` or `check-win` with no `if`"
        )
        yield Finding(("phases",), message, grave)
    yield from _fates(survey)


def _fates(survey: Survey) -> Iterator[Finding]:
    """Follow what is chosen in each step to where it takes effect."""
    alike: dict[object, tuple[Path, Ability, bool]] = {}
    for path, ability in survey.abilities:
        timing = ability.windows, ability.requires, ability.timing, ability.resolves_in
        alike.setdefault((ability.name, timing, _kills(ability)), (path, ability, _kills(ability)))
    kinds = list(alike.values())[-_MAX_KINDS:]
    for phase, run in survey.course.runs.items():
        dawns = [visit for visit in run if visit.sure and isinstance(visit.place.step, Dawn)]
        for again in dawns[1:]:
            yield Finding(again.place.path, "a second `dawn` announces that nobody died")
        for at, visit in enumerate(run):
            offered = [kind for kind in kinds if _is_offered(survey, kind[1], visit)]
            yield from _unresolved(survey, [kind[:2] for kind in offered], visit, run[at + 1 :])
            applied = isinstance(visit.place.step, Apply) and _kills(visit.place.step)
            if phase.kind == "night" and (applied or any(kills for *_, kills in offered)):
                yield from _untold_deaths(survey, phase, run[at + 1 :])


def _waits(visit: Visit) -> bool:
    place, step = visit.place, visit.place.step
    if isinstance(step, Actions):
        return visit.sure and bool("night" in step.window or step.title)
    usual = (("candidates", "not self"),)
    open_to_all = all(asked in usual or asked[1] == "anyone" for asked in place.selections)
    return visit.sure and isinstance(step, TimedStep) and (open_to_all or _is_the_day(step))


def _is_the_day(step: TimedStep) -> bool:
    return isinstance(step, PollStep) and "day" in step.window and not step.unopposed


def _checks_wins(visit: Visit) -> bool:
    step = visit.place.step
    by_day = isinstance(step, Apply) and visit.at.phase == "day"
    return visit.sure and (by_day or isinstance(step, CheckWin | Dawn))


def _kills(definition: Ability | Apply) -> bool:
    return any(isinstance(value, Attack) for _, value, _ in walk(definition.effects))


def _is_offered(survey: Survey, ability: Ability, visit: Visit) -> bool:
    here = any(window in ability.windows for window in visit.place.windows)
    return here and survey.terms.truth(ability.requires, visit.at._replace(lists=None)) is not False


def _unresolved(
    survey: Survey, offered: list[tuple[Path, Ability]], visit: Visit, later: list[Visit]
) -> Iterator[Finding]:
    place = visit.place
    kept = [(p, a) for p, a in offered if not a.immediate and a.timing != "standing" and a.effects]
    if not kept or not isinstance(place.step, TimedStep):
        return
    collecting = [v for v in (visit, *later) if isinstance(v.place.step, Actions)]
    steps = (v.place.step for v in later if isinstance(v.place.step, Resolve))
    resolved = {stage for step in steps for stage in stages_of(survey.rules, step)}
    for path, ability in kept:
        stage = ability.resolves_in
        if not any(_is_offered(survey, ability, each) for each in collecting):
            message = (
                f"a choice for {ability.name!r} in {place.label} is never carried out, since only "
                "`actions` collects choices; give the ability `timing: immediate`"
            )
            yield Finding((*path, "when"), message, topic=("collected", place.windows))
        elif visit.at.phase == "day":
            continue  # By day, choices are carried out as their step ends.
        elif not resolved:
            message = f"no `resolve` follows {place.label}, so what is chosen there never happens"
            yield Finding(place.path, message, topic=("resolved", visit.at.phase))
        elif stage not in resolved and stage != DEATH:
            message = (
                f"{ability.name!r} never happens, since no `resolve` after {place.label} "
                f"covers its stage {stage!r}"
            )
            yield Finding((*path, "stage"), message, topic=("resolved", stage))


def _untold_deaths(survey: Survey, night: Phase, rest: list[Visit]) -> Iterator[Finding]:
    """Follow a kill of this night to where everybody hears of it."""
    # Where the day has a `dawn` at all, the night's kills wait for that step and no other.
    held = any(isinstance(place.step, Dawn) for place in survey.course.places["day"])
    resolves = [at for at, visit in enumerate(rest) if isinstance(visit.place.step, Resolve)]
    dead = False
    for visit in (*rest[min(resolves, default=0) :], *survey.course.following(night)):
        step, waiting = visit.place.step, held and visit.at.phase == "day"
        if not visit.sure:
            continue
        if isinstance(step, Dawn) or (dead and isinstance(step, AnnounceDeaths)):
            return
        if isinstance(step, Deaths) and not (waiting or dead):
            if not step.quietly:
                return
            dead = True
    fate = "are never announced" if dead else "do not take effect in the morning"
    when = f"night {night.number}" if night.number < LATE else "later nights"
    message = f"the kills of {when} {fate}; begin the day with `dawn`, with no `if` to skip it"
    if not held:
        message = f"the night's kills {fate}; begin the day with `dawn`"
    yield Finding(("phases", "day"), message, grave=True, topic="deaths")
