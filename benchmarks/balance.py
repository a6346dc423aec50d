"""The balance of the built-in setups, as a Markdown table for each ruleset.

python benchmarks/balance.py [--games N] [--bots NAME] [--jobs J] [RULESET or SETUP ...]
"""

import argparse
from itertools import groupby

from duskmoot.lab.experiment import Policy
from duskmoot.lab.findings import Findings
from duskmoot.lab.simulation import Effort, simulate
from duskmoot.lab.workers import Workers, cores, local_workers
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups import Setup

SIZES = {
    "werewolf": (10, 14),
    "nightmare": (12, 16, 20),
    "hollow": (8, 12),
    "langrensha": (9, 12),
    "sport": (10,),
    "aiwolf": (5, 9, 13),
    "forum": (5, 9, 13),
}
USUAL_SIZES = (7, 10, 15)
NOTABLE = 0.1
"""The share of games from which another side's wins, or draws, are listed."""


def cell(setup: Setup, found: Findings) -> str:
    """The town's wins, then whatever is not simply the chief enemy's."""
    sides = setup.rules().charter.sides
    town = min(sides, key=lambda name: sides[name].hostile)
    others = {side: wins for side, wins in found.wins.items() if side != town}
    others = {name: n for name, n in (others | {"draws": found.draws}).items() if n}
    notable = [
        f"{k} {n / found.games:.0%}" for k, n in others.items() if n >= NOTABLE * found.games
    ]
    share = f"{found.wins.get(town, 0) / found.games:.0%}"
    return f"{share} ({', '.join(notable)})" if notable[1:] else share


def row(setup: Setup, sizes: tuple[int, ...], policy: Policy, games: int, workers: Workers) -> str:
    fitting = [players for players in sizes if setup.fits(players)]
    tables = simulate(setup, fitting, policy, Effort(games), workers=workers).tables
    cells = {found.players: cell(setup, found) for found in tables}
    return f"| `{setup.id}` | {' | '.join(cells.get(players, '–') for players in sizes)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(RULESETS))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--bots", default="reasoning")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    policy = Policy(arguments.bots)
    chosen = [
        setup
        for name in arguments.names
        for setup in (SETUPS.built_ins(name) if name in RULESETS else [SETUPS.built_in(name)])
    ]
    with local_workers(arguments.jobs) as workers:
        for ruleset, setups in groupby(chosen, lambda setup: setup.ruleset.name):
            sizes = SIZES.get(ruleset, USUAL_SIZES)
            print(f"\n| Setup | {' | '.join(f'{players} players' for players in sizes)} |")
            print("|---" * (len(sizes) + 1) + "|")
            for setup in setups:
                print(row(setup, sizes, policy, arguments.games, workers), flush=True)


if __name__ == "__main__":
    main()
