"""A report as JSON, as CSV and for a terminal."""

import csv
import io
from collections import Counter
from collections.abc import Iterator

import msgspec
from rich.console import RenderableType
from rich.table import Table

from duskmoot.lab.estimates import Estimate, rate
from duskmoot.lab.findings import CAVEAT, Findings, Report

_MOST_CASTS_SHOWN = 20
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_json(report: Report) -> dict[str, object]:
    """`games` and `wins` are the sums over all sizes of table."""
    wins: Counter[str] = Counter()
    for findings in report.tables:
        wins.update(findings.wins)
    games = sum(findings.games for findings in report.tables)
    return {"games": games, "wins": dict(wins), **msgspec.to_builtins(report), "caveat": CAVEAT}


def as_csv(report: Report) -> str:
    """One figure a row, each with its interval and its policy."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    heading = ("players", "measure", "subject", "side", "games", "value", "low", "high")
    writer.writerow(("setup", "policy", "seed", *heading))
    for findings in report.tables:
        for measure, subject, side, games, estimate in _figures(findings):
            labels = (report.setup, report.policy, report.seed, findings.players, measure, subject)
            numbers = (f"{number:.6f}" for number in msgspec.structs.astuple(estimate))
            writer.writerow((*(_inert(str(label)) for label in (*labels, side)), games, *numbers))
    return text.getvalue()


def _inert(cell: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell


def _figures(findings: Findings) -> Iterator[tuple[str, str, str, int, Estimate]]:
    for side, estimate in findings.rates.items():
        yield "side_wins", side, side, findings.games, estimate
    yield "draws", "", "", findings.games, rate(findings.draws, findings.games)
    yield "length", "", "", findings.games, findings.length
    for role, found in findings.roles.items():
        yield "role_wins", role, "", found.games, found.wins
        for side, estimate in found.impact.items():
            yield "impact", role, side, found.games, estimate
    for cast in findings.casts:
        for side, estimate in cast.rates.items():
            yield "cast_wins", cast.name, side, cast.games, estimate


def percent(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({100 * estimate.low:.1f}–{100 * estimate.high:.1f})"


def points(estimate: Estimate | None) -> str:
    if estimate is None:
        return ""
    return f"{100 * estimate.value:+.1f} ± {100 * estimate.margin:.1f}"


def for_terminal(report: Report, *, all_roles: bool = False) -> Iterator[RenderableType]:
    """Roles are listed for a single size of table, or with `all_roles` for each."""
    yield f"{report.setup}, played by {report.policy} from seed {report.seed}\n"
    sides = list(dict.fromkeys(side for findings in report.tables for side in findings.rates))
    table = Table("Players", "Games", *sides, "Draws", "Days", box=None)
    for found in report.tables:
        rates = (percent(found.rates[side]) if side in found.rates else "" for side in sides)
        length = f"{found.length.value:.2f} ± {found.length.margin:.2f}"
        table.add_row(str(found.players), f"{found.games:,}", *rates, f"{found.draws:,}", length)
    yield table
    if len(report.tables) == 1:
        yield ""
        yield _roles_table(report.tables[0])
    elif all_roles:
        for found in report.tables:
            yield f"\nWith {found.players} players"
            yield _roles_table(found)
    for found in report.tables:
        if found.casts:
            yield f"\nBy cast, with {found.players} players"
            yield _casts_table(found)
    yield f"\nIntervals are 95%. {CAVEAT}"


def cast_rows(findings: Findings) -> list[tuple[str, ...]]:
    """Under the headings of cast, chance, games and each side."""
    return [
        (cast.name, cast.chance, f"{cast.games:,}", *map(percent, cast.rates.values()))
        for cast in findings.casts
    ]


def _casts_table(findings: Findings) -> Table:
    table = Table("Cast", "Chance", "Games", *findings.rates, box=None)
    for cells in cast_rows(findings)[:_MOST_CASTS_SHOWN]:
        table.add_row(*cells)
    if (more := len(findings.casts) - _MOST_CASTS_SHOWN) > 0:
        table.caption = f"{more:,} more casts came up; --json, --csv and --html list them all."
    return table


def _roles_table(findings: Findings) -> Table:
    side = next(iter(findings.rates))
    table = Table("Role", "Dealt in", "Its holder wins", f"Moves {side} by (points)", box=None)
    for role, found in findings.roles.items():
        impact = points(found.impact.get(side))
        table.add_row(role, f"{found.games / findings.games:.0%}", percent(found.wins), impact)
    if not any(found.impact for found in findings.roles.values()):
        table.caption = "Every deal has the same roles; --impact plays without each in turn."
    return table
