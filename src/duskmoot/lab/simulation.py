"""Playing many games, for as long as the question needs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from msgspec.structs import replace

from duskmoot.engine.base.spelling import span
from duskmoot.lab.counts import Counts
from duskmoot.lab.errors import LabError
from duskmoot.lab.estimates import rate
from duskmoot.lab.experiment import Experiment, Policy, stand_in
from duskmoot.lab.findings import Findings, Report, findings_of
from duskmoot.lab.workers import Workers
from duskmoot.setups import Setup, SetupError

MAX_GAMES = 1_000_000_000
BATCH = 100
"""Batches are counted in order and never resized, so any number of workers stops at one game."""


@dataclass(frozen=True)
class Effort:
    games: int
    """For each size of table: how many to play or, with a precision, the most."""
    precision: float | None = None
    """Stop once no side's interval reaches further than this from its middle."""
    impact: bool = False
    """Also play without each role that is in every deal, to see what it is worth."""

    def __post_init__(self) -> None:
        if not 0 < self.games <= MAX_GAMES:
            raise LabError(f"the number of games must be from 1 to {MAX_GAMES:,}, not {self.games}")
        if self.precision is not None and not 0 < self.precision < 0.5:
            raise LabError("the precision must be above 0 and below 0.5; 0.01 means ±1 point")

    def batches(self) -> Iterator[range]:
        return (range(at, min(at + BATCH, self.games)) for at in range(0, self.games, BATCH))

    def is_met(self, counts: Counts) -> bool:
        margins = (rate(wins, counts.games).margin for wins in counts.wins.values())
        return self.precision is not None and max(margins) <= self.precision


Progress = Callable[[Experiment, Counts], None]
"""Told the counts so far after every batch."""


def simulate(
    setup: Setup,
    sizes: Sequence[int],
    policy: Policy,
    effort: Effort,
    *,
    seed: int | str = 0,
    workers: Workers | None = None,
    progress: Progress | None = None,
) -> Report:
    """Win rates at each size of table. An interrupt ends it early, with what has been played."""
    for players in sizes:
        require_playable(setup, players)
    run = _Run(effort, workers or Workers(), progress)
    tables: list[Findings] = []
    for players in sizes:
        experiment = Experiment(setup.export(), players, policy, str(seed))
        counts = run.count(experiment)
        without = {
            role: run.count(replace(experiment, without=role))
            for role, games in counts.dealt.items()
            if effort.impact and games == counts.games and stand_in(setup.rules(), role)
        }
        if counts.games:
            tables.append(findings_of(setup, players, counts, without))
    return Report(setup.name, setup.ruleset.name, str(policy), str(seed), tables, run.interrupted)


def require_playable(setup: Setup, players: int) -> None:
    if not setup.fits(players):
        sizes = span(setup.min_players, setup.max_players)
        raise LabError(f"{setup.name} is for {sizes} players, not {players}")
    if errors := [problem for problem in setup.check(players) if problem.severity == "error"]:
        raise SetupError(errors)


@dataclass
class _Run:
    effort: Effort
    workers: Workers
    progress: Progress | None
    interrupted: bool = False

    def count(self, experiment: Experiment) -> Counts:
        total = Counts()
        if self.interrupted:
            return total
        try:
            with closing(self.workers.play(experiment, self.effort.batches())) as batches:
                for counts in batches:
                    # Merged into the batch, so that an interrupt never leaves a half-added total.
                    counts.merge(total)
                    total = counts
                    if self.progress:
                        self.progress(experiment, total)
                    if self.effort.is_met(total):
                        break
        except KeyboardInterrupt:
            self.interrupted = True
        return total
