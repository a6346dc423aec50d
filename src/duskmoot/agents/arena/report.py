"""What an arena's games add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct
from rich.table import Table

from duskmoot.agents.arena import ratings
from duskmoot.agents.arena.file import Agent, Arena, ModelAgent
from duskmoot.agents.arena.results import GameResult, SeatResult
from duskmoot.lab.estimates import Estimate

SCALE = "Ratings are log-odds of winning against an average agent, with 95% intervals."
DOUBTFUL_SHARE = 0.1
"""Of invalid answers, from which a rating gets a warning."""


class Standing(Struct):
    seats: int
    wins: int
    rating: float
    low: float
    high: float

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.rating, self.low, self.high)


class AgentReport(Standing):
    sides: dict[str, Standing]
    answers: int
    invalid: int
    invalid_share: float
    faults: dict[str, int]
    reasons: dict[str, str]
    """Of the first fault of each kind, with its game."""
    fallbacks: int
    tokens_in: int
    tokens_out: int
    cost: float | None
    """`None` for a model without a price."""
    seconds: float


class Report(Struct):
    setup: str
    players: int
    seed: str
    games: int
    wins: dict[str, int]
    """By side, the games in which most of those dealt to it won."""
    agents: dict[str, AgentReport]
    """The best first."""


def report_of(arena: Arena, played: Iterable[GameResult]) -> Report:
    results = sorted(played, key=lambda result: result.number)
    overall, by_side = ratings.overall(results, sorted(arena.agents)), ratings.by_side(results)
    held: dict[str, list[SeatResult]] = {name: [] for name in arena.agents}
    reasons: dict[str, dict[str, str]] = {name: {} for name in arena.agents}
    wins: Counter[str] = Counter()
    for result in results:
        lead: Counter[str] = Counter()
        for seat in result.seats:
            held[seat.agent].append(seat)
            for fault, why in seat.reasons.items():
                reasons[seat.agent].setdefault(fault, f"game {result.number}: {why}")
            lead[seat.side] += 1 if seat.won else -1
        wins.update({side: int(margin > 0) for side, margin in lead.items()})
    agents = {}
    for name in sorted(arena.agents, key=lambda name: (-_rounded(overall[name].value), name)):
        sides = {
            side: Standing(*_standing([s for s in held[name] if s.side == side], rating))
            for (side, agent), rating in by_side.items()
            if agent == name
        }
        agents[name] = _agent_report(
            arena.agents[name], held[name], overall[name], sides, reasons[name]
        )
    by_name = dict(sorted(wins.items()))
    return Report(
        arena.setup.id or arena.setup.name, arena.players, arena.seed, len(results), by_name, agents
    )


def _rounded(value: float) -> float:
    # Adding 0 drops the sign of a negative zero.
    return round(value, 4) + 0.0


def _standing(
    seats: Sequence[SeatResult], rating: Estimate
) -> tuple[int, int, float, float, float]:
    value, low, high = map(_rounded, (rating.value, rating.low, rating.high))
    return len(seats), sum(seat.won for seat in seats), value, low, high


def _agent_report(
    agent: Agent,
    seats: Sequence[SeatResult],
    rating: Estimate,
    sides: dict[str, Standing],
    reasons: dict[str, str],
) -> AgentReport:
    def total(name: str) -> Any:
        return sum(getattr(seat, name) for seat in seats)

    faults = sum((Counter(seat.faults) for seat in seats), Counter[str]())
    tokens = total("tokens_in"), total("tokens_out")
    cost: float | None = 0
    if isinstance(agent, ModelAgent):
        cost = None if agent.price is None else round(agent.price.of(*tokens), 6)
    return AgentReport(
        *_standing(seats, rating),
        sides=sides,
        answers=total("answers"),
        invalid=faults.total(),
        invalid_share=_rounded(faults.total() / max(1, total("answers"))),
        faults=dict(sorted(faults.items())),
        reasons=reasons,
        fallbacks=total("fallbacks"),
        tokens_in=tokens[0],
        tokens_out=tokens[1],
        cost=cost,
        seconds=round(total("seconds"), 3),
    )


Rows = list[tuple[str, ...]]
"""A heading, then the rows."""


def title(report: Report) -> str:
    games = "1 game" if report.games == 1 else f"{report.games:,} games"
    return f"{report.setup}, {report.players} players, {games}"


def side_title(report: Report, side: str) -> str:
    return f"As {side}, the winner in {report.wins[side]:,} of {report.games:,}"


def standings(rated: dict[str, Standing]) -> Rows:
    rows: Rows = [("Agent", "Rating", "Interval", "Seats", "Wins")]
    for name, s in sorted(rated.items(), key=lambda entry: -entry[1].rating):
        wins = f"{s.wins:,} ({s.wins / s.seats:.0%})" if s.seats else "0"
        rows.append(
            (name, f"{s.rating:+.2f}", f"{s.low:+.2f} to {s.high:+.2f}", f"{s.seats:,}", wins)
        )
    return rows


def of_side(report: Report, side: str) -> dict[str, Standing]:
    return {name: a.sides[side] for name, a in report.agents.items() if side in a.sides}


def usage(report: Report) -> Rows:
    """Of the agents that gave answers, which built-in bots do not."""
    rows: Rows = [("Agent", "Answers", "Invalid", "Tokens in", "Tokens out", "Cost")]
    for name, agent in report.agents.items():
        if agent.answers:
            invalid = f"{agent.invalid:,} ({agent.invalid_share:.0%})"
            cost = "no price" if agent.cost is None else f"{agent.cost:,.4f}"
            tokens = f"{agent.tokens_in:,}", f"{agent.tokens_out:,}"
            rows.append((name, f"{agent.answers:,}", invalid, *tokens, cost))
    return rows


def faults(report: Report) -> list[str]:
    return [
        f"{name}: {count:,} {fault}, first in {agent.reasons.get(fault, 'its calls')}"
        for name, agent in report.agents.items()
        for fault, count in agent.faults.items()
    ]


def warnings(report: Report) -> list[str]:
    """Where the ratings are not what they seem."""
    found = [
        f"{name}: {agent.invalid_share:.0%} of its answers were invalid, so this rates the"
        " reasoning bot too, which moved for it."
        for name, agent in report.agents.items()
        if agent.fallbacks and agent.invalid_share >= DOUBTFUL_SHARE
    ]
    if short := -report.games % len(report.agents):
        found.append(
            "The agents have not all held the same cards. They will have"
            f" after {report.games + short:,} games."
        )
    return found


def for_terminal(report: Report) -> list[Table | str]:
    parts: list[Table | str] = [title(report), _table(standings({**report.agents}))]
    parts += warnings(report)
    for side in report.wins:
        parts += ["", side_title(report, side), _table(standings(of_side(report, side)))]
    if len(rows := usage(report)) > 1:
        parts += ["", _table(rows)]
    if lines := faults(report):
        parts += ["", *lines]
    return [*parts, "", SCALE]


def _table(rows: Rows) -> Table:
    table = Table(box=None, pad_edge=False)
    for column, heading in enumerate(rows[0]):
        table.add_column(heading, justify="right" if column else "left", overflow="fold")
    for row in rows[1:]:
        table.add_row(*row)
    return table
