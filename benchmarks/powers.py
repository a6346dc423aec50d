"""Whether a side does better with each of its power roles than with a plain role in its place.

    python benchmarks/powers.py [--games N] [--bots NAME] [SETUP:PLAYERS ...]

The same deals are played with the role and without. A role that is not in every deal, or whose side
has no plain role, is left out. The gain is in percentage points, with its 95% interval.
"""

import argparse

from duskmoot.lab.estimates import difference, rate
from duskmoot.lab.experiment import Experiment, Policy, stand_in
from duskmoot.rulesets import SETUPS

TABLES = (
    "sport/standard:10",
    "forum/normal:9",
    "aiwolf/standard:9",
    "langrensha/nine:9",
    "hollow/standard:8",
    "mafia/standard:10",
    "werewolf/default:10",
    "masquerade/traitors:10",
)
SAMPLE = 20


def gains(name: str, players: int, policy: Policy, games: int) -> list[str]:
    setup = SETUPS.load(name)
    rules, text = setup.rules(), setup.export()
    casts = [{hand.role for hand in setup.deal(players, seed).hands} for seed in range(SAMPLE)]
    whole = Experiment(text, players, policy, "benchmark").play(range(games)).wins
    found = []
    for role, card in rules.charter.roles.items():
        has_power = card.abilities or card.passives
        if has_power and stand_in(rules, role) and all(role in cast for cast in casts):
            wins = Experiment(text, players, policy, "benchmark", role).play(range(games)).wins
            gain = difference(*[rate(each.get(card.side, 0), games) for each in (whole, wins)])
            value, low, high = (100 * share for share in (gain.value, gain.low, gain.high))
            found.append(f"{role} {value:+.0f} ({low:.0f} to {high:.0f})")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--bots", default="reasoning")
    arguments = parser.parse_args()
    print("| Table | What its side gains by each role |\n|---|---|")
    for table in arguments.tables:
        name, _, players = table.rpartition(":")
        found = gains(name, int(players), Policy(arguments.bots), arguments.games)
        print(f"| `{name}`, {players} | {', '.join(found)} |", flush=True)


if __name__ == "__main__":
    main()
