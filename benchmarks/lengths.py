"""How long people would take over the games that bots play, for the `minutes` of `suits`.

    python benchmarks/lengths.py [SETUP ...] [--games N]

Bots take no time, so each step is counted at its timer, but at no more than people are supposed
to need for it. Those allowances are guesses: no table was timed.
"""

import argparse
from statistics import mean

from duskmoot import Game, new_game
from duskmoot.bots import ReasoningBot, moves
from duskmoot.rulesets import RULESETS, SETUPS
from duskmoot.setups import Setup

DEALING = 180
TALK_FOR_EACH_PLAYER = 40
NIGHT = 90
SPEECH = 60
OTHER_STEP = 20


def allowance(game: Game, *, main: bool) -> int:
    if game.wait is not None and game.wait.speaker() is not None:
        return SPEECH
    if not main:
        return OTHER_STEP
    return NIGHT if game.phase.kind == "night" else TALK_FOR_EACH_PLAYER * len(game.living)


def minutes(setup: Setup, players: int, seed: int) -> float:
    game, seconds = new_game(setup, players, seed=seed), dict[int, int]()
    for command in moves(game, [ReasoningBot(f"coin {seed}") for _ in range(players)]):
        if timer := game.timer():
            seconds.setdefault(timer.clock, min(timer.seconds, allowance(game, main=timer.main)))
        game.apply(command)
    return (DEALING + sum(seconds.values())) / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setups", nargs="*", help="by default, each ruleset's standard one")
    parser.add_argument("--games", type=int, default=12)
    arguments = parser.parse_args()

    for setup in [*map(SETUPS.load, arguments.setups)] or map(SETUPS.standard, RULESETS):
        least, most = setup.min_players, min(setup.max_players, 20)
        found = {
            players: round(mean(minutes(setup, players, seed) for seed in range(arguments.games)))
            for players in sorted({least, (least + most) // 2, max(least, most)})
            if setup.fits(players)
        }
        print(f"{setup.id or setup.name}: minutes: {found}", flush=True)


if __name__ == "__main__":
    main()
