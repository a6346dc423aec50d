"""The balance of every built-in setup, as the rows of a Markdown table.

    python benchmarks/balance.py [--games N] [--bots NAME] [--jobs J] [RULESET ...]

Each setup is played at its ruleset's usual size of table, or at the nearest that it fits.
"""

import argparse

from duskmoot.lab.experiment import Policy
from duskmoot.lab.simulation import Effort, simulate
from duskmoot.lab.workers import Workers, cores, local_workers
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups import Setup

USUAL_SIZES = {"mafia": 10, "werewolf": 10, "witchhunt": 12, "nightmare": 20, "masquerade": 10}


def row(setup: Setup, policy: Policy, games: int, workers: Workers) -> str:
    usual = USUAL_SIZES.get(setup.ruleset.name, 10)
    players = min(max(usual, setup.min_players), setup.max_players)
    (found,) = simulate(setup, [players], policy, Effort(games), workers=workers).tables
    shares = [
        f"{side} {rate.value:.0%} ±{100 * rate.margin:.0f}"
        for side, rate in found.rates.items()
        if found.wins[side]
    ]
    draws = [f"draws {found.draws / games:.0%}"] if found.draws else []
    return f"| `{setup.id}` | {players} | {', '.join(shares + draws)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=list(RULESETS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--bots", default="reasoning")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    with local_workers(arguments.jobs) as workers:
        for ruleset in arguments.rulesets:
            for setup in SETUPS.built_ins(ruleset):
                print(row(setup, Policy(arguments.bots), arguments.games, workers), flush=True)


if __name__ == "__main__":
    main()
