"""Plays random games over every built-in setup of a ruleset, at every size of table.

Every game must end, and none may raise. Run it as `python benchmarks/random_play.py`.
"""

import argparse
import itertools
import sys
import time
import traceback
from collections import Counter

from duskmoot.bots import RandomBot, moves
from duskmoot.engine.game import Game
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Setup

MAX_COMMANDS = 30_000


def play(setup: Setup, players: int, seed: int) -> Counter[str]:
    game = Game.start(setup.rules(), setup.deal(players, seed), seed)
    commands = 0
    for command in moves(game, [RandomBot(f"coin {seed}")] * players):
        game.apply(command)
        commands += 1
        if commands == MAX_COMMANDS:
            raise RuntimeError(f"the game has not ended after {MAX_COMMANDS} commands")
    return Counter(games=1, players=players, commands=commands, phases=game.state.tick)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", nargs="?", default="werewolf")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    arguments = parser.parse_args()

    setups = SETUPS.built_ins(arguments.ruleset)
    tables = [(s, size) for s in setups for size in range(s.min_players, s.max_players + 1)]
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    totals, errors, began = Counter[str](), 0, time.process_time()
    for seed, (setup, players) in zip(seeds, itertools.cycle(tables)):
        try:
            totals += play(setup, players, seed)
        except Exception:
            errors += 1
            print(f"{setup.id} with {players} players and seed {seed}:", file=sys.stderr)
            traceback.print_exc()
    seconds, games = time.process_time() - began, max(totals["games"], 1)

    print(f"{len(setups)} setups at {len(tables)} sizes of table")
    print(f"{totals['games']} games ended, {errors} failed")
    for measure in ("players", "phases", "commands"):
        print(f"{totals[measure] / games:.1f} {measure} a game")
    print(f"{seconds:.0f} CPU seconds, {games / seconds:.1f} games a second")
    return int(errors > 0)


if __name__ == "__main__":
    sys.exit(main())
