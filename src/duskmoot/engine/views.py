"""What one viewer may know of the present, put together from that knowledge alone."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from duskmoot.engine.base.chance import seed_hash
from duskmoot.engine.base.text import SeatName, Text
from duskmoot.engine.mechanics.ability_prompts import abilities_of, uses_left
from duskmoot.engine.mechanics.knowledge import merged, true_identity
from duskmoot.engine.mechanics.teams import carrier_notices
from duskmoot.engine.messages.channels import PUBLIC, WHISPERS, Channel
from duskmoot.engine.messages.history import Viewer
from duskmoot.engine.messages.phases import Phase
from duskmoot.engine.messages.prompts import Prompt
from duskmoot.engine.model.parts import Muteness, Suffrage
from duskmoot.engine.model.state import UNKNOWN, Identity, Mark, Poll, Result, Seat
from duskmoot.engine.model.steps import Wait
from duskmoot.engine.model.table import Table
from duskmoot.engine.procedure.lineup import Shortlist, next_speakers, shortlist
from duskmoot.engine.procedure.motions import MOTION
from duskmoot.engine.procedure.polls import POLL_INTENTS, Balloting, PollIntent


class StepView(Struct, frozen=True, gc=False):
    number: int
    """What a command names as its `step`."""
    name: str
    title: Text
    seconds: int
    speaker: int | None
    next_speakers: tuple[int, ...] = ()
    shortlist: Shortlist | None = None
    """Those who stand, are nominated or have tied."""
    poll: str | None = None
    """The poll that takes ballots now. The day's others have closed."""


class SeatView(Struct, frozen=True, gc=False):
    id: int
    alive: bool
    identity: Identity
    groups: tuple[str, ...]
    badges: tuple[Text, ...]
    weight: int | float = 1
    """What the seat's ballot counts for, as far as everybody knows."""


class PollView(Struct, frozen=True, gc=False):
    name: str
    group: str | None
    secret: bool
    votes: dict[int, tuple[int, ...]]
    needed: int | None
    intent: PollIntent = "harm"
    """What it means to be named."""
    yes_or_no: bool = False
    """A yes names all the players in question, and a no names nobody."""
    sealed: bool = False
    """It is `secret` only until it closes."""
    weights: dict[int, int | float] = {}
    """By voter, where everybody knows that a ballot does not count once."""
    locked: bool = False
    """A ballot cannot be changed or taken back."""


class View(Struct, frozen=True, gc=False):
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


class _StableParts(NamedTuple):
    """The parts of one viewer's view that no changeable answer bears on."""

    eyes: "_Viewer"
    seats: tuple[SeatView, ...]
    channels: tuple[Channel, ...]
    uses: dict[str, int]


class Views:
    """The views of one moment, and of those after it that differ only in the answers given.

    A ballot makes every viewer look again, so what it leaves alone is kept, and what viewers have
    in common is worked out once.
    """

    def __init__(self, table: Table, wait: Wait | None) -> None:
        self._table = table
        self._wait = wait
        self._seed_hash = seed_hash(table.state.seed)
        public = _Viewer(table, None, open_book=False)
        self._public_seats = [public.seat(seat) for seat in table.seats]
        self._circle = table.flow.circle(table)
        self._outlooks: dict[object, _StableParts] = {}
        self.note_answer()

    def note_answer(self) -> None:
        """An answer has been given, changed or withdrawn, and nothing else has happened."""
        table, wait = self._table, self._wait
        self._step = _step(table, wait) if wait else None
        self._step_notices = wait.notices(table) if wait else []
        self._polls = [_poll(table, wait, poll) for poll in table.state.polls.values()]

    def of_player(self, seat: Seat, prompts: list[Prompt]) -> View:
        return self._view(seat.id, seat, tuple(prompts))

    def of_onlooker(self, sees_all: bool) -> View:
        return self._view("all" if sees_all else "public", None, ())

    def _view(self, viewer: Viewer, me: Seat | None, prompts: tuple[Prompt, ...]) -> View:
        table, state = self._table, self._table.state
        outlook = self._outlooks.get(viewer)
        if outlook is None:
            outlook = self._outlooks[viewer] = self._look(me, viewer == "all")
        return View(
            seat=me.id if me else None,
            phase=state.phase,
            step=self._step,
            seats=outlook.seats,
            prompts=prompts,
            polls=outlook.eyes.polls(self._polls),
            channels=outlook.channels,
            uses=outlook.uses,
            cast=state.cast,
            cast_is_secret=state.cast_is_secret,
            notices=(
                *self._step_notices,
                *table.flow.notices(table, me),
                *(carrier_notices(table, me) if me else ()),
            ),
            seed_hash=self._seed_hash,
            seed=state.seed if state.result else None,
            result=state.result,
        )

    def _look(self, me: Seat | None, sees_all: bool) -> _StableParts:
        table = self._table
        eyes = _Viewer(table, me, open_book=sees_all or table.state.result is not None)
        seats = []
        for number in self._circle:
            seat = table.seats[number]
            seen = eyes.seat(seat) if eyes.may_know_more(seat) else self._public_seats[number]
            if badges := table.flow.badges(table, me, seat):
                seen = replace(seen, badges=(*seen.badges, *badges))
            seats.append(seen)
        channels = tuple(channels_of(table, self._wait, me))
        return _StableParts(eyes, tuple(seats), channels, _uses(table, me) if me else {})


