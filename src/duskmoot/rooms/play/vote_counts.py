"""The public vote count: as it stands, as it closed, and as it stood at a post.

A death strikes ballots from the poll and the night clears it, so the count that decided a day is
kept apart. It stands until the next day opens.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from duskmoot.engine.base.chance import Luck
from duskmoot.engine.base.tagged import decode
from duskmoot.engine.mechanics.ballots import DAY_POLL, DAY_POLLS, last_round, without
from duskmoot.engine.messages import facts
from duskmoot.engine.messages.events import Event, Fact
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.model.table import Table
from duskmoot.engine.views import PollView, public_weight
from duskmoot.protocol.frames import VoteCount
from duskmoot.rooms.chat import channels
from duskmoot.rooms.model.interventions import Intervention
from duskmoot.rooms.model.room import Room
from duskmoot.store.store import Store

NO_COUNT = VoteCount(None, (), ())

_VERDICTS = (facts.Condemned, facts.NobodyCondemned)
_CLOSINGS = (*_VERDICTS, facts.PhaseBegan, facts.GameEnded)


def present(room: Room) -> VoteCount:
    if not room.dealt:
        return NO_COUNT
    polls, names = room.view("public").polls, room.holders.last
    final = None if polls and polls[-1].name not in DAY_POLLS else latest_final(room)
    return final or VoteCount(room.game.phase, polls, room.game.living, names=names)


def latest_final(room: Room) -> VoteCount | None:
    closing = _closing(room.log.events, len(room.log.events))
    return None if closing is None else _final(room, closing)


def open_poll(room: Room) -> PollView | None:
    """The vote's last round and every seat's known weight, safe from the next command."""
    table = Table(room.game.rules, room.game.state, Luck())
    if (poll := last_round(table)) is None:
        return None
    weights = {s.id: w for s in table.seats if s.marks and (w := public_weight(table, s)) != 1}
    return PollView(poll.name, None, poll.secret, dict(poll.votes), None, weights=weights)


def follow(room: Room, before: PollView | None, news: Sequence[Event]) -> None:
    """Keep the final count, if these events of one command have closed the vote."""
    events = room.log.events
    first = len(events) - len(news)
    for position, event in enumerate(news, first):
        if isinstance(event.fact, _CLOSINGS) and _closing(events, position + 1) == position:
            room.put(_document(_day(events, position)), _recount(room, before, first, position))


async def at_post(store: Store, room: Room, post: str | None) -> VoteCount:
    """As it stood at a public post, or with none as it stands."""
    if post is None:
        return present(room)
    row = await channels.find_post(store, channels.post_scopes(room, None)[:1], post)
    body = await store.vote_count(room.code, row.number or 0)
    return NO_COUNT if body is None else as_of(room, decode(body, VoteCount), row.at)


def as_of(room: Room, stored: VoteCount, at: int) -> VoteCount:
    """A count that was stored at this time, with what release 0.1.0 left out of it."""
    if stored.names or stored.phase is None:
        return stored
    log = room.log
    known = sum(log.time_of(event) <= at for event in log.events)
    ends = (p for p, event in enumerate(log.events) if event.phase == stored.phase)
    closing = _closing(log.events, min(known, max(ends, default=0) + 1))
    final = None if closing is None else _final(room, closing)
    if final and closing:
        # The times do not say which came first of a post and a verdict in the same millisecond.
        after = log.time_of(log.events[closing]) < at or len(stored.living) < len(final.living)
        if after or stored.phase != final.phase:
            return final
    return replace(stored, names=room.holders.at(known - 1))


def _document(day: Phase) -> str:
    return f"count-{day.number}"


def _is_dawn(fact: Fact) -> bool:
    return isinstance(fact, facts.PhaseBegan) and fact.phase.kind == "day"


def _day(events: Sequence[Event], closing: int) -> Phase:
    earlier = (events[position] for position in range(closing - 1, -1, -1))
    # What hosts did outlasts a rewind, and so may be of a later phase.
    return next(event.phase for event in earlier if not isinstance(event.fact, Intervention))


def _closing(events: Sequence[Event], end: int) -> int | None:
    """Where the vote of the last day before `end` closed, if it has."""
    closing = None
    for position in range(end - 1, -1, -1):
        fact = events[position].fact
        if _is_dawn(fact) or (isinstance(fact, facts.Voted) and fact.poll in DAY_POLLS):
            return closing
        if isinstance(fact, _CLOSINGS) and events[position].audience is None:
            closing = position
    return None


def _final(room: Room, closing: int) -> VoteCount | None:
    events = room.log.events
    count = room.get(_document(_day(events, closing)), VoteCount)
    if count is None:
        # Release 0.1.0 kept no final count. Its log lacks only ballots that a rule set aside.
        dawn = next(p for p in range(closing - 1, -1, -1) if _is_dawn(events[p].fact))
        count = _recount(room, None, dawn, closing)
    return count if count.polls else None


def _recount(room: Room, poll: PollView | None, start: int, closing: int) -> VoteCount:
    """The count at a closing, from the poll as it stood at an earlier position of the log."""
    events = room.log.events
    votes, secret = (dict(poll.votes), poll.secret) if poll else ({}, False)
    held = poll is not None
    totals = {}
    for event in events[start:closing]:
        match event.fact:
            case facts.Voted(seat, name, targets) if name in DAY_POLLS:
                votes.pop(seat, None)
                votes[seat], secret, held = targets, event.audience is not None, True
            case facts.Withdrew(seat, name) if name in DAY_POLLS:
                votes.pop(seat, None)
            case facts.Died(seat) | facts.Removed(seat):
                votes = without(votes, seat)
            case facts.PhaseBegan():
                votes, secret, held = {}, False, False
            case facts.NewRound():
                votes = {}
            case facts.CountReadOut(seat, total):
                totals[seat] = total
    held |= isinstance(events[closing].fact, _VERDICTS)
    shown = {} if secret else votes
    weights = {seat: w for seat, w in poll.weights.items() if seat in shown} if poll else {}
    name = poll.name if poll else DAY_POLL
    polls = (PollView(name, None, secret, shown, None, weights=weights),) if held else ()
    living = _living(room, closing)
    return VoteCount(_day(events, closing), polls, living, True, totals, room.holders.at(closing))


def _living(room: Room, position: int) -> tuple[int, ...]:
    """Who was known to be in the game just before an event."""
    living = set(room.game.living)
    for event in reversed(room.log.events[position:]):
        match event.fact:
            case facts.Died(seat) | facts.Removed(seat):
                living.add(seat)
            case facts.Returned(seat) | facts.Joined(seat):
                living.discard(seat)
    return tuple(sorted(living))
