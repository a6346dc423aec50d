"""A report as one HTML file that loads nothing else."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element, tostring

from duskmoot.lab.findings import CAVEAT, Findings, Report
from duskmoot.lab.reports import charts
from duskmoot.lab.reports.charts import add
from duskmoot.lab.reports.formats import cast_rows, percent, points

_STYLE = """
:root { color-scheme: light dark; --ink: #231d33; --paper: #fbf7ef; --faint: #e3dccd }
@media (prefers-color-scheme: dark) { :root { --ink: #ece7f7; --paper: #171327; --faint: #37304f } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);
  max-width: 46rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; display: block; overflow-x: auto; white-space: nowrap }
th, td { text-align: start; padding: .25rem 1rem .25rem 0; border-bottom: 1px solid var(--faint) }
h1 { font-size: 1.6rem; line-height: 1.25 } p { overflow-wrap: anywhere }
summary { font-size: 1.3rem; font-weight: 600; margin-top: 1.5rem; cursor: pointer }
svg { width: 100%; margin: .5rem 0 } svg text { font-size: 13px; fill: var(--ink) }
svg rect, svg circle, svg polygon { fill: currentColor } svg polygon { opacity: .18 }
svg polyline { fill: none; stroke: currentColor; stroke-width: 2.5 }
.track { color: var(--faint) } .grid { stroke: var(--faint) }
.whisker { stroke: var(--ink); stroke-width: 2 }
.s0 { color: #3f8fd2 } .s1 { color: #d9553f } .s2 { color: #2f9e77 }
.s3 { color: #b07ad9 } .s4 { color: #c9961a } .s5 { color: #808999 }
"""


def blank(title: str) -> tuple[Element, Element]:
    """A page, and the element that takes its contents."""
    html = Element("html", lang="en")
    head, body = add(html, "head"), add(add(html, "body"), "main")
    add(head, "meta", charset="utf-8")
    add(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    add(head, "title", title)
    add(head, "style", _STYLE)
    add(body, "h1", title)
    return html, body


def written(html: Element) -> str:
    return f"<!doctype html>\n{tostring(html, encoding='unicode', method='html')}\n"


def as_html(report: Report) -> str:
    html, body = blank(f"Balance of {report.setup}")
    add(
        body, "p", f"Played by {report.policy} from seed {report.seed}. Intervals are 95%. {CAVEAT}"
    )
    if report.interrupted:
        add(body, "p", "The run was interrupted; these are the games played until then.")
    if len(report.tables) > 1:
        heading = add(body, "h2", "Wins by size of table")
        sides = dict.fromkeys(side for found in report.tables for side in found.rates)
        series = {s: {f.players: f.rates[s] for f in report.tables if s in f.rates} for s in sides}
        charts.rate_lines(body, str(heading.text), series)
    for findings in report.tables:
        _table_section(body, findings, unfolded=len(report.tables) == 1)
    return written(html)


def _table_section(body: Element, found: Findings, *, unfolded: bool) -> None:
    section = add(body, "details", **({"open": ""} if unfolded else {}))
    add(section, "summary", f"{found.players} players, {found.games:,} games")
    add(section, "h2", "Sides")
    charts.rate_bars(section, "Wins by side", found.rates)
    sides = [(s, percent(rate), found.examples.get(s, "")) for s, rate in found.rates.items()]
    add_table(section, ("Side", "Wins", "First won in game"), [*sides, ("Draws", found.draws, "")])
    if found.casts:
        add(section, "h2", "Casts")
        add_table(section, ("Cast", "Chance", "Games", *found.rates), cast_rows(found))
    add(section, "h2", "Roles")
    charts.rate_bars(section, "Wins by role", {role: r.wins for role, r in found.roles.items()})
    side = next(iter(found.rates))
    roles = [
        (role, f"{r.games / found.games:.0%}", percent(r.wins), points(r.impact.get(side)))
        for role, r in found.roles.items()
    ]
    add_table(section, ("Role", "Dealt in", "Its holder wins", f"Moves {side} by (points)"), roles)
    add(section, "h2", f"Length: {found.length.value:.1f} days on average")
    charts.histogram(section, "Games by their last day", found.lengths)


def add_table(parent: Element, heading: Iterable[str], rows: Iterable[Iterable[object]]) -> None:
    table = add(parent, "table", tabindex=0)
    for tag, cells in (("th", heading), *(("td", row) for row in rows)):
        line = add(table, "tr")
        for cell in cells:
            add(line, tag, str(cell))
