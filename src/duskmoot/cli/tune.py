"""`duskmoot tune`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duskmoot.cli import _lab
from duskmoot.cli._output import (
    CHECK_FAILED,
    JsonFlag,
    complain,
    console,
    print_json,
    say,
    say_lines,
)
from duskmoot.cli.setup import IdOption, SetupArgument, load
from duskmoot.lab.errors import LabError

if TYPE_CHECKING:
    from duskmoot.lab.tuning import Proposal, Target, Tuner
    from duskmoot.setups import Setup

_PERCENT = r"\s*(\d{1,3}(?:\.\d+)?)\s*%?\s*"
_RANGE = re.compile(rf"{_PERCENT}(?:-|–|\.\.|to){_PERCENT}")


def command(
    source: SetupArgument,
    players: _lab.PlayersOption = None,
    target: Annotated[
        str, typer.Option(metavar="LOW-HIGH", help="The win rate to aim for, in percent.")
    ] = "45-55",
    side: Annotated[
        str | None,
        typer.Option(metavar="SIDE", help="Whose win rate to aim for. By default, the town's."),
    ] = None,
    roles: Annotated[
        str | None,
        typer.Option(
            metavar="ROLES",
            help="What it may add or remove, as in mafia,sniper,#Power. By default, the setup's.",
        ),
    ] = None,
    max_changes: Annotated[
        int, typer.Option(min=1, max=20, metavar="N", help="The most changes at one size of table.")
    ] = 4,
    games: Annotated[
        int,
        typer.Option(
            metavar="N", help="The most games for a cast that is tried. Twice as many confirm it."
        ),
    ] = 1000,
    bots: _lab.BotsOption = None,
    seed: _lab.SeedOption = 0,
    jobs: _lab.JobsOption = None,
    cluster: _lab.ClusterOption = None,
    masquerade: IdOption = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the tuned setup to this file.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Propose the fewest changes to a setup's rows that make it fair."""
    from duskmoot.lab.experiment import Policy
    from duskmoot.lab.tuning import Tuner

    setup = load(source, masquerade)
    sizes, policy = _lab.table_sizes(players, setup), Policy.parse(bots or (), setup.rules())
    goal, allowed = _target(setup, side, target), _allowed(setup, roles)
    with _lab.open_workers(jobs, cluster) as workers, _lab.progress_bar(None) as progress:
        tuner = Tuner(goal, allowed, policy, games, max_changes, seed, workers, progress)
        proposal = tuner.tune(setup, sizes)
    _show(tuner, setup, proposal, as_json=as_json)
    if output is not None:
        output.write_text(proposal.setup.export(), encoding="utf-8")
    if proposal.interrupted:
        complain("interrupted; the sizes that are not shown keep their casts")
    if missed := [str(table.players) for table in proposal.tables if not table.on_target]:
        complain(
            f"the target is out of reach at {', '.join(missed)} players, and the nearest cast is "
            "shown; allow more --roles or --max-changes, or widen --target"
        )
        raise typer.Exit(CHECK_FAILED)


def _target(setup: "Setup", side: str | None, percentages: str) -> "Target":
    from duskmoot.lab.experiment import known_name
    from duskmoot.lab.tuning import Target

    found, sides = _RANGE.fullmatch(percentages), setup.rules().charter.sides
    if found is None:
        raise LabError(f"--target takes a range of percentages such as 45-55, not {percentages!r}")
    town = min(sides, key=lambda name: sides[name].hostile)
    return Target(
        known_name("side", side or town, sides), float(found[1]) / 100, float(found[2]) / 100
    )


def _allowed(setup: "Setup", roles: str | None) -> list[str]:
    from duskmoot.lab.experiment import known_name

    if roles is None:
        sizes = range(setup.min_players, setup.max_players + 1)
        return list(dict.fromkeys(entry for size in sizes for entry in setup.tally(size).roles))
    allowed = [
        "#" + known_name("set", name[1:], setup.design.conventions.sets)
        if name.startswith("#")
        else setup.spell(known_name("role", name, setup.rules().charter.roles))
        for name in filter(None, map(str.strip, roles.split(",")))
    ]
    if not allowed:
        raise LabError("--roles needs at least one role, as in mafia,sniper")
    return allowed


def _show(tuner: "Tuner", setup: "Setup", proposal: "Proposal", *, as_json: bool) -> None:
    from duskmoot.lab.edits import diff
    from duskmoot.lab.findings import CAVEAT
    from duskmoot.lab.reports.formats import percent

    changes, policy = diff(setup, proposal.setup), str(tuner.policy)
    if as_json:
        texts = {"diff": changes, "setup": proposal.setup.export(), "caveat": CAVEAT}
        print_json(
            {
                "side": tuner.target.side,
                "policy": policy,
                "tables": proposal.tables,
                "interrupted": proposal.interrupted,
                **texts,
            }
        )
        return
    from rich.table import Table

    say_lines(changes or "No change is proposed.")
    say()
    table = Table("Players", "Added to its row", "Before", "After", "", box=None)
    for tuned in proposal.tables:
        rates, verdict = (
            map(percent, (tuned.before, tuned.after)),
            "" if tuned.on_target else "off target",
        )
        table.add_row(str(tuned.players), ", ".join(tuned.row), *rates, verdict)
    console().print(table)
    say(f"\nWins of {tuner.target.side} with {policy}, on fresh seeds, with 95% intervals.")
    say(CAVEAT)
