"""`duskmoot replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duskmoot.cli._explanations import print_explanations, word_explanations
from duskmoot.cli._output import CHECK_FAILED, JsonFlag, print_json, say, say_lines

if TYPE_CHECKING:
    from duskmoot.engine.messages.history import Viewer
    from duskmoot.records import Record
    from duskmoot.records.replays import ReplayStep
    from duskmoot.wording import Speaker

app = typer.Typer(help="Show, explain and check an exported game.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(metavar="FILE", help="A game exported from the replay page.")]

_DEAL_VERDICTS = {
    "yes": "The seed deals exactly these cards.",
    "no": "The seed does NOT deal these cards.",
    "unknown": "The cards cannot be dealt again: the record has no setup that this release reads.",
}


@app.command()
def show(
    file: File,
    seen_by: Annotated[
        str, typer.Option("--as", metavar="VIEWER", help="A player's name, `public` or `all`.")
    ] = "all",
    as_json: JsonFlag = False,
) -> None:
    """Print the game step by step, as one viewer saw it."""
    from duskmoot.records import load_record, replay

    record = load_record(file)
    speaker = _speaker(record)
    steps = [
        (str(step.phase), step.title and speaker.say(step.title), _lines(step, record, speaker))
        for step in replay(record, _viewer(record, seen_by)).steps
    ]
    if as_json:
        print_json([dict(zip(("phase", "step", "lines"), step, strict=True)) for step in steps])
        return
    for phase, title, lines in steps:
        say(f"{phase.capitalize()}: {title or 'the end'}")
        for line in lines:
            say(f"  {line}")
        say()


@app.command()
def explain(file: File, as_json: JsonFlag = False) -> None:
    """Say why each thing did or did not happen."""
    from duskmoot.records import load_record
    from duskmoot.records.holders import Holders

    record = load_record(file)
    explanations = word_explanations(record.events, record.charter, Holders.of_record(record))
    if as_json:
        print_json(explanations)
    else:
        print_explanations(explanations)


@app.command()
def check(
    file: File,
    published: Annotated[
        str | None,
        typer.Option("--hash", metavar="HASH", help="The hash that you noted at the deal."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check the deal against its published hash."""
    from duskmoot.records import check_deal, load_record

    found = check_deal(load_record(file), published)
    if as_json:
        print_json(found)
    else:
        say(f"Seed: {found.seed}")
        say(f"Published hash: {found.published}")
        say(f"The seed {'has' if found.hash_matches else 'does NOT have'} this hash.")
        say(_DEAL_VERDICTS[found.deal_matches])
    if not found.passed:
        raise typer.Exit(CHECK_FAILED)


@app.command()
def script(
    file: File,
    phase: Annotated[list[str], typer.Argument(metavar="PHASE", help="Such as `night 2`.")],
    as_json: JsonFlag = False,
) -> None:
    """Print a script that plays the game through the end of a phase."""
    from duskmoot.records import load_record, phase_script
    from duskmoot.records.scripting import phase_named

    record = load_record(file)
    text = phase_script(record, phase_named(record, " ".join(phase)))
    if as_json:
        print_json({"script": text})
    else:
        say_lines(text)


def _speaker(record: "Record") -> "Speaker":
    from duskmoot.rulesets import RULESETS

    return RULESETS[record.charter.ruleset].speaker(record.names, record.charter)


def _viewer(record: "Record", name: str) -> "Viewer":
    from duskmoot.engine.base.spelling import lookup, unknown
    from duskmoot.records import RecordError
    from duskmoot.records.holders import Holders

    holders, seats = Holders.of_record(record), range(len(record.names))
    held = {name: seat for seat in seats for name in holders.of_seat(seat)}
    held |= {name: seat for seat, name in enumerate(record.names)}
    known = ["all", "public", *held]
    match name if name in known else lookup(name, known):
        case None:
            raise RecordError(unknown("viewer", name, known))
        case "all":
            return "all"
        case "public":
            return "public"
        case player:
            return held[player]


def _lines(step: "ReplayStep", record: "Record", speaker: "Speaker") -> list[str]:
    lines = [f"<{remark.name}, in {remark.channel}> {remark.text}" for remark in step.chat]
    for line in step.lines:
        told = ", ".join((step.names or record.names)[seat] for seat in line.audience or ())
        prefix = "" if line.audience is None else f"[to {told or 'nobody'}] "
        lines.append(prefix + speaker.say(line.text))
    return lines
