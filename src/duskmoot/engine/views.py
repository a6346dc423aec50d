"""What one viewer may know of the present, put together from that knowledge alone."""

from msgspec import Struct

from duskmoot.engine.chance import seed_hash
from duskmoot.engine.channels import PUBLIC, Channel
from duskmoot.engine.day import Vote
from duskmoot.engine.history import Viewer
from duskmoot.engine.knowledge import merged, true_identity
from duskmoot.engine.offers import abilities_of, prompts_in, uses_left
from duskmoot.engine.phases import Phase
from duskmoot.engine.prompts import Prompt
from duskmoot.engine.state import UNKNOWN, Identity, Mark, Poll, Result, Seat
from duskmoot.engine.steps import Wait
from duskmoot.engine.table import Table
from duskmoot.engine.text import SeatName, Text


class StepView(Struct, frozen=True):
    number: int
    """What a command names as its `step`."""
    name: str
    title: Text
    seconds: int
    speaker: int | None


class SeatView(Struct, frozen=True):
    id: int
    alive: bool
    identity: Identity
    groups: tuple[str, ...]
    badges: tuple[Text, ...]


class PollView(Struct, frozen=True):
    name: str
    group: str | None
    secret: bool
    votes: dict[int, tuple[int, ...]]
    needed: int | None


class View(Struct, frozen=True):
    seat: int | None
    phase: Phase
    step: StepView | None
    """`None` once the game is over."""
    seats: tuple[SeatView, ...]
    """In the order in which the players sit."""
    prompts: tuple[Prompt, ...]
    polls: tuple[PollView, ...]
    channels: tuple[Channel, ...]
    uses: dict[str, int]
    """What is left of the viewer's limited abilities."""
    cast: tuple[str, ...]
    cast_is_secret: bool
    """`cast` lists what may be in play, not what was dealt."""
    notices: tuple[Text, ...]
    seed_hash: str
    seed: str | None
    result: Result | None


def build_view(table: Table, wait: Wait | None, viewer: Viewer) -> View:
    state = table.state
    me = table.seats[viewer] if isinstance(viewer, int) else None
    open_book = viewer == "all" or state.result is not None
    eyes = _Eyes(table, me, open_book)
    return View(
        seat=me.id if me else None,
        phase=state.phase,
        step=_step(table, wait) if wait else None,
        seats=tuple(eyes.seat(table.seats[seat]) for seat in table.flow.circle(table)),
        prompts=tuple(prompts_in(table, wait, me)) if me and wait else (),
        polls=tuple(seen for poll in state.polls.values() if (seen := eyes.poll(poll, wait))),
        channels=tuple(channels_of(table, wait, me)),
        uses=_uses(table, me) if me else {},
        cast=state.cast,
        cast_is_secret=state.cast_is_secret,
        notices=tuple(table.flow.notices(table, me)),
        seed_hash=seed_hash(state.seed),
        seed=state.seed if state.result else None,
        result=state.result,
    )


def channels_of(table: Table, wait: Wait | None, seat: Seat | None) -> list[Channel]:
    if seat is None:
        return [Channel(PUBLIC, can_write=False)]
    if wait is None:
        return [Channel(PUBLIC, can_write=True)]
    public = Channel(PUBLIC, table.flow.may_speak(table, seat, wait))
    return [public, *table.flow.channels(table, seat)]


def _step(table: Table, wait: Wait) -> StepView:
    title, seconds = wait.title(table), wait.seconds(table)
    return StepView(table.state.step, wait.tag, title, seconds, wait.speaker())


def _uses(table: Table, seat: Seat) -> dict[str, int]:
    left = {ability.name: uses_left(seat, ability) for ability in abilities_of(table, seat)}
    return {name: count for name, count in left.items() if count is not None}


class _Eyes:
    """What one viewer can make out. `me` is `None` for those who have no seat."""

    def __init__(self, table: Table, me: Seat | None, open_book: bool) -> None:
        self._table = table
        self._me = me
        self._open_book = open_book
        self._sees_all = open_book or (me is not None and me.sees_all)
        self._groups = {g: table.members(g) for g in me.groups} if me else {}
        self._groups = {g: seats for g, seats in self._groups.items() if me and me.id in seats}

    def seat(self, seat: Seat) -> SeatView:
        table = self._table
        marks = [mark for mark in seat.marks if mark.starts <= table.state.tick]
        badges = [_badge(mark) for mark in marks if self._sees_mark(seat, mark)]
        return SeatView(
            seat.id,
            seat.alive or seat.id in table.state.unannounced,
            self._identity(seat),
            tuple(g for g in table.charter.groups if self._sees_member(seat, g)),
            (*badges, *table.flow.badges(table, self._me, seat)),
        )

    def poll(self, poll: Poll, wait: Wait | None) -> PollView | None:
        votes = poll.votes
        if poll.group is not None and poll.group not in self._groups:
            sealed = self._table.charter.groups[poll.group].sealed
            if not self._open_book and (sealed or not self._sees_all):
                return None
        if poll.secret and not self._sees_all:
            votes = {v: ballot for v, ballot in votes.items() if self._me and v == self._me.id}
        needed = wait.needed(self._table) if isinstance(wait, Vote) and not poll.group else None
        return PollView(poll.name, poll.group, poll.secret, dict(votes), needed)

    def _identity(self, seat: Seat) -> Identity:
        if self._sees_all:
            return true_identity(seat)
        return merged(seat.shown, self._me.knows.get(seat.id, UNKNOWN)) if self._me else seat.shown

    def _sees_member(self, seat: Seat, group: str) -> bool:
        return group in seat.groups if self._sees_all else seat.id in self._groups.get(group, ())

    def _sees_mark(self, seat: Seat, mark: Mark) -> bool:
        me = self._me.id if self._me else None
        match mark.trait.seen_by:
            case "all":
                return seat.alive
            case "holder" if me == seat.id:
                return True
            case "giver" if me is not None and me == mark.giver:
                return True
        return self._sees_all and mark.role is None


def _badge(mark: Mark) -> Text:
    other = "none" if mark.other is None else SeatName(mark.other)
    return Text(f"mark-{mark.trait.label}", {"charges": mark.charges or 0, "other": other})
