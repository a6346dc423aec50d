"""Exact odds under random play.

Each phase is played by the real engine and the real random bot, once for every way that their
draws can fall. Positions that differ only in who sits where are solved once.
"""

from collections import defaultdict
from collections.abc import Hashable
from fractions import Fraction
from typing import NamedTuple

from duskmoot.bots import RandomBot, moves
from duskmoot.engine.base.chance import Dice
from duskmoot.engine.base.text import walk
from duskmoot.engine.game import Game
from duskmoot.engine.model.state import Seat
from duskmoot.engine.procedure.day import Eliminate
from duskmoot.lab.branching import Branches
from duskmoot.lab.errors import LabError
from duskmoot.lab.reach import obstacles, only_informs
from duskmoot.lab.simulation import require_playable
from duskmoot.setups import Setup

MAX_WORK = 40_000_000
"""The most that `_work` may be: about a minute."""

Odds = dict[tuple[str, ...], Fraction]
"""By the sides that win, which are none in a draw."""


class Solution(NamedTuple):
    wins: dict[str, Fraction]
    draw: Fraction


def solve(setup: Setup, players: int) -> Solution:
    require_playable(setup, players)
    rules, tally = setup.rules(), setup.tally(players)
    entries = [*tally.roles, *([setup.default or "#"] if tally.default_seats else [])]
    if tally.secondary or tally.assignments or any("/" in e or "#" in e for e in entries):
        raise _beyond_reach("a cast that is drawn by chance, or dealt in layers")
    game = Game.start(rules, setup.deal(players, 0), 0)
    usual = setup.ruleset.rules(setup.options)
    for obstacle in obstacles(rules, usual, [seat.role for seat in game.state.seats]):
        raise _beyond_reach(obstacle)
    if _work(game) > MAX_WORK:
        raise _beyond_reach("so many different powers at so large a table")
    odds = _Solver(game).odds(game)
    dealt = {seat.side for seat in game.state.seats}
    wins = {
        side: sum((chance for sides, chance in odds.items() if side in sides), Fraction())
        for side in rules.charter.sides
        if side in dealt
    }
    return Solution(wins, odds.get((), Fraction()))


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
    def __init__(self, branches: Branches, idle: frozenset[str]) -> None:
        super().__init__("any")
        self._branches = branches
        self._idle = idle

    def dice(self, *key: Hashable) -> Dice:
        return self._branches.dice_for(*key) if self._idle.isdisjoint(key) else super().dice(*key)


class _Solver:
    def __init__(self, game: Game) -> None:
        roles = game.rules.charter.roles
        abilities = [a for seat in game.state.seats for a in roles[seat.role].abilities]
        mattering = {ability.name for ability in abilities if not only_informs(ability)}
        self._idle = frozenset(ability.name for ability in abilities) - mattering
        self._solved: dict[Hashable, Odds | None] = {}

    def odds(self, game: Game) -> Odds:
        """For a game that rests at the first wait of a phase."""
        if game.result is not None:
            return {game.result.sides: Fraction(1)}
        if game.state.held or game.state.kills or game.state.unannounced:
            raise _beyond_reach("a step that comes between a kill and the news of it")
        kinds = {seat: _kind(game.state.seats[seat]) for seat in game.living}
        position = _position(game, kinds)
        if position not in self._solved:
            self._solved[position] = None
            self._solved[position] = self._play_phase(game, kinds)
        odds = self._solved[position]
        if odds is None:
            raise _beyond_reach("a game that can go on for ever")
        return odds

    def _play_phase(self, start: Game, kinds: dict[int, str]) -> Odds:
        total: Odds = defaultdict(Fraction)
        branches = Branches(kinds)
        start.events.clear()
        for _ in branches.runs():
            game, bot = start.copy(branches), _BranchingBot(branches, self._idle)
            for command in moves(game, [bot] * len(game.state.seats)):
                game.apply(command)
                if game.state.tick != start.state.tick:
                    break
            for sides, chance in self.odds(game).items():
                total[sides] += branches.chance * chance
        return total


def _kind(seat: Seat) -> str:
    return repr((seat.role, seat.side, sorted(seat.spent.items()), sorted(seat.groups)))


def _position(game: Game, kinds: dict[int, str]) -> Hashable:
    state = game.state
    quiet, introduction = state.tick - state.stirred, state.phase.number == 0
    return state.phase.kind, introduction, quiet, tuple(sorted(kinds.values()))
