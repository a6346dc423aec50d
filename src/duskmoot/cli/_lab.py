"""What the lab's commands share."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from duskmoot.cli._output import console
from duskmoot.lab.errors import LabError

if TYPE_CHECKING:
    import rich.progress

    from duskmoot.lab.counts import Counts
    from duskmoot.lab.experiment import Experiment
    from duskmoot.lab.simulation import Progress
    from duskmoot.lab.workers import Workers
    from duskmoot.setups import Setup

MAX_JOBS = 512

PlayersOption = Annotated[
    str | None,
    typer.Option(metavar="N", help="A count, or a range such as 8-12. By default, all that fit."),
]
BotsOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="NAME",
        help="Who plays: random (the default), novice, reasoning, expert, or your own "
        "module:Class. SIDE=NAME sets one side's bots, and can be repeated.",
    ),
]
SeedOption = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same figures.")]
JobsOption = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=MAX_JOBS,
        metavar="N",
        help="How many processes play. By default, one for each core.",
    ),
]
ClusterOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]

_RANGE = re.compile(r"\s*(\d{1,9})\s*(?:(?:-|–|\.\.)\s*(\d{1,9})\s*)?")


def table_sizes(players: str | None, setup: "Setup") -> range:
    if players is None:
        return range(setup.min_players, setup.max_players + 1)
    found = _RANGE.fullmatch(players)
    sizes = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not sizes:
        raise LabError(f"--players takes a count or a rising range such as 8-12, not {players!r}")
    return sizes


def open_workers(jobs: int | None, cluster: str | None) -> AbstractContextManager["Workers"]:
    from duskmoot.lab.workers import cluster_workers, cores, local_workers

    return local_workers(jobs or cores()) if cluster is None else cluster_workers(cluster)


def new_bar() -> "rich.progress.Progress":
    """It is shown only on a terminal."""
    from rich import progress

    stderr = console(stderr=True)
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    return progress.Progress(
        *columns, console=stderr, transient=True, disable=not stderr.is_terminal
    )


@contextmanager
def progress_bar(games: int | None) -> Iterator["Progress"]:
    """A bar for the series of games under way."""
    bar = new_bar()
    task = bar.add_task("Starting", total=games)

    def show(experiment: "Experiment", counts: "Counts") -> None:
        without = f", without {experiment.without}" if experiment.without else ""
        bar.update(
            task, description=f"{experiment.players} players{without}", completed=counts.games
        )

    with bar:
        yield show
