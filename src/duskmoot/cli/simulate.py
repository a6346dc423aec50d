"""`duskmoot simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from duskmoot.cli import _lab
from duskmoot.cli._output import JsonFlag, complain, console, print_json
from duskmoot.cli.setup import IdOption, SetupArgument, load

DEFAULT_GAMES = 2000
MOST_GAMES_FOR_PRECISION = 10_000_000


def command(
    source: SetupArgument,
    players: _lab.PlayersOption = None,
    games: Annotated[
        int | None, typer.Option(help="For each count of players.", show_default=str(DEFAULT_GAMES))
    ] = None,
    precision: Annotated[
        float | None, typer.Option(help="Stop when every side is known this closely: 0.01 is ±1%.")
    ] = None,
    impact: Annotated[
        bool, typer.Option("--impact", help="Also play without each role that is always dealt.")
    ] = False,
    bots: _lab.BotsOption = None,
    seed: _lab.SeedOption = 0,
    jobs: _lab.JobsOption = None,
    cluster: _lab.ClusterOption = None,
    masquerade: IdOption = None,
    csv: Annotated[Path | None, typer.Option(help="Write the figures to this file.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Estimate a setup's win rates from games between bots. Ctrl-C keeps what has been played."""
    from duskmoot.lab import formats
    from duskmoot.lab.experiment import Policy
    from duskmoot.lab.simulation import Effort, simulate

    setup = load(source, masquerade)
    sizes, policy = _lab.table_sizes(players, setup), Policy.parse(bots or (), setup.rules())
    if games is None:
        games = DEFAULT_GAMES if precision is None else MOST_GAMES_FOR_PRECISION
    effort = Effort(games, precision, impact)
    with (
        _lab.open_workers(jobs, cluster) as workers,
        _lab.progress_bar(None if precision else games) as progress,
    ):
        report = simulate(
            setup, sizes, policy, effort, seed=seed, workers=workers, progress=progress
        )
    if report.interrupted:
        complain("interrupted; these are the games played so far")
    if as_json:
        print_json(formats.as_json(report))
    else:
        console().print(*formats.for_terminal(report), sep="\n")
    if csv is not None:
        csv.write_text(formats.as_csv(report), encoding="utf-8")
