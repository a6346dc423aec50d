"""`duskmoot solve`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from duskmoot.cli._output import JsonFlag, print_json, say
from duskmoot.cli.setup import IdOption, PlayersOption, SetupArgument, load, table_size

if TYPE_CHECKING:
    from duskmoot.lab.solver import Solution


class Skip(StrEnum):
    NEVER = "never"
    BEST = "best"


def command(
    source: SetupArgument,
    players: PlayersOption = None,
    masquerade: IdOption = None,
    skip: Annotated[
        Skip,
        typer.Option(
            case_sensitive=False,
            help="With best, the town eliminates nobody whenever that is better for it.",
        ),
    ] = Skip.NEVER,
    as_json: JsonFlag = False,
) -> None:
    """Work out a simple setup's exact odds under random play."""
    from duskmoot.lab.findings import CAVEAT
    from duskmoot.lab.solver import overall, solve_each_cast

    setup = load(source, masquerade)
    players = table_size(setup, players)
    casts = solve_each_cast(setup, players, "best" if skip is Skip.BEST else "never")
    solution, listed = overall(casts), casts if setup.design.casts else []
    if as_json:
        each = [{"name": c.name, "chance": str(c.chance)} | _data(c.solution) for c in listed]
        about = {"policy": "random bots", "skip": skip.value}
        print_json(_data(solution) | about | ({"casts": each} if each else {}))
        return
    skipping = ", but for the days that the town does better to skip" * (skip is Skip.BEST)
    say(f"{setup.name} at {players} players, under random play{skipping}\n")
    _print(solution)
    for cast in listed:
        say(f"\nWith the cast {cast.name}, drawn at {cast.chance}")
        _print(cast.solution)
    say(f"\n{CAVEAT}")


def _data(solution: "Solution") -> dict[str, object]:
    wins = {side: str(chance) for side, chance in solution.wins.items()}
    return {"wins": wins, "draw": str(solution.draw)}


def _print(solution: "Solution") -> None:
    for outcome, chance in (*solution.wins.items(), ("a draw", solution.draw)):
        if chance or outcome in solution.wins:
            say(f"{outcome:>12}  {float(chance):7.2%}  {chance}")
