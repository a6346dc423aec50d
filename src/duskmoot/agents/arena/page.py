"""An arena's report as one HTML file that loads nothing else."""

from xml.etree.ElementTree import Element

from duskmoot.agents.arena.report import (
    SCALE,
    Report,
    Standing,
    faults,
    of_side,
    side_title,
    standings,
    title,
    usage,
    warnings,
)
from duskmoot.lab.estimates import rate
from duskmoot.lab.reports import charts, page
from duskmoot.lab.reports.charts import add


def as_html(report: Report) -> str:
    html, body = page.blank(f"Arena: {title(report)}")
    add(body, "p", f"{SCALE} Where two intervals overlap much, more games are needed.")
    for warning in warnings(report):
        add(add(body, "p"), "strong", warning)
    _ratings(body, "Overall", {**report.agents})
    for side in report.wins:
        _ratings(body, side_title(report, side), of_side(report, side))
    heading, *rows = usage(report)
    if rows:
        add(body, "h2", "Invalid answers and cost")
        asked = {name: agent for name, agent in report.agents.items() if agent.answers}
        shares = {name: rate(agent.invalid, agent.answers) for name, agent in asked.items()}
        charts.rate_bars(body, "Share of invalid answers", shares)
        page.add_table(body, heading, rows)
    if lines := faults(report):
        add(body, "h2", "Why answers were invalid")
        for line in lines:
            add(body, "p", line)
    return page.written(html)


def _ratings(body: Element, heading: str, rated: dict[str, Standing]) -> None:
    add(body, "h2", heading)
    best_first = sorted(rated.items(), key=lambda entry: -entry[1].rating)
    charts.intervals(body, f"Ratings: {heading}", {name: s.estimate for name, s in best_first})
    columns, *rows = standings(rated)
    page.add_table(body, columns, rows)
