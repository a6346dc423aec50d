"""`duskmoot script`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duskmoot.cli._explanations import Worded, print_explanations, word_explanations
from duskmoot.cli._output import CHECK_FAILED, JsonFlag, complain, print_json, say

if TYPE_CHECKING:
    from duskmoot.scripts import Playback


def command(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A YAML or JSON file of one or more scripts.")
    ],
    seed: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Decides lots and rolls, in place of the script's own seed."
        ),
    ] = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Say why each thing did or did not happen.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Play a scripted game: what happens if…?"""
    from duskmoot.scripts import play_script, read_scripts

    scripts = read_scripts(file)
    if seed is not None:
        scripts = [replace(script, seed=str(seed)) for script in scripts]
    playbacks = [play_script(script) for script in scripts]
    if as_json:
        reports = [_report(playback, explain) for playback in playbacks]
        print_json(reports[0] if len(reports) == 1 else reports)
    else:
        for playback in playbacks:
            _narrate(playback)
            if explain:
                print_explanations(_explanations(playback))
    failures = [playback.failure for playback in playbacks if playback.failure]
    for failure in failures:
        complain(str(failure))
    if failures:
        raise typer.Exit(CHECK_FAILED)


def _explanations(playback: "Playback") -> list[Worded]:
    from duskmoot.records.holders import Holders

    run = playback.run
    return word_explanations(run.game.events, run.script.rules.charter, Holders(run.names))


def _report(playback: "Playback", explain: bool) -> dict[str, object]:
    return playback.report() | ({"explanations": _explanations(playback)} if explain else {})


def _narrate(playback: "Playback") -> None:
    run = playback.run
    if run.script.name:
        say(f"# {run.script.name}")
    for event in run.game.events:
        line = run.speaker.say(event.fact.text())
        if event.audience is None:
            say(line)
        elif event.audience:
            say(f"  [to {', '.join(run.named(event.audience))}] {line}")
    say(f"Alive: {', '.join(run.named(run.game.living)) or 'nobody'}.")
    say()
