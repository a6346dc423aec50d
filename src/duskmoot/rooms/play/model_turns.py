"""When a language model's seat has its turn. The model itself is asked by `rooms/model_seats.py`.

A turn is leased in the change that makes it due, so only the node that commits that change takes
it. A lease that lapses is handed out once more, and then the reasoning bot moves.
"""

from collections.abc import Iterator
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from duskmoot.agents.models import schedule
from duskmoot.agents.models.schedule import Progress, Question
from duskmoot.engine.messages.channels import WHISPERS
from duskmoot.rooms.model.config import SECOND
from duskmoot.rooms.model.documents import Member, ModelSeat
from duskmoot.rooms.model.room import Room
from duskmoot.rooms.play import playing

TO_READ = 3 * SECOND
"""The least time between a seat's turns in one step, and before it yields the floor."""
STAGGER = 5 * SECOND
"""Between the first words of one model and the next, so that each hears those before it."""
MARGIN = SECOND
"""A lease ends so long before its step does."""
MOST_LAPSES = 2
_MODEL = attrgetter("model")


class Lease(Struct, frozen=True):
    revision: int
    """That of the change which gave it."""
    until: int
    spoken_to: bool = False


class SeatTurns(Struct, frozen=True, omit_defaults=True):
    """All but `progress` is of the step that `progress` is at."""

    rewinds: int = 0
    progress: Progress = Progress()
    lease: Lease | None = None
    lapses: int = 0
    ended_at: int | None = None
    """When its last turn did."""
    spoken_to: bool = False
    """A person has since written where it can answer."""
    given_up: bool = False
    """The reasoning bot has the seat."""


def models(room: Room) -> Iterator[tuple[int, Member, ModelSeat]]:
    """Those of a running game."""
    for member in filter(_MODEL, room.members):
        if member.model and member.seat is not None and room.stage == "playing":
            yield member.seat, member, member.model


def of_seat(room: Room, seat: int) -> SeatTurns:
    kept, rewinds = room.get(f"model-turns-{seat}", SeatTurns), room.meta.rewinds
    kept = kept if kept and kept.rewinds == rewinds else SeatTurns(rewinds)
    progress = kept.progress.at(room.game)
    return kept if progress is kept.progress else SeatTurns(rewinds, progress)


def keep(room: Room, seat: int, turns: SeatTurns) -> None:
    room.put(f"model-turns-{seat}", turns)


def given_up(room: Room) -> frozenset[int]:
    return frozenset(seat for seat, _, _ in models(room) if of_seat(room, seat).given_up)


def give_up(room: Room, seat: int) -> None:
    keep(room, seat, replace(of_seat(room, seat), lease=None, given_up=True))
    room.played = True


def give_up_the_awaited(room: Room) -> bool:
    """A step is about to close. Says whether the bots have gained a seat by that."""
    late = [seat for seat, _, _ in models(room) if playing.is_awaited(room, seat)]
    for seat in late:
        give_up(room, seat)
    return bool(late)


def question_for(room: Room, seat: int) -> Question | None:
    member, turns = room.players[seat], of_seat(room, seat)
    if member.model is None or turns.given_up:
        return None
    rounds = 0 if member.muted else member.model.rounds
    spoken_to = turns.lease.spoken_to if turns.lease else turns.spoken_to
    answers = spoken_to and turns.progress.turns <= rounds
    question = schedule.next_question(room.game, seat, turns.progress, rounds, spoken_to=answers)
    if question is None or not member.muted:
        return question
    return replace(question, channels=()) if question.prompts else None


def next_wake(room: Room) -> int | None:
    if room.timing.paused_at is not None:
        return None
    times = (_due_at(room, seat, model) for seat, _, model in models(room))
    return min((at for at in times if at is not None), default=None)


def wake(room: Room) -> None:
    """Take back the leases that have lapsed, and yield the floor for a model that is done."""
    for seat, _, model in list(models(room)):
        due_at = _due_at(room, seat, model) if room.stage == "playing" else None
        if due_at is None or due_at > room.now or room.timing.paused_at is not None:
            continue
        turns = of_seat(room, seat)
        if turns.lease and (turns.lapses + 1 >= MOST_LAPSES or _lease_end(room, model) <= room.now):
            give_up(room, seat)
        elif turns.lease:
            keep(room, seat, replace(turns, lease=None, lapses=turns.lapses + 1))
        elif not question_for(room, seat) and (command := schedule.formality(room.game, seat)):
            playing.apply(room, command)


def hand_out(room: Room) -> None:
    """After any change: lease the turns that are due."""
    for seat, _, model in models(room):
        turns = of_seat(room, seat)
        if not turns.spoken_to and _is_spoken_to(room, seat):
            keep(room, seat, turns := replace(turns, spoken_to=True))
        if turns.lease or room.timing.paused_at is not None or not question_for(room, seat):
            continue
        if (_due_at(room, seat, model) or 0) <= room.now:
            lease = Lease(room.draft.revision, _lease_end(room, model), turns.spoken_to)
            keep(room, seat, replace(turns, lease=lease, spoken_to=False))


def _is_spoken_to(room: Room, seat: int) -> bool:
    people = {member.id for member in room.members if not member.bot}
    written = {post.channel for post in room.draft.posts if post.member in people} - {WHISPERS}
    return bool(written) and any(
        c.can_write and c.name in written for c in room.view(seat).channels
    )


def _lease_end(room: Room, model: ModelSeat) -> int:
    step_time, enough = room.timing.current, room.now + model.turn_seconds * SECOND
    if step_time is None or room.meta.by_hand:
        return enough
    return min(enough, step_time.ends_at - MARGIN)


def _due_at(room: Room, seat: int, model: ModelSeat) -> int | None:
    turns, step_time, game = of_seat(room, seat), room.timing.current, room.game
    if turns.given_up or step_time is None:
        return None
    if turns.lease:
        return turns.lease.until
    question = question_for(room, seat)
    if question is None and schedule.formality(game, seat) is None:
        return None
    pause = TO_READ
    if question and schedule.is_debate(game):
        # The talk is spread over the debate, unless nobody is left to wait for.
        usual = step_time.length // (model.rounds + 2)
        if turns.ended_at is None and question.is_round:
            before = [
                other for other, _, _ in models(room) if other < seat and other in game.living
            ]
            began = step_time.ends_at - step_time.length
            return began + len(before) * min(STAGGER, usual // len(game.living))
        pause = usual // 4 if turns.spoken_to else usual
        pause = min(pause, TO_READ) if _people_are_done(room) else pause
    elif question is None and game.phase.kind == "night":
        pause = 0
    return room.revised_at if turns.ended_at is None else turns.ended_at + pause


def _people_are_done(room: Room) -> bool:
    """Whether every person who is still in the game has voted."""
    game = room.game
    for seat in game.living:
        ballots = [prompt for prompt in game.prompts(seat) if prompt.kind == "ballot"]
        if not room.players[seat].bot and not (ballots and ballots[0].answered):
            return False
    return True