def channels_of(table: Table, wait: Wait | None, seat: Seat | None) -> list[Channel]:
    if seat is None:
        return [Channel(PUBLIC, can_write=False)]
    if wait is None:
        return [Channel(PUBLIC, can_write=True)]
    public = Channel(PUBLIC, table.flow.may_speak(table, seat, wait))
    return [public, *table.flow.channels(table, seat), *_whispers(table, seat)]


def _whispers(table: Table, seat: Seat) -> list[Channel]:
    if table.options.get(WHISPERS, "off") == "off":
        return []
    present = seat.death is None or seat.id in table.state.unannounced
    by_day = table.phase.kind == "day"
    return [Channel(WHISPERS, present and by_day and not table.traits(seat, Muteness))]


def _step(table: Table, wait: Wait) -> StepView:
    title, seconds = wait.title(table), wait.seconds(table)
    return StepView(
        table.state.step,
        wait.label,
        title,
        seconds,
        wait.speaker(),
        next_speakers(table, wait),
        shortlist(table, wait),
        _open_poll(table, wait),
    )


def _open_poll(table: Table, wait: Wait | None) -> str | None:
    if wait is None or not wait.counts_ballots:
        return None
    return next((p.name for p in reversed(table.state.polls.values()) if not p.group), None)


def _poll(table: Table, wait: Wait | None, poll: Poll) -> PollView:
    if poll.group:
        return PollView(poll.name, poll.group, poll.secret, dict(poll.votes), None)
    intent, is_open = POLL_INTENTS.get(poll.name, "harm"), poll.name == _open_poll(table, wait)
    # The office that an election has given did not count in it.
    weighed = table.seats if is_open or intent != "help" else ()
    return PollView(
        poll.name,
        None,
        poll.secret,
        dict(poll.votes),
        wait.needed(table) if wait and is_open else None,
        intent,
        poll.name == MOTION,
        is_open and isinstance(wait, Balloting) and wait.rule.ballots == "sealed",
        {s.id: w for s in weighed if s.id in poll.votes and (w := public_weight(table, s)) != 1},
        poll.locked and is_open,
    )


def public_weight(table: Table, seat: Seat) -> float:
    total: float = 1
    for trait, mark in table.traits(seat, Suffrage):
        if trait.seen_by == "all":
            total = trait.weigh(table, mark, total)
    return total


def _uses(table: Table, seat: Seat) -> dict[str, int]:
    left = {ability.name: uses_left(seat, ability) for ability in abilities_of(table, seat)}
    return {name: count for name, count in left.items() if count is not None}


class _Viewer:
    """What one viewer can make out. `me` is `None` for those who have no seat."""

    def __init__(self, table: Table, me: Seat | None, open_book: bool) -> None:
        self._table = table
        self._me = me
        self._open_book = open_book
        self._sees_all = open_book or (me is not None and me.sees_all)
        self._groups: dict[str, tuple[int, ...]] = {}
        for group in me.groups if me else ():
            if me and me.id in (members := table.fellows(group, me)):
                self._groups[group] = members

    def may_know_more(self, seat: Seat) -> bool:
        """Whether the viewer might see more of a seat than a spectator does."""
        if self._sees_all or self._me is None:
            return self._sees_all
        return seat.id in self._me.knows or bool(seat.marks or (seat.groups and self._groups))

    def seat(self, seat: Seat) -> SeatView:
        table = self._table
        groups: tuple[str, ...] = ()
        if seat.groups:
            groups = tuple([g for g in table.charter.groups if self._sees_member(seat, g)])
        badges: tuple[Text, ...] = ()
        if seat.marks:
            badges = tuple([_badge(mark) for mark in seat.marks if self._sees_mark(seat, mark)])
        alive = seat.death is None or seat.id in table.state.unannounced
        weight = public_weight(table, seat) if badges and alive else 1
        return SeatView(seat.id, alive, self._identity(seat), groups, badges, weight)

    def polls(self, polls: list[PollView]) -> tuple[PollView, ...]:
        seen = []
        for poll in polls:
            if poll.group is None or self._sees_polls_of(poll.group):
                seen.append(self._own_ballot(poll) if poll.secret and not self._sees_all else poll)
        # A team's poll opens at its first ballot, so a blind one would give that away.
        return tuple([poll for poll in seen if poll.votes or not (poll.secret and poll.group)])

    def _sees_polls_of(self, group: str) -> bool:
        if self._open_book or group in self._groups:
            return True
        return self._sees_all and not self._table.charter.groups[group].sealed

    def _own_ballot(self, poll: PollView) -> PollView:
        me = self._me.id if self._me else None
        votes = {voter: ballot for voter, ballot in poll.votes.items() if voter == me}
        weights = {voter: weight for voter, weight in poll.weights.items() if voter == me}
        return replace(poll, votes=votes, weights=weights)

    def _identity(self, seat: Seat) -> Identity:
        if self._sees_all:
            return true_identity(seat)
        return merged(seat.shown, self._me.knows.get(seat.id, UNKNOWN)) if self._me else seat.shown

    def _sees_member(self, seat: Seat, group: str) -> bool:
        return group in seat.groups if self._sees_all else seat.id in self._groups.get(group, ())

    def _sees_mark(self, seat: Seat, mark: Mark) -> bool:
        if mark.starts > self._table.state.tick:
            return False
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
