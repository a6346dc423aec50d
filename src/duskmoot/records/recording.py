"""Making the record of a finished game."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.base.tagged import encode
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.ballots import DAY_POLL
from duskmoot.engine.messages.commands import Command
from duskmoot.engine.messages.events import Event
from duskmoot.engine.messages.history import Viewer
from duskmoot.engine.model.state import Deal, State
from duskmoot.engine.procedure.day import Vote
from duskmoot.engine.views import View
from duskmoot.records.record import HostLine, Move, Record, RecordedStep, RecordError, Sight
from duskmoot.records.weights import weigh

Checkpoint = tuple[State, int]
"""The state at a phase's first step, and the length of the log at that moment."""


def record_game(
    game: Game,
    deal: Deal,
    commands: Iterable[Command],
    names: Sequence[str] | None = None,
    setup: str | None = None,
) -> Record:
    """The record of a game that has just been played: `commands` are all that it was given.

    With the text of the `setup` file that it was dealt from, its deal can be checked.
    """
    again = Game.start(game.rules, deal, game.state.seed, phase=game.events[0].phase)
    opening = (again.copy().state, len(again.events))
    moves = []
    for command in commands:
        moves.append(Move(again.state.tick, command))
        again.apply(command)
    if again.events != game.events:
        raise RecordError("this deal and these commands do not give this game")
    return record_saved_game(game, deal, moves, [opening], names, setup)


def record_saved_game(
    game: Game,
    deal: Deal,
    moves: Sequence[Move],
    checkpoints: Iterable[Checkpoint],
    names: Sequence[str] | None = None,
    setup: str | None = None,
) -> Record:
    """The record of a game that may have been played, in part, by an earlier release.

    Its events and checkpoints are the truth. The steps between two checkpoints are filled in from
    the moves, but only for as long as those still give the very events that were saved.
    """
    if game.result is None:
        raise RecordError("only a finished game has a record")
    recorder = _ViewRecorder(len(game.state.seats))
    ticks = [move.tick for move in moves]
    saved = sorted(checkpoints, key=lambda checkpoint: checkpoint[0].tick)
    starts = [bisect_left(ticks, state.tick) for state, _ in saved]
    for (state, known), first, last in zip(saved, starts, [*starts[1:], len(moves)], strict=False):
        past = Game(game.rules, state)
        for made, events in _steps(past, moves[first:last], game.events, known):
            recorder.watch(past, first + made, events, moves[first + made].command)
    recorder.shoot(game, len(moves), len(game.events))
    return Record(
        game.rules.charter,
        tuple(names or (f"Player {seat.id + 1}" for seat in game.state.seats)),
        deal,
        game.state.seed,
        tuple(Move(move.tick, replace(move.command, step=None)) for move in moves),
        tuple(game.events),
        tuple(recorder.scenes),
        setup=setup,
    )


def _steps(
    game: Game, moves: Sequence[Move], saved: Sequence[Event], known: int
) -> Iterator[tuple[int, int]]:
    """Play on, and pause before each move with the moves made and the length of the saved log."""
    for made, move in enumerate(moves):
        if game.result is not None:
            return
        yield made, known
        try:
            # A rewind may have renumbered the steps.
            fresh = game.apply(replace(move.command, step=None))
        except DuskmootError:
            return
        for event in fresh:
            while known < len(saved) and isinstance(saved[known].fact, HostLine):
                known += 1
            if known == len(saved) or saved[known] != event:
                return
            known += 1


class _ViewRecorder:
    """Keeps of each step only what has changed, and each change once for all who saw it."""

    def __init__(self, seats: int) -> None:
        self.scenes: list[RecordedStep] = []
        viewers: list[Viewer] = [*range(seats), "public", "all"]
        self._seen: dict[Viewer, dict[object, Sight]] = {viewer: {} for viewer in viewers}
        self._step: tuple[Game, int] | None = None

    def watch(self, game: Game, moves: int, events: int, command: Command) -> None:
        """Look at a game that is about to be given a command."""
        if self._step != (game, game.step):
            self._step = game, game.step
            self.shoot(game, moves, events)
        vote = game.wait
        # A vote that has its verdict may go on as talk, with its ballots struck.
        if isinstance(vote, Vote) and _is_undecided(game):
            self.scenes[-1] = replace(self.scenes[-1], weights=weigh(game, vote, command))

    def shoot(self, game: Game, moves: int, events: int) -> None:
        changes: dict[bytes, tuple[Sight, list[Viewer]]] = {}
        for viewer, seen in self._seen.items():
            late = isinstance(viewer, int) and viewer >= len(game.state.seats)
            view = game.view("public" if late else viewer)
            for place, sight in _sights(view).items():
                if seen.get(place) != sight:
                    seen[place] = sight
                    changes.setdefault(encode(sight), (sight, []))[1].append(viewer)
        sights = tuple(replace(sight, viewers=tuple(who)) for sight, who in changes.values())
        title, speaker = (view.step.title, view.step.speaker) if view.step else (None, None)
        self.scenes.append(RecordedStep(game.phase, title, moves, events, speaker, sights))


def _is_undecided(game: Game) -> bool:
    return any(prompt.ability == DAY_POLL for seat in game.living for prompt in game.prompts(seat))


def _sights(view: View) -> dict[object, Sight]:
    return {
        "circle": Sight(circle=tuple(seat.id for seat in view.seats)),
        "prompts": Sight(prompts=tuple(prompt.text() for prompt in view.prompts)),
        "polls": Sight(polls=view.polls),
        "notices": Sight(notices=view.notices),
        "uses": Sight(uses=view.uses),
        **{seat.id: Sight(seat=seat) for seat in view.seats},
    }
