"""How fast the engine plays, as ratios measured in one run.

    python benchmarks/speed.py [--peer SCRIPT] [--peer-python PYTHON] [--only rate,views]

The peer is a script that times another engine at ten players, for `SECONDS_PER_REP` seconds, and
prints games per CPU second on its last line. `workers` needs two idle cores, and `memory` Linux.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from pathlib import Path

from duskmoot.bots import moves, play_out
from duskmoot.engine.game import Game
from duskmoot.engine.mechanics import orders
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.lab.simulation import BATCH, Effort, simulate
from duskmoot.lab.workers import Workers, cores, local_workers
from duskmoot.rulesets import SETUPS

QUICK = SETUPS.built_in("mafia/quick")
ROUNDS = 11
SECONDS_PER_ROUND = 0.5

# Not the child's `ru_maxrss`, which starts from the size of the process that started it.
SIMULATE_AND_SHOW_PEAK = """
import atexit, pathlib, re, sys
from duskmoot.cli import main
status = pathlib.Path("/proc/self/status")
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1]))
main()
"""


def experiment(players: int) -> Experiment:
    return Experiment(QUICK.export(), players, Policy(), "benchmark")


def rate(peer: list[Path] | None) -> None:
    """Rounds alternate with the peer's, so that both meet the same load. Dealing is included."""
    series, ours, theirs = experiment(10), [], []
    print(f"wins in the first 1,000 games: {dict(sorted(series.play(range(1000)).wins.items()))}")
    firsts = count(1000, BATCH)
    for _ in range(ROUNDS):
        games, started = 0, time.process_time()
        while (used := time.process_time() - started) < SECONDS_PER_ROUND:
            games += series.play(range(first := next(firsts), first + BATCH)).games
        ours.append(games / used)
        if peer is not None:
            settings = os.environ | {"REPS": "1", "SECONDS_PER_REP": str(SECONDS_PER_ROUND)}
            theirs.append(float(subprocess.check_output([*peer, "10"], env=settings).split()[-1]))
    print(f"games per CPU second: {statistics.median(ours):.0f}")
    if theirs:
        ratios = sorted(one / other for one, other in zip(ours, theirs, strict=True))
        print(f"the peer's: {statistics.median(theirs):.0f}")
        print(f"times the peer: {statistics.median(ratios):.2f}", end=" ")
        print(f"(rounds from {ratios[0]:.2f} to {ratios[-1]:.2f})")


def floor() -> None:
    """What would be gained if prompts, their checks and the bots cost nothing at all.

    Each game's answers are noted, and then handed straight to the rules.
    """

    def answers(series: Experiment, number: int) -> list[tuple | None]:
        (game, bots), noted = series.start(number), []
        take, apply = game._take, game.apply
        game._take = lambda wait, seat, *rest: (
            noted.append((seat.id, *rest)),
            take(wait, seat, *rest),
        )
        game.apply = lambda deadline: (noted.append(None), apply(deadline))
        play_out(game, bots)
        return noted

    def replay(game: Game, noted: list[tuple | None]) -> None:
        table = game._table
        for answer in noted:
            match answer:
                case None:
                    table.close(game.wait)
                case seat, prompt, None, choices:
                    game.wait.answer(table, table.seats[seat], prompt, choices)
                case seat, prompt, ability, choices:
                    orders.submit(table, table.seats[seat], ability, prompt, choices)
            game._run()
        assert game.result is not None

    for name in ("mafia/quick", "mafia/standard", "werewolf/default"):
        series, ratios = Experiment(SETUPS.built_in(name).export(), 10, Policy(), "benchmark"), []
        for first in range(0, 1000, 10):
            games = {number: answers(series, number) for number in range(first, first + 10)}
            started = time.process_time()
            series.play(range(first, first + 10))
            played = time.process_time()
            for number, noted in games.items():
                replay(series.start(number)[0], noted)
            ratios.append((played - started) / (time.process_time() - played))
        print(f"{name} with nothing but its rules: {statistics.median(ratios):.2f} times as fast")


