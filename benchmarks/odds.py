"""Whether `simulate --bots random` agrees with the known exact odds.

    python benchmarks/odds.py [--games N] [--seed N]

One 95% interval in twenty misses by chance. So each row is shown with its own interval, and the
run fails only if a value lies outside the wider interval that holds at 95% for all rows together.
"""

import argparse
import json
import sys
from fractions import Fraction
from math import sqrt
from statistics import NormalDist

from duskmoot.lab.experiment import Policy
from duskmoot.lab.simulation import Effort, simulate
from duskmoot.rulesets import SETUPS

NIGHTLESS = {"night_kill": False}
DOCTOR = {"first_phase": "night", "doctor_self_saves": 0}

# From the MafiaScum forum and wiki, or computed independently.
KNOWN = [
    ("2 : 5", ["mafia(2)"], 7, {}, "8/35"),
    ("2 : 7", ["mafia(2)"], 9, {}, "94/315"),
    ("2 : 9", ["mafia(2)"], 11, {}, "244/693"),
    ("3 : 8", ["mafia(3)"], 11, {}, "114/693"),
    ("2 : 10", ["mafia(2)"], 12, {}, "203/768"),
    ("White Flag, 3 : 10", ["mafia(3)"], 13, {"citizens_win_at": 1}, "1436/3003"),
    ("Nightless, 3 : 7", ["mafia(3)"], 10, NIGHTLESS, "4/10"),
    ("Lovers, 2 : 4", ["mafia(2)"], 6, {**NIGHTLESS, "citizens_win_at": 1}, "3/5"),
    ("Strict majority, 2 : 8", ["mafia(2)"], 10, {"mafia_win": "majority"}, "65/128"),
    ("3 : 7 with a Doctor", ["mafia(3)", "doctor"], 10, DOCTOR, "32900435304517/301112598528000"),
]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()

    limit, inside, agreed = NormalDist().inv_cdf(1 - 0.025 / len(KNOWN)), 0, True
    for row, (name, roles, players, options, chance) in enumerate(KNOWN):
        file = {
            "ruleset": "mafia",
            "min_players": players,
            "default": "citizen",
            "options": {"day": "plurality", **options},
            "roles": {players: roles},
        }
        setup, effort = SETUPS.parse(json.dumps(file)), Effort(arguments.games)
        report = simulate(setup, [players], Policy(), effort, seed=f"{arguments.seed}/{row}")
        found, exact = report.tables[0].rates["citizens"], float(Fraction(chance))
        deviations = (found.value - exact) / sqrt(exact * (1 - exact) / arguments.games)
        inside += found.low <= exact <= found.high
        agreed = agreed and abs(deviations) <= limit
        print(
            f"{name:23} exact {exact:6.2%}, simulated {found.value:6.2%} "
            f"({found.low:6.2%} to {found.high:6.2%}), {deviations:+.1f} standard deviations"
        )
    print(f"{inside} of {len(KNOWN)} exact values lie within their 95% intervals")
    return int(not agreed)


if __name__ == "__main__":
    sys.exit(main())
