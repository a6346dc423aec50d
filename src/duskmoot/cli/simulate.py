"""`duskmoot simulate`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from duskmoot.cli import _lab
from duskmoot.cli._output import JsonFlag, complain, console, print_json, printable
from duskmoot.cli.setup import IdOption, SetupArgument, load
from duskmoot.lab.errors import LabError

DEFAULT_GAMES = 2000
MOST_GAMES_FOR_PRECISION = 10_000_000


def command(
    source: SetupArgument,
    players: _lab.PlayersOption = None,
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help=f"For each count of players. By default {DEFAULT_GAMES:,}, or as many as "
            "--precision takes.",
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(metavar="MARGIN", help="Stop when each win rate is within this: 0.01 is ±1%."),
    ] = None,
    impact: Annotated[
        bool, typer.Option("--impact", help="Also play without each role that is always dealt.")
    ] = False,
    bots: _lab.BotsOption = None,
    seed: _lab.SeedOption = 0,
    jobs: _lab.JobsOption = None,
    cluster: _lab.ClusterOption = None,
    masquerade: IdOption = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the figures as a table.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a report with charts.")
    ] = None,
    export_game: Annotated[
        tuple[int, Path] | None,
        typer.Option(
            metavar="NUMBER FILE",
            help="Play just the game of this number, and save it for `duskmoot replay`.",
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Estimate a setup's win rates from games between bots.

    Ctrl-C stops early, and reports the games played so far.
    """
    from duskmoot.lab.experiment import Experiment, Policy
    from duskmoot.lab.reports import formats
    from duskmoot.lab.reports.page import as_html
    from duskmoot.lab.simulation import Effort, require_playable, simulate
    from duskmoot.records import write_record

    setup = load(source, masquerade)
    sizes, policy = _lab.table_sizes(players, setup), Policy.parse(bots or (), setup.rules())
    if export_game is not None:
        if len(sizes) > 1:
            raise LabError("--export-game needs one count of --players")
        number, file = export_game
        if number < 0:
            raise LabError("--export-game counts games from 0")
        require_playable(setup, sizes[0])
        record = Experiment(setup.export(), sizes[0], policy, str(seed)).record(number)
        file.write_bytes(write_record(record))
        if as_json:
            print_json({"file": printable(str(file)), "game": number})
        return
    if games is None:
        games = DEFAULT_GAMES if precision is None else MOST_GAMES_FOR_PRECISION
    for output in filter(None, (csv, html)):
        # Now, and not after the games have been played.
        if output.is_dir() or not os.access(output if output.exists() else output.parent, os.W_OK):
            raise LabError(f"cannot write to {output}")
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
        console().print(*formats.for_terminal(report, all_roles=impact), sep="\n")
    if csv is not None:
        csv.write_text(formats.as_csv(report), encoding="utf-8")
    if html is not None:
        html.write_text(as_html(report), encoding="utf-8")
