"""Lists that are read before any step fills them, or filled and never read."""

from collections.abc import Iterator

from duskmoot.definitions.analysis.course import BY_THE_WAY, LATE, TIED, Place
from duskmoot.definitions.analysis.survey import Finding, Survey, advice
from duskmoot.definitions.faults import Path
from duskmoot.engine.procedure.day import Eliminate
from duskmoot.engine.procedure.polls import PollStep
from duskmoot.engine.procedure.sequence import Apply
from duskmoot.engine.procedure.speeches import Speeches


def loose_lists(survey: Survey) -> Iterator[Finding]:
    places = [place for phase in survey.course.places.values() for place in phase]
    filled = {name for place in places for name in place.leaves}
    grave = not any(place.opaque for place in places)
    elsewhere = [
        (path, name)
        for path, condition in survey.conditions
        if path[0] != "phases"
        for name in survey.terms.named(condition, "chosen")
    ]
    for path, name in elsewhere:
        if name not in filled:
            message = f"no step fills the list {name!r}{advice(name, filled)}"
            yield Finding(path, message, grave, ("filled", name))
    for phase in survey.course.places.values():
        for path, name, problem in _unfilled(survey, phase, filled):
            yield Finding(path, problem, grave, ("filled", name))
        yield from _unread(survey, phase, {name for _, name in elsewhere})
    yield from _outlived(survey)
    yield from _emptied(survey)


def reads(survey: Survey, place: Place) -> Iterator[tuple[Path, str]]:
    if isinstance(place.step, Eliminate):
        yield (*place.path, "from"), place.step.source
    for path, condition in place.conditions:
        yield from ((path, name) for name in survey.terms.named(condition, "chosen"))


def _unfilled(
    survey: Survey, phase: list[Place], anywhere: set[str]
) -> Iterator[tuple[Path, str, str]]:
    earlier: set[str] = set()
    for place in phase:
        own = {name for field, name in place.fills.items() if field != "name"}
        for path, name in reads(survey, place):
            if name in earlier | own or (name == TIED and "tie" in path):
                continue
            if name in anywhere:
                hint = "; a list is empty until its step, and again when the phase ends"
            else:
                hint = advice(name, earlier, otherwise="; put a poll of that `name` before it")
            yield path, name, f"no earlier step of the {path[1]} fills the list {name!r}{hint}"
        earlier |= place.leaves


def _outlived(survey: Survey) -> Iterator[Finding]:
    """An election's list, taken for an office by a step that opens on later days too."""
    visits = survey.course.visits
    elections = {
        step.name
        for step in (visit.place.step for visit in visits)
        if isinstance(step, PollStep) and step.intent != "harm"
    }
    late = [visit for visit in visits if (visit.at.number or 0) >= LATE]
    daily = {name for visit in late if visit.sure for name in visit.place.leaves}
    for place, at, sure in late:
        if not isinstance(place.step, PollStep | Speeches):
            continue
        for path, name in reads(survey, place):
            # One that is held only now and then cannot name who leads every day.
            seldom = sure and name not in daily and path[-1] in ("of", "led_by")
            unheld = name in elections and (seldom or name not in (at.lists or ()))
            if unheld and path[-1] not in ("if", "speakers"):
                message = (
                    f"the list {name!r} is emptied when its phase ends, and {place.label} opens "
                    f"later too; `grant` an `office` to `chosen:{name}`, and ask for its `mark:`"
                )
                yield Finding(path, message)


def _emptied(survey: Survey) -> Iterator[Finding]:
    """A list whose players an earlier step has already voted out."""
    for run in survey.course.runs.values():
        gone: set[str] = set()
        for place, _, sure in run:
            gone -= place.leaves
            if not isinstance(place.step, Eliminate):
                continue
            if (name := place.step.source) in gone:
                message = f"{place.label} finds nobody: those on the list {name!r} are out already"
                yield Finding(place.path, f"{message}; remove it, or put a poll before it")
            elif sure:
                gone.add(name)


def _unread(survey: Survey, phase: list[Place], read_elsewhere: set[str]) -> Iterator[Finding]:
    for at, place in enumerate(phase):
        for field, name in place.fills.items():
            path, readers = (
                (*place.path, field),
                list(_readers(survey, place, name, phase[at + 1 :])),
            )
            if name in BY_THE_WAY.values():
                message = f"the engine fills the list {name!r} itself; choose another name"
                yield Finding(path, message, grave=True)
            elif not readers and field != "step_down" and name not in read_elsewhere:
                message = (
                    f"nothing uses the list {name!r} that {place.label} fills; follow it with "
                    f"{{step: eliminate, from: {name}}}, or ask for `chosen:{name}`"
                )
                yield Finding(path, message, topic=("read", name))
            elif isinstance(place.step, PollStep):
                meant = _meaning(readers)
                if {meant, place.step.intent} == {"harm", "help"}:
                    message = f"{place.label} is used to {meant}, so give it `intent: {meant}`"
                    yield Finding((*place.path, "intent"), message)


def _readers(survey: Survey, place: Place, name: str, later: list[Place]) -> Iterator[Place]:
    for other in later:
        if any(read == name for _, read in reads(survey, other)):
            yield other
        anew = other.fills.get("name") == name and other.parent in (None, place.parent)
        if anew and other.step.only is None:
            return


def _meaning(readers: list[Place]) -> str | None:
    """What becomes of those on a list, where all that reads it agrees."""
    meanings: set[str] = set()
    for step in (reader.step for reader in readers):
        if isinstance(step, Eliminate):
            meanings.add("harm")
        elif isinstance(step, Apply) and step.to.startswith("chosen:"):
            meanings.update(
                effect.purpose() if effect.to is None else "" for effect in step.effects
            )
    return meanings.pop() if len(meanings) == 1 else None
