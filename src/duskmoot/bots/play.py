"""Giving bots their turns, in a hosted game or in a whole game with no clock."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from duskmoot.bots.viewpoint import Bot, Talker, Viewpoint
from duskmoot.engine.base.errors import RunawayError
from duskmoot.engine.game import Game
from duskmoot.engine.messages.commands import Command, Deadline, Declare
from duskmoot.engine.model.state import Result, State
from duskmoot.engine.procedure.candidacy import STAND

MAX_ROUNDS = 100_000
MAX_ROUNDS_IN_A_TURN = 1_000

Seats = Sequence[tuple[Bot, Viewpoint]]


def moves(game: Game, bots: Sequence[Bot]) -> Iterator[Command]:
    """The commands of a game between bots, one for each seat. Apply each before taking the next.

    A step's deadline comes once no bot has anything left to do.
    """
    seats = [(bot, Viewpoint(game, seat)) for seat, bot in enumerate(bots)]
    return _rounds(game, seats, MAX_ROUNDS, keeps_time=True)


def turns(game: Game, seats: Seats) -> Iterator[Command]:
    """The commands of some bots, until all are content to wait. Apply each before the next."""
    return _rounds(game, seats, MAX_ROUNDS_IN_A_TURN, keeps_time=False)


def _rounds(game: Game, seats: Seats, most: int, *, keeps_time: bool) -> Iterator[Command]:
    reconsidering = any(bot.reconsiders for bot, _ in seats)
    talkers = [(bot, view) for bot, view in seats if reconsidering and isinstance(bot, Talker)]
    state, debated = game.state, -1
    for _ in range(most):
        if state.result is not None:
            return
        step, settled, order = state.step, True, seats
        if talkers and debated != step:
            debated = step
            speaker = game.wait.speaker() if game.wait else None
            news = False
            for statement in _debate([t for t in talkers if speaker in (None, t[1].seat)]):
                news = news or statement.statement != "accuse"
                yield statement
            if speaker is not None:
                order = _on_a_turn(seats, speaker, news)
        for bot, viewpoint in order:
            command = bot.move(viewpoint)
            if command is not None and not _cuts_people_short(game, viewpoint.people, command):
                prompts, known = game.prompts(viewpoint.seat), len(game.events)
                yield command
                if _has_moved_on(state, step):
                    settled = False
                    break
                # A changeable answer to a seat's only prompt gives nobody anything new to do.
                routine = (
                    len(prompts) == 1 and not prompts[0].final and len(game.events) <= known + 1
                )
                settled = settled and routine and not reconsidering
        if settled:
            if not keeps_time:
                return
            yield Deadline(step=step)
    raise RunawayError(f"the bots were still playing after {most} rounds")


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


def _debate(talkers: Sequence[tuple[Talker, Viewpoint]]) -> Iterator[Declare]:
    """It ends, since a seat may make only so many statements in a phase."""
    silent = 0
    for talker, viewpoint in cycle(talkers):
        while (statement := talker.speak(viewpoint)) is not None:
            silent = 0
            yield statement
        silent += 1
        if silent == len(talkers):
            return


def play_out(game: Game, bots: Sequence[Bot]) -> Result:
    for command in moves(game, bots):
        game.apply(command)
    assert game.result is not None
    return game.result
