"""How well the levels of bots play against one another.

    python benchmarks/strength.py [--games N] [--seed SEED] [SETUP:N ...]

Each table is played by each pairing, on the same deals. The town loses when a hostile side wins.
"""

import argparse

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", default="benchmark")
    arguments = parser.parse_args()
    strength(arguments.tables, arguments.games, arguments.seed)


if __name__ == "__main__":
    main()
