"""How fast the engine plays, as ratios measured in one run.

    python benchmarks/speed.py [--peer SCRIPT] [--only rate,workers,memory,growth]

The peer is a script that times another engine at ten players and prints games per CPU second on
its last line.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from duskmoot.bots import moves
from duskmoot.engine import game as game_module
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.lab.simulation import Effort, simulate
from duskmoot.lab.workers import local_workers
from duskmoot.rulesets import SETUPS

QUICK = SETUPS.built_in("mafia/quick")
ROUNDS = 5


def experiment(players: int) -> Experiment:
    return Experiment(QUICK.export(), players, Policy(), "benchmark")


def rate(peer: Path | None) -> None:
    """Rounds alternate with the peer's, so that both meet the same load."""
    series, ours, ratios = experiment(10), [], []
    series.play(range(50))
    for first in range(0, 1000 * ROUNDS, 1000):
        started = time.process_time()
        series.play(range(first, first + 1000))
        ours.append(1000 / (time.process_time() - started))
        if peer is not None:
            command = [sys.executable, peer, "10"]
            printed = subprocess.check_output(command, env=os.environ | {"REPS": "1"}, text=True)
            ratios.append(ours[-1] / float(printed.split()[-1]))
    print(f"games per CPU second: {statistics.median(ours):.0f}")
    if ratios:
        print(f"times the peer: {statistics.median(ratios):.2f}")


def workers() -> None:
    seconds = []
    for count in (1, 2):
        with local_workers(count) as pool:
            simulate(QUICK, [10], Policy(), Effort(1000), workers=pool)
            started = time.perf_counter()
            simulate(QUICK, [10], Policy(), Effort(10_000), workers=pool)
            seconds.append(time.perf_counter() - started)
    print(f"two workers against one: {seconds[0] / seconds[1]:.2f}")


def memory() -> None:
    peaks = []
    for games in (10_000, 100_000):
        arguments = f"simulate mafia/quick --players 10 --jobs 1 --json --games {games}".split()
        command = [Path(sys.executable).with_name("duskmoot"), *arguments]
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        peaks.append(os.wait4(child.pid, 0)[2].ru_maxrss)
    print(f"peak memory at 100,000 games against 10,000: {peaks[1] / peaks[0]:.2f}")


def growth() -> None:
    costs = []
    for players, games in ((10, 1000), (35, 100)):
        series, commands, started = experiment(players), 0, time.process_time()
        for number in range(games):
            game, bots = series.start(number)
            for command in moves(game, bots):
                game.apply(command)
                commands += 1
        costs.append((time.process_time() - started) / commands)
    print(f"cost of a command at 35 players against 10: {costs[1] / costs[0]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--only", default="rate,workers,memory,growth")
    arguments = parser.parse_args()
    measures = {
        "rate": lambda: rate(arguments.peer),
        "workers": workers,
        "memory": memory,
        "growth": growth,
    }
    print(f"build: {'pure Python' if game_module.__file__.endswith('.py') else 'compiled'}")
    for name in arguments.only.split(","):
        measures[name]()


if __name__ == "__main__":
    main()
