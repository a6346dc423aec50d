"""Whether the arena's ratings find a known order, and find two copies of one agent level.

    python benchmarks/ratings.py [--games N] [--seed SEED] [--only order,copies] [SETUP:N ...]

These are an arena's own games and ratings, without the replays that take most of its time.
"""

import argparse
import asyncio
from itertools import pairwise

from duskmoot.agents.arena.file import Arena, BotAgent
from duskmoot.agents.arena.match import Match
from duskmoot.agents.arena.report import Report, report_of
from duskmoot.rulesets import SETUPS

TABLES = ("mafia/quick:7", "mafia/standard:10")
LEVELS = ("expert", "reasoning", "novice", "random")
FIELDS = {
    "order": {level: level for level in LEVELS},
    # With a third agent the copies meet different company, so they need not come out equal.
    "copies": {"one": "reasoning", "other": "reasoning", "third": "novice", "fourth": "random"},
}


async def rate(table: str, bots: dict[str, str], games: int, seed: str) -> Report:
    setup, _, players = table.rpartition(":")
    agents = {name: BotAgent(bot) for name, bot in bots.items()}
    arena, results = Arena(SETUPS.load(setup), int(players), games, seed, {**agents}), []
    for number in range(1, games + 1):
        await (match := Match(arena, number, {})).play()
        results.append(match.result)
    return report_of(arena, results)


def verdict(check: str, report: Report) -> str:
    rated = report.agents
    if check == "copies":
        one, other = rated["one"], rated["other"]
        is_level = one.low < other.rating < one.high and other.low < one.rating < other.high
        return "each copy lies in the other's interval" if is_level else "THE COPIES DIFFER"
    if tuple(rated) != LEVELS:
        return "OUT OF ORDER"
    apart = sum(rated[upper].low > rated[lower].high for upper, lower in pairwise(LEVELS))
    return f"in order, with {apart} of {len(LEVELS) - 1} gaps wider than the intervals"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", default=",".join(FIELDS))
    arguments = parser.parse_args()
    for table in arguments.tables:
        for check in arguments.only.split(","):
            report = asyncio.run(rate(table, FIELDS[check], arguments.games, arguments.seed))
            print(f"{table}, {check}: {verdict(check, report)}")
            for name, agent in report.agents.items():
                print(f"  {name:10} {agent.rating:+.2f} ({agent.low:+.2f} to {agent.high:+.2f})")


if __name__ == "__main__":
    main()
