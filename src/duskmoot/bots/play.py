"""Giving bots their turns, in a hosted game or in a whole game with no clock."""

from collections.abc import Container, Generator, Iterator, Sequence
from functools import partial
from hashlib import shake_128
from itertools import cycle, islice, takewhile
from typing import TypeGuard, cast

from duskmoot.bots.random_bot import RandomBot
from duskmoot.bots.viewpoint import Bot, Talker, Viewpoint
from duskmoot.engine.base.errors import RunawayError
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.statements import Declared
from duskmoot.engine.messages.commands import Command, Deadline, Declare
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.facts import Voted
from duskmoot.engine.messages.prompts import is_routine
from duskmoot.engine.model.state import Result, State
from duskmoot.engine.procedure.candidacy import STAND
from duskmoot.engine.procedure.polls import POLL_INTENTS

MAX_ROUNDS = 100_000
MAX_ROUNDS_IN_A_TURN = 1_000

Seats = Sequence[tuple[Bot, Viewpoint]]
_Talkers = dict[int, tuple[Talker, Viewpoint]]


def moves(game: Game, bots: Sequence[Bot]) -> Iterator[Command]:
    """The commands of a game between bots, one for each seat. Apply each before taking the next.

    A step's deadline comes once no bot has anything left to do.
    """
    seats = [(bot, Viewpoint(game, seat)) for seat, bot in enumerate(bots)]
    return _rounds(game, seats, MAX_ROUNDS, keeps_time=True)


def turns(game: Game, seats: Seats, *, last_call: bool = False) -> Iterator[Command]:
    """The commands of some bots, until all are content to wait. Apply each before the next.

    It may be broken off after any command and begun again. At the `last_call` the step's time is
    up, so they no longer wait for people.
    """
    return _rounds(game, seats, MAX_ROUNDS_IN_A_TURN, keeps_time=False, patient=not last_call)


def _rounds(
    game: Game, seats: Seats, most: int, *, keeps_time: bool, patient: bool = True
) -> Iterator[Command]:
    reconsidering = any(bot.reconsiders for bot, _ in seats)
    talks = reconsidering and any(_is_talker(bot) for bot, _ in seats)
    state, seated = game.state, -1
    order, talkers = seats, _Talkers()
    for _ in range(most):
        if state.result is not None:
            return
        step = state.step
        if talks and seated != state.tick:
            seated, order = state.tick, _in_todays_order(game, seats)
            present = order if state.phase.kind == "day" else ()
            talkers = {view.seat: (bot, view) for bot, view in present if _is_talker(bot)}
        if reconsidering:
            settled = yield from _discussion(game, order, talkers, most, patient=patient)
        else:
            settled = yield from _round(game, order, patient=patient)
        if settled:
            if not keeps_time:
                return
            yield Deadline(step=step)
    raise RunawayError(f"the bots were still playing after {most} rounds")


def _round(game: Game, seats: Seats, *, patient: bool) -> Generator[Command, None, bool]:
    """Each of some bots that never reconsider is asked once. Returns whether all are content."""
    state, step, settled = game.state, game.state.step, True
    for bot, viewpoint in seats:
        command = bot.move(viewpoint)
        if command is None or (patient and _cuts_people_short(game, viewpoint.people, command)):
            continue
        prompts, known = game.prompts(viewpoint.seat), len(game.events)
        yield command
        if _has_moved_on(state, step):
            return False
        settled = settled and is_routine(prompts, len(game.events) - known)
    return settled


def _discussion(
    game: Game, seats: Seats, talkers: _Talkers, most: int, *, patient: bool
) -> Generator[Command, None, bool]:
    """News comes first. Then the bots are asked in a circle, each when it has heard something."""
    state, step, events, speaker = game.state, game.state.step, game.events, _speaker(game)
    known = len(events)
    yield from _debate(game, talkers, list(game.living) if speaker is None else [speaker])
    if speaker is not None:
        seats = _on_a_turn(seats, speaker, news=len(events) > known)
    opens = patient and speaker is None and talkers and seats[0][1].people
    yield from _opening_round(game, talkers) if opens else ()
    prompted = _to_be_asked(game, seats)
    due = set(prompted)
    for bot, viewpoint in islice(cycle(seats), most * len(seats)):
        if not due:
            break
        if (seat := viewpoint.seat) not in due:
            continue
        while isinstance(command := bot.move(viewpoint), Declare):
            yield command
            yield from _debate(game, talkers, _hearers(game, command))
            due |= prompted
        due.discard(seat)
        if command is None:
            continue
        if viewpoint.people and patient and _cuts_people_short(game, viewpoint.people, command):
            continue
        prompts, known = game.prompts(seat), len(events)
        yield command
        if _has_moved_on(state, step):
            return False
        if not is_routine(prompts, len(events) - known):
            prompted = _to_be_asked(game, seats)
            due = set(prompted)
        else:
            told = events[-1].audience
            due |= prompted if told is None else prompted.intersection(told) - {seat}
            # A ballot's target gets a word in before the next one, which may be the last.
            yield from _debate(game, talkers, _voted_against(events[-1]))
    if due:
        raise RunawayError(f"the bots were still playing after {most} rounds")
    return True


