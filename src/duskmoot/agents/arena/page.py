"""An arena's report as one HTML file that loads nothing else."""

from xml.etree.ElementTree import Element

from duskmoot.agents.arena.report import (
    SCALE,
    Report,
    Standing,
    of_side,
    standings,
    title,
    usage,
)
from duskmoot.lab.estimates import rate
from duskmoot.lab.reports import charts, page
from duskmoot.lab.reports.charts import add


def as_html(report: Report) -> str:
    html, body = page.blank(f"Arena: {title(report)}")
    add(body, "p", f"{SCALE} Where two intervals overlap much, more games are needed.")
    _ratings(body, "Overall", {**report.agents})
    for side, wins in report.wins.items():
        _ratings(body, f"As {side}, which won {wins:,}", of_side(report, side))
    heading, *rows = usage(report)
    if rows:
        add(body, "h2", "Invalid answers and cost")
        asked = {name: agent for name, agent in report.agents.items() if agent.answers}
        shares = {name: rate(agent.invalid, agent.answers) for name, agent in asked.items()}
        charts.rate_bars(body, "Share of invalid answers", shares)
        page.add_table(body, heading, rows)
        faults = [(n, kind, count) for n, a in asked.items() for kind, count in a.faults.items()]
        if faults:
            add(body, "h2", "Why answers were invalid")
            page.add_table(body, ("Agent", "Fault", "Answers"), faults)
    return page.written(html)


def _ratings(body: Element, heading: str, rated: dict[str, Standing]) -> None:
    add(body, "h2", heading)
    best_first = sorted(rated.items(), key=lambda entry: -entry[1].rating)
    charts.intervals(body, f"Ratings: {heading}", {name: s.estimate for name, s in best_first})
    columns, *rows = standings(rated)
    page.add_table(body, columns, rows)
