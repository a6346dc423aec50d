"""How well the levels of bots play against one another, and how fast.

    python benchmarks/strength.py [--games N] [--seed SEED] [SETUP:N ...]
    python benchmarks/strength.py --speed-against SRC

Each table is played by each pairing, on the same deals. The town loses when a hostile side wins.
"""

import argparse
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import duskmoot
from duskmoot.bots import play_out
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Setup

TABLES = ("forum/matrix6:9", "mafia/quick:10", "sport/standard:10")
PAIRINGS = (
    ("random", "random"),
    ("reasoning", "reasoning"),
    ("novice", "reasoning"),
    ("expert", "reasoning"),
    ("reasoning", "novice"),
    ("reasoning", "expert"),
    ("novice", "novice"),
    ("expert", "expert"),
)
ROUNDS = 40
GAMES_IN_A_ROUND = 5
TIMED_GAMES = """
import sys, time
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.rulesets import SETUPS
series = Experiment(SETUPS.built_in("mafia/quick").export(), 10, Policy("reasoning"), "benchmark")
for line in sys.stdin:
    first, games = map(int, line.split())
    started = time.process_time()
    series.play(range(first, first + games))
    print(time.process_time() - started)
"""


def losses(setup: Setup, players: int, town: str, villains: str, games: int, seed: str) -> int:
    """Counted game by game, since two hostile sides can share one win."""
    hostile = {name for name, side in setup.rules().charter.sides.items() if side.hostile}
    policy = Policy(town, dict.fromkeys(sorted(hostile), villains))
    series = Experiment(setup.export(), players, policy, seed)
    results = (play_out(*series.start(number)) for number in range(games))
    return sum(not hostile.isdisjoint(result.sides) for result in results)


def strength(tables: list[str], games: int, seed: str) -> None:
    print(f"The town's losses in {games} games, by who plays the town and who the villains.\n")
    print(f"| Table | {' | '.join(' against '.join(pairing) for pairing in PAIRINGS)} |")
    print("|---" * (len(PAIRINGS) + 1) + "|")
    for table in tables:
        name, _, players = table.rpartition(":")
        setup = SETUPS.load(name)
        counts = [losses(setup, int(players), *pairing, games, seed) for pairing in PAIRINGS]
        cells = [f"{count / games:.0%}" for count in counts]
        print(f"| `{name}`, {players} | {' | '.join(cells)} |", flush=True)


def speed(earlier: str) -> None:
    """Two processes take turns, so that both meet the same load."""
    sources = {"now": str(Path(duskmoot.__file__).parents[1]), "earlier": earlier}
    with ExitStack() as stack:
        players = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-u", "-c", TIMED_GAMES],
                    env=os.environ | {"PYTHONPATH": source},
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                )
            )
            for source in sources.values()
        ]
        rounds = [[seconds(p, number) for p in players] for number in range(ROUNDS + 1)][1:]
    now, before = (sum(column) for column in zip(*rounds, strict=True))
    games = ROUNDS * GAMES_IN_A_ROUND
    print(f"mafia/quick, 10 players: {games / now:.0f} games a CPU second,", end=" ")
    print(f"{before / now:.2f} times as many as {earlier} plays")


def seconds(player: "subprocess.Popen[str]", number: int) -> float:
    assert player.stdin
    assert player.stdout
    print(number * GAMES_IN_A_ROUND, GAMES_IN_A_ROUND, file=player.stdin, flush=True)
    return float(player.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--speed-against", metavar="SRC", help="another version's src folder")
    arguments = parser.parse_args()
    if arguments.speed_against:
        speed(arguments.speed_against)
    else:
        strength(arguments.tables, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
