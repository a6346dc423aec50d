"""How well the reasoning bot plays against the random one, and how fast.

    python benchmarks/strength.py [--games N] [--seed SEED] [--only strength,rate] [SETUP:N ...]

Each table is played three ways, on the same deals. The town loses when a hostile side wins.
"""

import argparse
import statistics
import time
from math import exp, log, sqrt

from duskmoot.bots import play_out
from duskmoot.lab.estimates import Estimate, rate
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.rulesets import SETUPS
from duskmoot.setups import Setup

TABLES = (
    "mafia/standard:10",
    "werewolf/default:10",
    "witchhunt/standard:12",
    "nightmare/standard:20",
    "masquerade/traitors:10",
)
ROUNDS = 5
Z = statistics.NormalDist().inv_cdf(0.975)


def losses(setup: Setup, players: int, town: str, villains: str, games: int, seed: str) -> int:
    """Counted game by game, since two hostile sides can share one win."""
    hostile = {name for name, side in setup.rules().charter.sides.items() if side.hostile}
    policy = Policy(town, dict.fromkeys(sorted(hostile), villains))
    series = Experiment(setup.export(), players, policy, seed)
    results = (play_out(*series.start(number)) for number in range(games))
    return sum(not hostile.isdisjoint(result.sides) for result in results)


def ratio(first: int, second: int, games: int) -> Estimate:
    """Of two rates, with Katz's interval. Half a game is added, so that a count may be 0."""
    above, below, trials = first + 0.5, second + 0.5, games + 0.5
    middle, spread = log(above / below), Z * sqrt(1 / above + 1 / below - 2 / trials)
    return Estimate(exp(middle), exp(middle - spread), exp(middle + spread))


def shown(estimate: Estimate, form: str) -> str:
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"


def strength(tables: list[str], games: int, seed: str) -> None:
    print(f"The town's losses in {games} games, with 95% intervals.\n")
    print("| Table | All random | Reasoning town | All reasoning | Town | Villains |")
    print("|---|---|---|---|---|---|")
    pairings = (("random", "random"), ("reasoning", "random"), ("reasoning", "reasoning"))
    for table in tables:
        name, _, players = table.rpartition(":")
        setup = SETUPS.load(name)
        counts = [losses(setup, int(players), *pairing, games, seed) for pairing in pairings]
        cells = [shown(rate(count, games), ".1%") for count in counts]
        cells += [shown(ratio(counts[at + 1], counts[at], games), ".2f") for at in (0, 1)]
        print(f"| `{name}`, {players} | {' | '.join(cells)} |", flush=True)


def speed() -> None:
    """Rounds alternate with the random bot's, so that both meet the same load."""
    for name in ("mafia/quick", "mafia/standard"):
        rates: dict[str, list[float]] = {"reasoning": [], "random": []}
        for first in range(0, 100 * ROUNDS, 100):
            for bot, measured in rates.items():
                series = Experiment(SETUPS.built_in(name).export(), 10, Policy(bot), "benchmark")
                started = time.process_time()
                series.play(range(first, first + 100))
                measured.append(100 / (time.process_time() - started))
        for bot, measured in rates.items():
            span = f"{min(measured):.0f} to {max(measured):.0f}"
            print(f"{name}, {bot}: {statistics.median(measured):.0f} ({span}) games per CPU second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--only", default="strength,rate")
    arguments = parser.parse_args()
    if "strength" in arguments.only:
        strength(arguments.tables, arguments.games, arguments.seed)
    if "rate" in arguments.only:
        speed()


if __name__ == "__main__":
    main()