def _to_be_asked(game: Game, seats: Seats) -> set[int]:
    """By day any of the living may have something to say."""
    asked = game.expected().union(game.living if game.phase.kind == "day" else ())
    return asked.intersection([viewpoint.seat for _, viewpoint in seats])


def _opening_round(game: Game, talkers: _Talkers) -> Iterator[Declare]:
    """Among people, each bot says what it has to say before the first of them votes."""
    for bot, viewpoint in () if _has_voted(game, talkers) else talkers.values():
        if not viewpoint.in_debate() or viewpoint.seat not in game.living:
            continue
        while isinstance(command := cast(Bot, bot).move(viewpoint), Declare):
            yield command
            yield from _debate(game, talkers, _hearers(game, command))


def _voted_against(event: Event) -> list[int]:
    is_open = event.audience is None
    return [*event.fact.targets] if is_open and isinstance(event.fact, Voted) else []


def _has_voted(game: Game, seats: Container[int]) -> bool:
    """Whether one of the seats has cast a ballot against somebody in this phase."""
    today = takewhile(lambda event: event.phase == game.phase, reversed(game.events))
    ballots = (event.fact for event in today if isinstance(event.fact, Voted))
    return any(each.seat in seats and POLL_INTENTS.get(each.poll) == "harm" for each in ballots)


def _speaker(game: Game) -> int | None:
    return game.wait.speaker() if game.wait else None


def _is_talker(bot: object) -> TypeGuard[Talker]:
    # `isinstance` with a protocol takes as long as a move.
    return hasattr(bot, "speak")


def _in_todays_order(game: Game, seats: Seats) -> Seats:
    """Nobody opens every day. A day that is taken up again goes on from its last move."""
    if game.phase.kind == "night":
        return seats
    draws = shake_128(f"{game.state.seed}|turns|{game.state.tick}".encode())
    places = draws.digest(len(game.state.seats))
    order = sorted(seats, key=lambda seat: places[seat[1].seat])
    numbers = [viewpoint.seat for _, viewpoint in order]
    for event in reversed(game.events):
        if event.phase != game.phase:
            break
        last = event.fact
        if event.audience is None and isinstance(last, Voted | Declared) and last.seat in numbers:
            at = numbers.index(last.seat) + isinstance(last, Voted)
            return order[at:] + order[:at]
    return order


def _cuts_people_short(game: Game, people: frozenset[int], command: Command) -> bool:
    """Whether a move would end a step of the day in which some person has yet to vote or stand.

    Secret weights and absences keep a bot from knowing that, so the move is tried on a copy.
    """
    if not people or isinstance(command, Declare) or game.phase.kind != "day":
        return False
    if not any(_has_yet_to_vote(game, seat) for seat in people):
        return False
    trial = game.copy()
    trial.apply(command)
    return trial.step != game.step or _is_settled(trial) != _is_settled(game)


def _has_yet_to_vote(game: Game, seat: int) -> bool:
    """In a free debate, one who has no vote today still has their say."""
    wait = game.wait
    if wait and "day" in wait.windows and (step := game.view("public").step) and step.poll:
        return seat in game.living and seat not in game.state.polls[step.poll].votes
    asked = (prompt for prompt in game.prompts(seat) if not prompt.answered)
    return any(prompt.kind == "ballot" or prompt.ability == STAND for prompt in asked)


def _is_settled(game: Game) -> bool:
    timer = game.timer()
    return timer is None or timer.ready


def _has_moved_on(state: State, step: int) -> bool:
    return state.step != step or state.result is not None


def _on_a_turn(seats: Seats, speaker: int, news: bool) -> Seats:
    """The speaker will yield at once, so the others go first only if there is news."""
    own = [seat for seat in seats if seat[1].seat == speaker]
    others = [seat for seat in seats if seat[1].seat != speaker]
    return others + own if news else own + others


def _debate(game: Game, talkers: _Talkers, waiting: list[int]) -> Iterator[Declare]:
    """It ends, since a seat may make only so many statements in a phase."""
    while waiting and talkers:
        if (seat := waiting.pop(0)) in talkers:
            talker, viewpoint = talkers[seat]
            while (statement := talker.speak(viewpoint)) is not None:
                yield statement
                waiting += [s for s in _hearers(game, statement) if s not in waiting]


def _hearers(game: Game, statement: Declare) -> list[int]:
    """Those who may have an answer: to a claim anybody, and otherwise only its target."""
    if statement.target is not None:
        return [] if statement.statement in ("defend", "innocent") else [statement.target]
    return [statement.seat, *[seat for seat in game.living if seat != statement.seat]]


def play_out(game: Game, bots: Sequence[Bot]) -> Result:
    """The game that `moves` gives. One random bot in every seat answers each step in a batch."""
    if bots and type(bot := bots[0]) is RandomBot and [*bots] == [bot] * len(game.state.seats):
        _play_in_batches(game, bot)
    else:
        for command in moves(game, bots):
            game.apply(command)
    assert game.result is not None
    return game.result


def _play_in_batches(game: Game, bot: RandomBot) -> None:
    state, choose = game.state, partial(bot.choose, game)
    for _ in range(MAX_ROUNDS):
        if state.result is not None:
            return
        if game.answer_all(choose):
            game.apply(Deadline())
    raise RunawayError(f"the bots were still playing after {MAX_ROUNDS} rounds")
