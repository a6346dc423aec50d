"""Games between bots, and the public votes in them, for the benchmarks of the bots.

    python benchmarks/bot_games.py [--seed SEED] [--level NAME] [--language CODE] SETUP:PLAYERS ...

prints one whole game of each table to be read, with its secrets in brackets.
"""

import argparse
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from duskmoot.bots import ReasoningBot, play_out
from duskmoot.bots.reasoning.levels import DEFAULT, EXPERT, NOVICE, Level
from duskmoot.engine.game import Game
from duskmoot.engine.messages.facts import Condemned, Died, NewRound, PhaseBegan, Voted
from duskmoot.engine.procedure.polls import POLL_INTENTS
from duskmoot.engine.procedure.ties import Tied
from duskmoot.rulesets import SETUPS

LEVELS = {"novice": NOVICE, "reasoning": DEFAULT, "expert": EXPERT}
NAMES = "Ana Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou Max Ned Oz Pia Quin Roy Sue Tom"


class Played(NamedTuple):
    game: Game
    roles: list[str]
    """As they were dealt."""
    villains: frozenset[int]

    @property
    def town_won(self) -> bool:
        sides, result = self.game.rules.charter.sides, self.game.result
        assert result is not None
        return min(sides, key=lambda name: sides[name].hostile) in result.sides


class Elimination(NamedTuple):
    day: int
    living: frozenset[int]
    condemned: int
    ballots: dict[int, int]
    """Those of the deciding round, without abstentions."""


def play(
    name: str,
    players: int,
    games: int,
    level: Level = DEFAULT,
    options: Mapping[str, str] | None = None,
    seed: str = "benchmark",
) -> Iterator[Played]:
    setup = SETUPS.load(name)
    rules = setup.rules(options)
    for number in range(games):
        key = f"{seed}/{name}/{number}"
        game = Game.start(rules, setup.deal(players, key, options), key)
        seats = game.state.seats
        roles = [seat.role for seat in seats]
        villains = frozenset(seat.id for seat in seats if rules.charter.sides[seat.side].hostile)
        play_out(game, [ReasoningBot(f"coin/{key}", level)] * players)
        yield Played(game, roles, villains)


def eliminations(game: Game) -> Iterator[Elimination]:
    living, ballots = set(range(len(game.state.seats))), dict[int, int]()
    for event in game.history("public"):
        match event.fact:
            case Voted(voter, poll, targets) if POLL_INTENTS.get(poll) == "harm":
                ballots.pop(voter, None)
                ballots |= dict.fromkeys([voter], targets[0]) if targets else {}
            case Condemned(seat) if ballots:
                yield Elimination(event.phase.number, frozenset(living), seat, ballots)
                ballots = {}
            case Died(seat):
                living.discard(seat)
            case PhaseBegan() | Tied() | NewRound():
                ballots = {}


def transcript(setup: str, game: Game, language: str) -> Iterator[str]:
    names = NAMES.split()
    names += map(str, range(len(names), len(game.state.seats)))
    speaker = SETUPS.load(setup).ruleset.speaker(names, language=language)
    for event in game.events:
        line = speaker.say(event.fact.text())
        if event.audience is None:
            yield line
        elif event.audience:
            yield f"    [{', '.join(names[seat] for seat in event.audience)}: {line}]"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+")
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--level", choices=LEVELS, default="reasoning")
    parser.add_argument("--language", default="en")
    arguments = parser.parse_args()
    for table in arguments.tables:
        name, _, players = table.rpartition(":")
        (played,) = play(name, int(players), 1, LEVELS[arguments.level], seed=arguments.seed)
        print(f"\n# {table}", *transcript(name, played.game, arguments.language), sep="\n")


if __name__ == "__main__":
    main()
