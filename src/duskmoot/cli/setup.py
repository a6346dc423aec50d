"""`duskmoot setup`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from duskmoot.cli._output import (
    BAD_INPUT,
    CHECK_FAILED,
    JsonFlag,
    complain,
    console,
    print_json,
    say,
)
from duskmoot.engine.base.errors import DuskmootError
from duskmoot.engine.base.spelling import span

if TYPE_CHECKING:
    from duskmoot.setups import Problem, Setup

app = typer.Typer(help="List, show, check, deal and convert setups.", no_args_is_help=True)

SetupArgument = Annotated[
    str,
    typer.Argument(
        metavar="SETUP",
        help="A built-in such as mafia/standard, a file, or a folder of Ephemeral Space's files.",
    ),
]
IdOption = Annotated[
    str | None, typer.Option("--id", metavar="NAME", help="Which masquerade, if SETUP is a folder.")
]
PlayersOption = Annotated[
    int | None, typer.Option(metavar="N", help="The size of the table, if the setup has several.")
]
ForceFlag = Annotated[bool, typer.Option("--force", help="Go beyond the setup's max_players.")]


def load(source: str, id: str | None) -> "Setup":
    """The setup that a command was given. Its warnings go to standard error."""
    from duskmoot.rulesets import SETUPS

    setup = SETUPS.load(source, id)
    for warning in setup.warnings:
        complain(f"warning: {warning}")
    return setup


def table_size(setup: "Setup", players: int | None) -> int:
    fewest, most = setup.min_players, setup.max_players
    if players is None and fewest != most:
        raise DuskmootError(f"{setup.name} takes {fewest} to {most} players: choose with --players")
    return fewest if players is None else players


@app.command("list")
def list_(
    source: Annotated[
        str | None,
        typer.Argument(metavar="SOURCE", help="A ruleset, or a folder of Ephemeral Space's files."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the built-in setups, or the masquerades in a folder."""
    from rich.table import Table

    from duskmoot.rulesets import RULESETS, SETUPS
    from duskmoot.setups import heading_of

    if source is not None and source not in RULESETS and Path(source).exists():
        setups = {id: heading_of(SETUPS.load(source, id)) for id in SETUPS.ids_in(source)}
    else:
        setups = {s.id: s for s in SETUPS.headings(source and RULESETS.find(source).name)}
    fields = ("name", "description", "min_players", "max_players", "weight")
    if as_json:
        print_json(
            [
                {"id": id, "ruleset": s.ruleset} | {key: getattr(s, key) for key in fields}
                for id, s in setups.items()
            ]
        )
        return
    table = Table("Setup", "Players", "Weight", "Description", box=None)
    table.columns[0].no_wrap = True
    for id, setup in setups.items():
        weight = "never" if setup.weight is None else f"{setup.weight:g}"
        players = span(setup.min_players, setup.max_players)
        table.add_row(id or setup.name, players, weight, setup.description)
    console().print(table)


@app.command()
def show(
    source: SetupArgument,
    id: IdOption = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", help="Only this size of table.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the roles, their chances and the sides at each size of table."""
    from duskmoot.cli._setup_tables import as_data, dealable_sizes, print_tables

    setup = load(source, id)
    sizes = dealable_sizes(setup) if players is None else [players]
    if as_json:
        print_json(as_data(setup, sizes))
    else:
        print_tables(setup, sizes)


@app.command()
def check(
    source: SetupArgument,
    id: IdOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Report every problem of a setup, or of all the masquerades in a folder."""
    from duskmoot.rulesets import SETUPS
    from duskmoot.setups import UnreadableError

    try:
        problems, status = SETUPS.check(source, id), CHECK_FAILED
    except UnreadableError as error:
        problems, status = list(error.problems), BAD_INPUT
    errors = [problem for problem in problems if strict or problem.severity == "error"]
    warnings = [problem for problem in problems if problem not in errors]
    if as_json:
        print_json({"errors": list(map(_data, errors)), "warnings": list(map(_data, warnings))})
        for problem in errors:
            complain(str(problem))
    else:
        for problem in problems:
            say(f"{'error' if problem in errors else 'warning'}: {problem}")
        say(f"Errors: {len(errors)}. Warnings: {len(warnings)}.")
    raise typer.Exit(status if errors else 0)


def _data(problem: "Problem") -> dict[str, object]:
    return {"file": problem.file, "line": problem.line, "message": problem.message}


@app.command()
def tally(
    source: SetupArgument,
    players: PlayersOption = None,
    id: IdOption = None,
    force: ForceFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Add up the rows for one size of table, without drawing anything."""
    from duskmoot.cli._setup_tables import print_casts, tally_data

    setup = load(source, id)
    players = table_size(setup, players)
    counted = setup.tally(players, force=force)
    if as_json:
        print_json(tally_data(setup, players, force=force))
        return
    for entry, count in counted.roles.items():
        say(f"{count:>3}  {entry}")
    if counted.default_seats:
        filler = "drawn by a dealer" if setup.design.dealer else setup.default or "no role"
        say(f"{counted.default_seats:>3}  {filler} (default)")
    for label, counts in (("secondary", counted.secondary), ("assignment", counted.assignments)):
        for entry, count in counts.items():
            say(f"{count:>3}  {entry} ({label})")
    if setup.design.casts is not None:
        say(f"{counted.drawn_seats:>3}  by the cast drawn")
        print_casts(setup, [players], force=force)


@app.command()
def deal(
    source: SetupArgument,
    players: PlayersOption = None,
    id: IdOption = None,
    seed: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="With a game's seed, its deal. By default, a new one."),
    ] = None,
    count: Annotated[
        int, typer.Option(min=1, max=1_000_000, metavar="N", help="How many deals.")
    ] = 1,
    late: Annotated[
        int, typer.Option(min=0, max=100, metavar="N", help="Players who join afterwards.")
    ] = 0,
    hands: Annotated[
        bool, typer.Option("--hands", help="In JSON, add secondary roles and assignments.")
    ] = False,
    force: ForceFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Deal the roles in seat order, as a hosted game does."""
    from duskmoot.cli._setup_tables import deals, hand_data, hand_text

    setup = load(source, id)
    dealt = deals(setup, table_size(setup, players), seed, count, late, force)
    if as_json:
        seat = hand_data if hands else lambda setup, hand: setup.spell(hand.role)
        encoded = (msgspec.json.encode([seat(setup, hand) for hand in row]) for row in dealt)
        print_json(list(map(msgspec.Raw, encoded)))
    else:
        for row in dealt:
            say(", ".join(hand_text(setup, hand) for hand in row))


@app.command()
def convert(
    source: SetupArgument,
    id: IdOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write to a new file, and not to the screen."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Write a masquerade, or any other setup, as one native file."""
    setup = load(source, id)
    if output is not None:
        with output.open("x", encoding="utf-8") as file:
            file.write(setup.export())
    if as_json:
        print_json(setup.design.document.plain())
    elif output is None:
        typer.echo(setup.export().encode(), nl=False)


@app.command()
def schema(as_json: JsonFlag = False) -> None:
    """Print the JSON Schema of setup files, for editors."""
    from duskmoot.setups import json_schema

    typer.echo(msgspec.json.format(msgspec.json.encode(json_schema()), indent=0 if as_json else 2))


@app.command()
def parts() -> None:
    """Print the reference page of the parts that roles are made of."""
    from duskmoot.definitions.parts_manual import parts_reference

    typer.echo(parts_reference().encode(), nl=False)
