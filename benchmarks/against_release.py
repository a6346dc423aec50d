"""Games a CPU second, against release 0.1.0 in the same run.

Each version has a process of its own, and they take short turns at the same seeds, so both meet
the same load. Dealing and counting are included, and loading the setup is not.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.rulesets import SETUPS

ROOT = Path(__file__).parents[1]
PLAYERS = 10
GAMES_IN_A_TURN = {
    "mafia/quick:random": 60,
    "mafia/standard:random": 20,
    "werewolf/default:random": 20,
    "mafia/quick:reasoning": 15,
}


def serve() -> None:
    """Play the games that each line of input names, and print the CPU seconds."""
    for line in sys.stdin:
        case, first, games = line.split()
        setup, bot = case.split(":")
        series = Experiment(SETUPS.built_in(setup).export(), PLAYERS, Policy(bot), "benchmark")
        started = time.process_time()
        series.play(range(int(first), int(first) + int(games)))
        print(time.process_time() - started, flush=True)


def start(source: Path) -> subprocess.Popen:
    return subprocess.Popen(
        [sys.executable, __file__, "--serve"],
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def rate(process: subprocess.Popen, case: str, turn: int) -> float:
    games = GAMES_IN_A_TURN.get(case, 10)
    print(case, turn * games, games, file=process.stdin, flush=True)
    return games / float(process.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=GAMES_IN_A_TURN, help="each as SETUP:BOT")
    parser.add_argument("--commit", default="1131f6e", help="what to measure against")
    parser.add_argument("--turns", type=int, default=21)
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.serve:
        serve()
        return
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        archive = subprocess.check_output(["git", "archive", arguments.commit, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        both = [stack.enter_context(start(root / "src")) for root in (folder, ROOT)]
        for case in arguments.cases:
            # The first turn loads the setup.
            turns = [[rate(one, case, n) for one in both] for n in range(arguments.turns + 1)][1:]
            then, now = map(statistics.median, zip(*turns, strict=True))
            low, middle, high = statistics.quantiles([new / old for old, new in turns])
            print(f"{case}: {now:.0f} against {then:.0f}, {middle:.2f} times", end=" ")
            print(f"(quartiles {low:.2f} and {high:.2f})", flush=True)


if __name__ == "__main__":
    main()
