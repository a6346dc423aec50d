"""`duskmoot arena`."""

import sys
from contextlib import redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from duskmoot.cli import _lab
from duskmoot.cli._output import CHECK_FAILED, JsonFlag, complain, console, print_json, say
from duskmoot.engine.base.errors import DuskmootError


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An arena file, in YAML or JSON.")],
    out: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Where the games and the report are kept.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Rate language models, bots and your own classes by games between them.

    Run again, it plays only the games that the folder lacks.
    """
    if find_spec("numpy") is None:
        raise DuskmootError("an arena needs Duskmoot's extra `models`; install that")
    from duskmoot.agents.arena.file import read_arena
    from duskmoot.agents.arena.folder import Folder
    from duskmoot.agents.arena.page import as_html
    from duskmoot.agents.arena.report import for_terminal, report_of
    from duskmoot.agents.arena.tournament import Tournament

    stopped: object = None
    # A user's class may print, and standard output is the report's.
    with redirect_stdout(sys.stderr):
        arena = read_arena(file)
        folder = Folder(out, arena)
        tournament = Tournament(arena, folder)
        with _lab.new_bar() as bar:
            task = bar.add_task("Games", total=arena.games, completed=len(tournament.results))
            try:
                tournament.play(lambda result: bar.advance(task))
            except KeyboardInterrupt:
                stopped = "interrupted"
    report = report_of(arena, tournament.results.values())
    if stopped := stopped or tournament.outage:
        complain(
            f"{stopped}; {report.games} of {arena.games} games are saved, and a new run goes on"
        )
    if spoiled := tournament.spoiled():
        files = ", ".join(folder.result_file(number).name for number in spoiled)
        complain(
            "where a model stopped answering, the reasoning bot finished for it;"
            f" to play those games again, delete {files} in {out / 'games'}"
        )
    if report.games:
        folder.write(out / "report.json", msgspec.json.format(msgspec.json.encode(report)) + b"\n")
        folder.write(out / "report.html", as_html(report).encode())
    if as_json:
        print_json(report)
    elif report.games:
        console().print(*for_terminal(report), sep="\n")
        say(f"The charts are in {out / 'report.html'}, and the replays in {out / 'games'}.")
    if stopped:
        raise typer.Exit(CHECK_FAILED)