def workers() -> None:
    """By the clock, for about two seconds a round, once the workers have started.

    The limit is the same games in two processes that are given half each and share nothing.
    """
    if cores() < 2:
        print("two workers against one: not measured, since this process has one core")
        return
    with local_workers(1) as one, local_workers(2) as two:

        def timed(work: Callable[..., object], *arguments: object) -> tuple[float, object]:
            started = time.perf_counter()
            result = work(*arguments)
            return time.perf_counter() - started, result

        def in_the_lab(games: int, pool: Workers) -> object:
            return simulate(QUICK, [10], Policy(), Effort(games), workers=pool)

        def in_halves(games: int) -> object:
            halves = range(games // 2), range(games // 2, games)
            return list(two.executor.map(experiment(10).play, halves))

        games = max(4, round(1000 / timed(in_the_lab, 1000, one)[0] / BATCH)) * 2 * BATCH
        in_the_lab(games, two)
        ratios, limits = [], []
        for _ in range(5):
            alone, first = timed(in_the_lab, games, one)
            together, second = timed(in_the_lab, games, two)
            assert first == second, "the number of workers changed the figures"
            ratios.append(alone / together)
            limits.append(alone / timed(in_halves, games)[0])
    print(f"two workers against one: {statistics.median(ratios):.2f}")
    print(f"the limit on this machine: {statistics.median(limits):.2f}")


def memory() -> None:
    peaks = []
    # The first run is a warm-up, since it may have to compile bytecode.
    for games in (100, 10_000, 100_000):
        arguments = f"simulate mafia/quick --players 10 --jobs 1 --json --games {games}".split()
        command = [sys.executable, "-c", SIMULATE_AND_SHOW_PEAK, *arguments]
        peaks.append(int(subprocess.check_output(command).split()[-1]) / 1024)
    print(f"peak memory: {peaks[1]:.1f} MiB at 10,000 games, {peaks[2]:.1f} MiB at 100,000")


def growth() -> None:
    def cost(players: int, numbers: range) -> float:
        series, commands, started = experiment(players), 0, time.process_time()
        for number in numbers:
            game, bots = series.start(number)
            for command in moves(game, bots):
                game.apply(command)
                commands += 1
        return (time.process_time() - started) / commands

    ratios = [cost(35, range(20)) / cost(10, range(200)) for _ in range(ROUNDS)]
    print(f"cost of a command at 35 players against 10: {statistics.median(ratios):.2f}")


def views() -> None:
    """As a server asks for them: every seat's, after each command of a twelve-player game."""
    series = Experiment(SETUPS.built_in("mafia/standard").export(), 12, Policy(), "benchmark")
    costs = defaultdict(list)
    for number in range(20):
        game, bots = series.start(number)
        for command in moves(game, bots):
            step = game.step
            game.apply(command)
            started = time.process_time()
            for seat in range(12):
                game.view(seat)
            when = "within a step" if game.step == step else "at a new step"
            costs[when].append((time.process_time() - started) / 12)
    for when, seconds in costs.items():
        print(f"a view {when}: {statistics.mean(seconds) * 1e6:.0f} µs")


def main() -> None:
    measures: dict[str, Callable[[], None]] = {
        "rate": lambda: rate(arguments.peer and [arguments.peer_python, arguments.peer]),
        "floor": floor,
        "workers": workers,
        "memory": memory,
        "growth": growth,
        "views": views,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--peer-python", type=Path, default=Path(sys.executable))
    parser.add_argument("--only", default=",".join(measures))
    arguments = parser.parse_args()
    chosen = arguments.only.split(",")
    if not set(chosen) <= measures.keys():
        parser.error(f"--only takes some of {','.join(measures)}")
    for name in chosen:
        measures[name]()


if __name__ == "__main__":
    main()
