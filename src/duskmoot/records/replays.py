"""A record as one viewer saw it, step by step. No rule is asked anything here."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from duskmoot.engine.base.text import Text
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.events import Event, Fact
from duskmoot.engine.messages.facts import (
    ClockAdjusted,
    GameEnded,
    Outcome,
    PhaseBegan,
    Voted,
    Withdrew,
)
from duskmoot.engine.messages.history import Feed, Viewer
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.procedure.bulletins import Bulletin, Drafted, Issue
from duskmoot.records.arrows import Arrow, seen_arrows, true_arrows
from duskmoot.records.explanations import Explanation, explain
from duskmoot.records.holders import Holders
from duskmoot.records.purposes import Purposes
from duskmoot.records.record import Record, RecordError, Remark, Sight, Weights

Ballots = dict[int, tuple[int, ...]]


class ReplayLine(Struct, frozen=True):
    fact: str
    text: Text
    audience: tuple[int, ...] | None
    """`None` for everybody. A seat is not shown who else was told."""
    bulletin: Bulletin | None


class ReplayStep(Struct, frozen=True):
    number: int
    """From 0, and the same for every viewer."""
    phase: Phase
    title: Text | None
    """`None` once the game is over."""
    speaker: int | None
    sights: tuple[Sight, ...]
    """What had changed before the viewer's eyes when it opened."""
    lines: tuple[ReplayLine, ...]
    chat: tuple[Remark, ...]
    ballots: Ballots | None
    """The day's vote by voter as this step left it, if anybody voted in it."""
    same_round: bool
    """Its vote went on from the ballots of an earlier step."""
    names: tuple[str, ...] = ()
    """By seat, as this step left them, in a game in which any seat changed its name."""
    weights: Weights | None = None
    """What `ballots` were worth, for the viewer who sees everything."""
    chat_html: tuple[str | None, ...] = ()
    """From a server: for each of `chat` that is Markdown, safe HTML."""


class ReplayPhase(Struct, frozen=True):
    phase: Phase
    arrows: tuple[Arrow, ...]
    explanations: tuple[Explanation, ...]
    """The whole truth, whoever the viewer is."""


class Replay(Struct, frozen=True):
    viewer: Viewer
    steps: tuple[ReplayStep, ...]
    phases: tuple[ReplayPhase, ...]


def replay(record: Record, viewer: Viewer) -> Replay:
    """Steps in which the viewer saw nothing happen are left out, unless they begin a phase."""
    if viewer not in ("all", "public", *range(len(record.names))):
        raise RecordError(f"there is no viewer {viewer!r}")
    holders = Holders.of_record(record)
    steps, phases = _steps(record, viewer, holders), _phases(record, viewer, holders)
    return Replay(viewer, tuple(steps), tuple(phases))


def _steps(record: Record, viewer: Viewer, holders: Holders) -> Iterator[ReplayStep]:
    feed, chat = Feed(viewer), _chat_by_step(record, viewer)
    positions = {id(event): position for position, event in enumerate(record.events)}
    sights: list[Sight] = []
    standing: Ballots = {}
    phase = None
    for number, (start, stop) in enumerate(pairwise(_boundaries(record))):
        recorded = record.scenes[number]
        for sight in recorded.sights:
            if viewer in sight.viewers and sight.polls is not None:
                standing = next((poll.votes for poll in sight.polls if poll.name == DAY_POLL), {})
            elif viewer in sight.viewers:
                sights.append(replace(sight, viewers=()))
        events = feed.extend(record.events[start:stop])
        lines = tuple(
            holders.naming(_line(event, viewer), positions[id(event)])
            for event in events
            if _is_news(event.fact)
        )
        if lines or chat[number] or recorded.phase != phase:
            ballots = _ballots(standing, [e.fact for e in events if e.phase == recorded.phase])
            heading = (number, recorded.phase, recorded.title, recorded.speaker)
            seen = (tuple(sights), lines, tuple(chat[number]))
            names = holders.at(stop - 1) if holders.changes else ()
            weights = recorded.weights if ballots and viewer == "all" else None
            yield ReplayStep(*heading, *seen, ballots, bool(standing), names, weights)
            sights, phase = [], recorded.phase


def _boundaries(record: Record) -> Iterator[int]:
    """Where each step's events begin, and where the last one's end.

    What closing a step brings about belongs to that step, up to the start of the next phase.
    """
    yield 0
    for before, recorded in pairwise(record.scenes):
        between = range(before.events, recorded.events)
        turns = (at for at in between if isinstance(record.events[at].fact, PhaseBegan | GameEnded))
        yield next(turns, recorded.events)
    yield len(record.events)


def _is_news(fact: Fact) -> bool:
    return not isinstance(fact, Outcome | ClockAdjusted | PhaseBegan | Drafted)


def _line(event: Event, viewer: Viewer) -> ReplayLine:
    audience = event.audience
    if audience is not None and isinstance(viewer, int):
        audience = (viewer,)
    bulletin = event.fact.bulletin if isinstance(event.fact, Issue) else None
    return ReplayLine(event.fact.tag, event.fact.text(), audience, bulletin)


def _ballots(standing: Ballots, facts: Sequence[Fact]) -> Ballots | None:
    cast: dict[int, tuple[int, ...] | None] = {}
    for fact in facts:
        if isinstance(fact, Voted) and fact.poll == DAY_POLL:
            cast[fact.seat] = fact.targets
        elif isinstance(fact, Withdrew) and fact.ability == DAY_POLL:
            cast[fact.seat] = None
    if not cast:
        return None
    return {voter: ballot for voter, ballot in (standing | cast).items() if ballot is not None}


def _chat_by_step(record: Record, viewer: Viewer) -> dict[int, list[Remark]]:
    openings = [recorded.moves for recorded in record.scenes]
    chat: dict[int, list[Remark]] = defaultdict(list)
    for remark in record.chat:
        if viewer == "all" or remark.readers is None or viewer in remark.readers:
            chat[max(0, bisect_right(openings, remark.moves) - 1)].append(remark)
    return chat


def _phases(record: Record, viewer: Viewer, holders: Holders) -> Iterator[ReplayPhase]:
    purposes = Purposes(record.charter)
    found = holders.explained(explain(record.events, record.charter))
    explained = {told.phase: told.explanations for told in found}
    facts: dict[Phase, list[Fact]] = {phase: [] for phase in record.phases}
    for event in record.events:
        if viewer == "all" or event.audience is None or viewer in event.audience:
            facts.get(event.phase, []).append(event.fact)
    draw = true_arrows if viewer == "all" else seen_arrows
    for phase, seen in facts.items():
        yield ReplayPhase(phase, tuple(draw(seen, purposes)), explained.get(phase, ()))
