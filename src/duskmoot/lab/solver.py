"""Exact odds under random play.

Each phase is played by the real engine and the real random bot, once for every way that their
draws can fall. Positions that differ only in who sits where are solved once.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from msgspec.structs import replace

from duskmoot.bots import RandomBot, moves
from duskmoot.bots.random_bot import Public
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.text import walk
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics.deaths import LastAct
from duskmoot.engine.messages.prompts import Answer, Prompt
from duskmoot.engine.model.state import Seat
from duskmoot.engine.procedure.day import Eliminate
from duskmoot.engine.procedure.polls import POLL_INTENTS
from duskmoot.lab.branching import Branches
from duskmoot.lab.errors import LabError
from duskmoot.lab.reach import Recall, obstacles, only_informs, recall
from duskmoot.lab.simulation import require_playable
from duskmoot.setups import Setup

MAX_WORK = 40_000_000
"""The most that `_work` may be: about a minute."""
LONGEST_LULL = 12
"""Where no rule counts further, the quiet phases after which waiting must have stopped paying."""
FURTHEST_RECALL = 60

Skip = Literal["never", "best"]
"""With `best`, the town eliminates nobody whenever that is better for it."""
Odds = dict[tuple[str, ...], Fraction]
"""By the sides that win, which are none in a draw."""


class Solution(NamedTuple):
    wins: dict[str, Fraction]
    draw: Fraction


class SolvedCast(NamedTuple):
    name: str
    chance: Fraction
    solution: Solution


def solve(setup: Setup, players: int, skip: Skip = "never") -> Solution:
    return overall(solve_each_cast(setup, players, skip))


def overall(casts: Iterable[SolvedCast]) -> Solution:
    wins: dict[str, Fraction] = defaultdict(Fraction)
    draw = Fraction()
    for _, chance, solution in casts:
        draw += chance * solution.draw
        for side, won in solution.wins.items():
            wins[side] += chance * won
    return Solution(dict(wins), draw)


def solve_each_cast(setup: Setup, players: int, skip: Skip = "never") -> list[SolvedCast]:
    """A setup that is not semi-open has one cast."""
    require_playable(setup, players)
    rules, usual, told = setup.rules(), setup.ruleset.rules(setup.options), setup.deal(players, 0)
    casts, solvers = setup.with_each_cast(players), []
    town = _Town(setup) if skip == "best" else None
    for _, _, drawn in casts:
        tally = drawn.tally(players)
        entries = [*tally.roles, *([drawn.default or "#"] if tally.default_seats else [])]
        if tally.secondary or tally.assignments or any("/" in e or "#" in e for e in entries):
            raise _beyond_reach("a cast that is drawn by chance, or dealt in layers")
        game = Game.start(rules, replace(told, hands=drawn.deal(players, 0).hands, casts=()), 0)
        roles = [seat.role for seat in game.state.seats]
        for obstacle in obstacles(rules, usual, roles):
            raise _beyond_reach(obstacle)
        solvers.append(_Solver(game, recall(rules, usual, roles), town))
    if sum(solver.work for solver in solvers) > MAX_WORK:
        raise _beyond_reach("so many different powers at so large a table")
    return [
        SolvedCast(name, chance, solver.solution())
        for (name, chance, _), solver in zip(casts, solvers, strict=True)
    ]


def _beyond_reach(what: str) -> LabError:
    return LabError(f"the solver cannot be exact about {what}; `duskmoot simulate` can estimate it")


def _work(game: Game) -> int:
    """A rough bound: positions, times the ways a night can go, times the players who move."""
    roles = [seat.role for seat in game.state.seats]
    work = len(roles) * len(set(roles))
    votes = sum(isinstance(step, Eliminate) for _, step, _ in walk(game.rules.plans))
    for _ in range(votes - 1):
        work *= 2 * len(set(roles))
    for name in set(roles):
        work *= roles.count(name) + 1
        for ability in game.rules.charter.roles[name].abilities:
            if not only_informs(ability):
                work *= (2 * len(set(roles))) ** roles.count(name)
    return work


class _BranchingBot(RandomBot):
    def __init__(self, branches: Branches, idle: frozenset[str], skipping: bool) -> None:
        """While `skipping` it names nobody, where the rules let it."""
        super().__init__("any")
        self._branches = branches
        self._idle = idle
        self._skipping = skipping

    def dice(self, *key: Hashable) -> Dice:
        return self._branches.dice_for(*key) if self._idle.isdisjoint(key) else super().dice(*key)

    def _vote(self, game: Public, seat: int, prompt: Prompt) -> Answer | None:
        harms = POLL_INTENTS.get(prompt.ability, "harm") == "harm"
        if not (self._skipping and harms and prompt.can_pass):
            return super()._vote(game, seat, prompt)
        return None if prompt.answered else (prompt, None)


class _Town:
    """The sides that are not hostile, choosing each day whether to vote anybody out.

    The solver sees every role and they do not, so its choices are theirs to make only if they agree
    wherever the table looks the same.
    """

    def __init__(self, setup: Setup) -> None:
        sides = setup.rules().charter.sides
        self._sides = {name for name, side in sides.items() if not side.hostile}
        self._skips: dict[Hashable, bool] = {}

    def skips(self, sight: Hashable, voting: Odds, skipping: Odds) -> bool:
        gain = self._chance(skipping) - self._chance(voting)
        if gain and self._skips.setdefault(sight, gain > 0) != (gain > 0):
            raise _beyond_reach("when to skip, since here that depends on what the town cannot see")
        return gain > 0

    def _chance(self, odds: Odds) -> Fraction:
        return sum((p for sides, p in odds.items() if self._sides.intersection(sides)), Fraction())


class _Solver:
    def __init__(self, game: Game, recall: Recall, town: _Town | None) -> None:
        if max(recall.number, recall.quiet) > FURTHEST_RECALL:
            raise _beyond_reach("a rule that counts so many phases")
        roles = game.rules.charter.roles
        abilities = [a for seat in game.state.seats for a in roles[seat.role].abilities]
        mattering = {ability.name for ability in abilities if not only_informs(ability)}
        self._idle = frozenset(ability.name for ability in abilities) - mattering
        self._game, self._recall, self._town = game, recall, town
        self._patience = max(LONGEST_LULL, recall.quiet, 2 * recall.number)
        self._solved: dict[Hashable, Odds | None] = {}
        self.work = _work(game) * (4 if town else 1) * (len(game.living) if recall.deaths else 1)

    def solution(self) -> Solution:
        game = self._game
        dealt, odds = {seat.side for seat in game.state.seats}, self.odds(game)
        wins = {
            side: sum((chance for sides, chance in odds.items() if side in sides), Fraction())
            for side in game.rules.charter.sides
            if side in dealt
        }
        return Solution(wins, odds.get((), Fraction()))

    def odds(self, game: Game) -> Odds:
        """For a game that rests at the first wait of a phase, after any last acts."""
        if game.result is not None:
            return {game.result.sides: Fraction(1)}
        if game.state.held or game.state.kills or game.state.unannounced:
            raise _beyond_reach("a step that comes between a kill and the news of it")
        kinds = {seat: _kind(game.state.seats[seat]) for seat in game.living}
        position = (self._time(game), tuple(sorted(kinds.values())), self._deaths(game))
        if position not in self._solved:
            self._solved[position] = None
            self._solved[position] = self._best(game, kinds)
        odds = self._solved[position]
        if odds is None:
            raise _beyond_reach("a game that can go on for ever")
        return odds

    def _best(self, game: Game, kinds: dict[int, str]) -> Odds:
        # Two days past its patience show whether waiting still pays, on odd days or on even ones.
        overdue = game.state.tick - game.state.stirred - self._patience
        if overdue > 8:
            raise _beyond_reach("a game that can go on for ever")
        voting = self._play_phase(game, kinds, skipping=False)
        if self._town is None or game.phase.kind != "day" or overdue > 4:
            return voting
        skipping = self._play_phase(game, kinds, skipping=True)
        shown = Counter((seat.alive, seat.shown) for seat in game.state.seats)
        if not self._town.skips((self._time(game), frozenset(shown.items())), voting, skipping):
            return voting
        if overdue > 0:
            raise _beyond_reach("a game in which the town does best to wait for ever")
        return skipping

    def _play_phase(self, start: Game, kinds: dict[int, str], *, skipping: bool) -> Odds:
        total: Odds = defaultdict(Fraction)
        branches, tick = Branches(kinds), start.state.tick
        start.events.clear()
        for _ in branches.runs():
            game = start.copy(branches)
            bot = _BranchingBot(branches, self._idle, skipping)
            for command in moves(game, [bot] * len(game.state.seats)):
                game.apply(command)
                if game.state.tick != tick and not _awaits_last_act(game):
                    break
            for sides, chance in self.odds(game).items():
                total[sides] += branches.chance * chance
        return total

    def _time(self, game: Game) -> Hashable:
        state, recall = game.state, self._recall
        number = (
            min(state.phase.number, recall.number + 1),
            recall.parity and state.phase.number % 2,
        )
        return state.phase.kind, number, state.tick - state.stirred

    def _deaths(self, game: Game) -> Hashable:
        dead = game.state.seats if self._recall.deaths else ()
        return tuple(sorted((_kind(seat), seat.death.kind) for seat in dead if seat.death))


def _awaits_last_act(game: Game) -> bool:
    return any(isinstance(step, LastAct) for step in (*game.state.queue, *game.state.triggers))


def _kind(seat: Seat) -> str:
    return repr((seat.role, seat.side, sorted(seat.spent.items()), sorted(seat.groups)))
