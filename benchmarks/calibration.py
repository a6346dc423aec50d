"""The bots beside what is known of people's play, row by row.

    python benchmarks/calibration.py [--games N] [--level NAME] [--set hunch=0.8 ...] [--only WORD]

`--set` tries other numbers for the level. Those of `reasoning` were moved, one at a time, to bring
the rows marked `fit` close. The error is in percentage points.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from statistics import mean
from typing import NamedTuple

from bot_games import LEVELS, Played, eliminations, play

from duskmoot.bots.reasoning.levels import Level
from duskmoot.lab.estimates import rate
from duskmoot.rulesets import SETUPS


class People(NamedTuple):
    share: float
    of: int | None
    """How many games, days or ballots it is a share of. `None` for a mean."""
    fitted: bool = False


PEOPLE = {
    # wiki.mafiascum.net: Matrix6, revision 133702, and Vengeful Mafia, revision 118056.
    "Matrix6: the town wins": People(0.450, 449, fitted=True),
    "Matrix6, Jailkeeper": People(0.560, 50),
    "Matrix6, Cop and Doctor": People(0.568, 44),
    "Matrix6, Jailkeeper and Bulletproof": People(0.405, 37),
    "Matrix6, Cop": People(0.511, 45),
    "Matrix6, Tracker and Bulletproof": People(0.413, 46),
    "Matrix6, Tracker and Doctor": People(0.452, 42),
    "Vengeful: the town wins": People(0.385, 65),
    # github.com/lykoss/lykos/issues/478
    "lykos, twelve players: the village wins": People(0.47, 531),
    # Counted in the games of Ibraheem, Zhou and DeNero (2022), github.com/omonida/mafia-dataset.
    "Chat Mafia: the town wins": People(0.32, 25, fitted=True),
    "Chat Mafia: unanimous days": People(24 / 95, 95, fitted=True),
    "Chat Mafia: ballots on the condemned": People(0.74, None, fitted=True),
    "Chat Mafia: town ballots on a villain": People(0.30, 524, fitted=True),
    # Counted in the FanLang-9 games of Wu et al. (2024), github.com/boluoweifenda/werewolf.
    "Langrensha: unanimous days": People(2 / 21, 21, fitted=True),
    "Langrensha: ballots on the condemned": People(0.69, None, fitted=True),
    "Langrensha: town ballots on a villain, day 1": People(0.76, 59),
    "Langrensha: town ballots on a villain, later": People(0.41, 79),
}
MATRIX6_POWERS = ("Tracker", "Cop", "Jailkeeper", "Doctor", "Bulletproof")
FEWEST_ALIVE = 5

Found = Iterator[tuple[str, float]]
"""One observation for a row at a time."""


def matrix6(games: int, level: Level) -> Found:
    for played in play("forum/matrix6", 9, 3 * games, level):
        powers = [p for p in MATRIX6_POWERS if any(p.lower() in role for role in played.roles)]
        yield "Matrix6: the town wins", played.town_won
        yield f"Matrix6, {' and '.join(powers)}", played.town_won


def vengeful(games: int, level: Level) -> Found:
    for played in play("forum/vengeful", 5, games, level):
        yield "Vengeful: the town wins", played.town_won


def lykos(games: int, level: Level) -> Found:
    """How often people chose each mode is not known: half are the default, and the rest alike."""
    modes = [setup.id for setup in SETUPS.built_ins("werewolf") if setup.id and setup.fits(12)]
    others = [mode for mode in modes if mode != "werewolf/default"]
    shares = {"werewolf/default": games // 2} | dict.fromkeys(others, games // 2 // len(others))
    for mode, count in shares.items():
        for played in play(mode, 12, count, level):
            yield "lykos, twelve players: the village wins", played.town_won


def chat_mafia(games: int, level: Level) -> Found:
    for played in play("mafia/mountainous", 10, games, level, {"first_phase": "night"}):
        yield "Chat Mafia: the town wins", played.town_won
        yield from agreement("Chat Mafia", played)
        for _, hit in town_ballots(played):
            yield "Chat Mafia: town ballots on a villain", hit


def langrensha(games: int, level: Level) -> Found:
    for played in play("langrensha/nine", 9, games, level):
        yield from agreement("Langrensha", played)
        for day, hit in town_ballots(played):
            yield f"Langrensha: town ballots on a villain, {'day 1' if day == 1 else 'later'}", hit


def agreement(name: str, played: Played) -> Found:
    for day in eliminations(played.game):
        ballots = [target for voter, target in day.ballots.items() if voter != day.condemned]
        if len(day.living) >= FEWEST_ALIVE and ballots:
            share = ballots.count(day.condemned) / len(ballots)
            yield f"{name}: unanimous days", share == 1
            yield f"{name}: ballots on the condemned", share


def town_ballots(played: Played) -> Iterator[tuple[int, bool]]:
    for day in eliminations(played.game):
        for voter, target in day.ballots.items():
            if voter not in played.villains:
                yield day.day, target in played.villains


def report(found: dict[str, float]) -> None:
    print("| Row | People | 95% interval | Bots | Error | Fit |\n|---|---|---|---|---|---|")
    errors: dict[bool, list[float]] = {True: [], False: []}
    for name, (share, of, fitted) in PEOPLE.items():
        if name not in found:
            continue
        bots, span, miss = found[name], "", ""
        if of:
            people = rate(round(share * of), of)
            span = f"{100 * people.low:.0f} to {100 * people.high:.0f}"
            miss = "" if people.low <= bots <= people.high else ", a miss"
        errors[fitted].append(error := 100 * (bots - share))
        cells = name, f"{100 * share:.0f}", span, f"{100 * bots:.0f}", f"{error:+.0f}{miss}"
        print(f"| {' | '.join(cells)} | {'fit' if fitted else 'held out'} |")
    for fitted, some in errors.items():
        if some:
            spread = sqrt(mean(error**2 for error in some))
            print(f"{'Fitted' if fitted else 'Held out'}: root mean square error {spread:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--level", choices=LEVELS, default="reasoning")
    parser.add_argument("--set", nargs="*", default=[], metavar="NAME=NUMBER")
    parser.add_argument("--only", nargs="*", default=[], help="such as matrix6 or chat_mafia")
    arguments = parser.parse_args()
    changes = {name: float(value) for name, value in (each.split("=") for each in arguments.set)}
    level = LEVELS[arguments.level]._replace(**changes)
    totals, counts = Counter[str](), Counter[str]()
    for source in (matrix6, vengeful, lykos, chat_mafia, langrensha):
        if not arguments.only or source.__name__ in arguments.only:
            for name, value in source(arguments.games, level):
                totals[name] += value  # type: ignore[assignment]
                counts[name] += 1
    report({name: totals[name] / count for name, count in counts.items()})


if __name__ == "__main__":
    main()
