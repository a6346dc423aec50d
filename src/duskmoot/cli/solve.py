"""`duskmoot solve`."""

from duskmoot.cli._output import JsonFlag, print_json, say
from duskmoot.cli.setup import IdOption, PlayersOption, SetupArgument, load, table_size


def command(
    source: SetupArgument,
    players: PlayersOption = None,
    masquerade: IdOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Work out a simple setup's exact odds under random play."""
    from duskmoot.lab.findings import CAVEAT
    from duskmoot.lab.solver import solve

    setup = load(source, masquerade)
    players = table_size(setup, players)
    solution = solve(setup, players)
    if as_json:
        wins = {side: str(chance) for side, chance in solution.wins.items()}
        print_json({"wins": wins, "draw": str(solution.draw), "policy": "random bots"})
        return
    say(f"{setup.name} at {players} players, under random play\n")
    for outcome, chance in (*solution.wins.items(), ("a draw", solution.draw)):
        if chance or outcome in solution.wins:
            say(f"{outcome:>12}  {float(chance):7.2%}  {chance}")
    say(f"\n{CAVEAT}")
