"""Whether a side does better with each of its power roles than with a plain role in its place.

    python benchmarks/powers.py [--games N] [--bots NAME] [SETUP:PLAYERS ...]

The same deals are played with the role and without. A role that is not in every deal, or whose side
has no plain role, is left out. Where nearly every role is a power, each camp is set against itself
with the use of all its own abilities forbidden. The gain is in percentage points, with its 95%
interval.
"""

import argparse

from duskmoot.bots import Viewpoint, turns
from duskmoot.engine.messages.commands import Deadline
from duskmoot.engine.messages.prompts import Prompt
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
ALL_POWERS = ("witchhunt/standard:12", "nightmare/standard:12")
SAMPLE = 20


class WithoutAbilities(Viewpoint):
    """It keeps its vote, its voice and its part in a team's kill."""

    def prompts(self) -> list[Prompt]:
        return [prompt for prompt in super().prompts() if prompt.kind != "ability"]


def idle_wins(series: Experiment, games: int, idle: bool | None) -> int:
    """The games in which no hostile side wins, if the villains are `idle`, or the others are."""
    wins = 0
    for number in range(games):
        game, bots = series.start(number)
        hostile = {name for name, side in game.rules.charter.sides.items() if side.hostile}
        seats = [
            (
                bot,
                (WithoutAbilities if (seat.side in hostile) is idle else Viewpoint)(game, seat.id),
            )
            for bot, seat in zip(bots, game.state.seats, strict=True)
        ]
        while game.result is None:
            for command in turns(game, seats):
                game.apply(command)
            if game.result is None:
                game.apply(Deadline())
        wins += hostile.isdisjoint(game.result.sides)
    return wins


def joint_gains(name: str, players: int, policy: Policy, games: int) -> list[str]:
    series = Experiment(SETUPS.load(name).export(), players, policy, "benchmark")
    usual, town, villains = (idle_wins(series, games, idle) for idle in (None, False, True))
    return [
        f"all the town's {gain(usual, town, games)}",
        f"all the villains' {gain(villains, usual, games)}",
    ]


def gain(wins: int, others: int, games: int) -> str:
    found = difference(rate(wins, games), rate(others, games))
    return f"{100 * found.value:+.0f} ({100 * found.low:.0f} to {100 * found.high:.0f})"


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
            found.append(f"{role} {gain(whole.get(card.side, 0), wins.get(card.side, 0), games)}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=[*TABLES, *ALL_POWERS])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--bots", default="reasoning")
    arguments = parser.parse_args()
    print("| Table | What its side gains by each role |\n|---|---|")
    for table in arguments.tables:
        name, _, players = table.rpartition(":")
        measure = joint_gains if table in ALL_POWERS else gains
        found = measure(name, int(players), Policy(arguments.bots), arguments.games)
        print(f"| `{name}`, {players} | {', '.join(found)} |", flush=True)


if __name__ == "__main__":
    main()
