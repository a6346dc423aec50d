"""Steps that never open, or whose fields do nothing."""

from collections.abc import Iterator

from duskmoot.abilities.delay import Delay
from duskmoot.definitions.analysis.course import Place, stages_of
from duskmoot.definitions.analysis.survey import Finding, Survey, advice
from duskmoot.definitions.analysis.terms import Situation, Terms
from duskmoot.engine.base.spelling import unknown
from duskmoot.engine.procedure.actions import Actions, Talk
from duskmoot.engine.procedure.motions import Motion
from duskmoot.engine.procedure.night import FallDue, Resolve
from duskmoot.engine.procedure.polls import PollStep
from duskmoot.engine.procedure.sequence import Apply, Dawn, Steps
from duskmoot.engine.procedure.speeches import Speeches
from duskmoot.engine.procedure.ties import ByCastingVote, ByLot, ByMotion, ToAll, ToNobody
from duskmoot.engine.procedure.timed import TimedStep

_USUAL_WINDOWS = ("night", "day", "dusk", "dawn")
_ALWAYS_SETTLE = (ByLot, ByMotion, ToAll, ToNobody)

Slip = tuple[str, str]
"""A field, and what is wrong with it."""


def idle_steps(survey: Survey) -> Iterator[Finding]:
    situations: dict[object, list[Situation]] = {}
    for visit in survey.course.visits:
        situations.setdefault(visit.place.path, []).append(visit.at)
    for place in survey.course.written:
        if place.path in situations:
            yield from _nobody_meets(survey, place, situations[place.path])
        elif place.parent is None or place.parent in situations:
            message = (
                f"{place.label} can never open: `{place.step.only}` holds in no {place.path[1]}"
            )
            yield Finding((*place.path, "if"), message + why_never(survey, str(place.step.only)))
        for field, problem in _slips(survey, place):
            yield Finding((*place.path, field), f"{place.label} {problem}")
        yield from _unknown_names(survey, place)
    death = survey.charter.death
    if death.last_words_seconds is not None and death.last_words is None:
        message = "nobody has last words; say who does, as in `last_words: died:vote`"
        yield Finding(("death", "last_words_seconds"), message)


def why_never(survey: Survey, condition: str) -> str:
    """The likely reason that a condition cannot hold, as the end of a message."""
    tests = set(survey.terms.named(condition, "test"))
    if "doomed" in tests:
        return (
            "; nobody is `doomed` until attacks are resolved, so ask for `attacked`, "
            "in a step of the night that comes between `actions` and `resolve`"
        )
    if "attacked" in tests:
        return (
            "; somebody is `attacked` only in a step that comes after the team's `actions` and "
            "before `resolve`, such as {step: actions, window: witch}"
        )
    if tests & {"dead", "diedlastphase"} or survey.terms.named(condition, "died"):
        if "count" in condition.lower():
            return "; `count` counts the living, and `total` the dead as well"
        return "; it is asked only of the living"
    if "killer" in tests:
        return "; only the dead have a `killer`"
    if "self" in tests:
        return "; it is asked of each player, who is always `self`"
    if Terms(survey.rules).truth(condition, Situation()) is None and (
        survey.terms.truth(condition, Situation()) is False
    ):
        return f"; at most {survey.terms.most_players} play"
    return ""


def _nobody_meets(survey: Survey, place: Place, situations: list[Situation]) -> Iterator[Finding]:
    for field, condition in place.selections:
        # Whether a list is filled in time is asked elsewhere.
        asked = {at.of_each_living()._replace(lists=None) for at in situations}
        if field == "candidates":
            asked = {at._replace(own=None) for at in asked}
        if all(survey.terms.truth(condition, at) is False for at in asked):
            message = f"{place.label} has nobody for `{field}`: `{condition}` cannot hold"
            yield Finding((*place.path, field), message + why_never(survey, condition))


def _unknown_names(survey: Survey, place: Place) -> Iterator[Finding]:
    step, stages = place.step, survey.charter.stages
    for window in place.windows:
        if window not in survey.rules.windows and window not in _USUAL_WINDOWS:
            if isinstance(step, Actions) and step.title:
                continue  # It is held for its own sake, as a meeting is.
            message = f"{place.label} opens {window!r}, which is no ability's `when`"
            path = (*place.path, "window" if isinstance(step, TimedStep) else "name")
            yield Finding(path, message + advice(window, {*survey.rules.windows, *_USUAL_WINDOWS}))
    if isinstance(step, FallDue):
        awaited = {delay.until for _, delay, _ in survey.everything if isinstance(delay, Delay)}
        if step.until not in awaited:
            message = f"{place.label} carries out nothing: no `delay` is `until` {step.until!r}"
            message += advice(step.until, awaited)
            yield Finding((*place.path, "until"), message, topic=("until", step.until))
    if isinstance(step, Resolve):
        for field, stage in (("first", step.first), ("last", step.last)):
            if stage is not None and stage not in stages:
                message = unknown("stage", stage, stages, listed=True)
                yield Finding((*place.path, field), message, grave=True)


def _slips(survey: Survey, place: Place) -> Iterator[Slip]:
    step, by_day = place.step, place.path[1] == "day"
    if isinstance(step, TimedStep) and step.seconds and step.minimum > step.seconds:
        yield "minimum", "cannot last its `minimum`, which is above its `seconds`"
    most = survey.terms.most_players
    if isinstance(step, PollStep | Motion) and isinstance(step.needs, int) and step.needs > most:
        yield "needs", f"`needs` {step.needs} votes, but at most {most} play"
    match step:
        case Steps(steps=()) | Apply(effects=()):
            yield "step", "is empty"
        case Dawn() if not by_day:
            yield "step", "tells of the night before, so it belongs in the day"
        case Talk() if not by_day:
            yield "step", "is silent, since nobody may talk freely at night; use `speeches`"
        case Actions() if by_day and "night" in step.window:
            yield "window", "offers the night's abilities by day; give it a `window` of its own"
        case Actions() if by_day and not (step.fixed_time or step.minimum):
            yield (
                "window",
                "can end at once, as nobody is waited for by day; add `fixed_time: true`",
            )
        case Resolve() if not stages_of(survey.rules, step):
            order = ", ".join(survey.charter.stages)
            yield "first", f"resolves nothing, since `first` comes after `last` in {order}"
        case Speeches() if step.shuffled and (step.opener != "first" or step.led_by):
            yield "shuffled", "is `shuffled`, so neither `opener` nor `led_by` has any effect"
        case PollStep():
            yield from _poll_slips(step)


def _poll_slips(poll: PollStep) -> Iterator[Slip]:
    if poll.picks == "all" and poll.needs is None and poll.closes_at != "majority":
        yield "picks", "chooses everybody who has a single vote; say how many it `needs`"
    if poll.settles_for_most and poll.needs is None and poll.closes_at != "majority":
        yield "settles_for_most", "always settles for the most votes, since it has no `needs`"
    if poll.nobody_stands and poll.abstain is False:
        yield "nobody_stands", "has `nobody_stands`, but nobody may `abstain`"
    if poll.picks == "all" and poll.tie:
        yield "tie", "has no ties to break, since it `picks` all"
    for first, second in zip(poll.tie, poll.tie[1:], strict=False):
        if isinstance(first, _ALWAYS_SETTLE) and first.only is None and first != second:
            yield "tie", f"never comes to {second.tag!r}, since {first.tag!r} settles every tie"
    if poll.ballots == "secret" and any(isinstance(way, ByCastingVote) for way in poll.tie):
        yield "tie", "has secret ballots, one of which a casting vote would show"
