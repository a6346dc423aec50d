"""Looking for the fewest changes to a setup's rows that bring a side's win rate into a range.

Sizes of table are tuned from the smallest up, because a row carries on to larger ones. At each,
every single change is tried, then every further change to the most promising, and so on. A cast
that seems to fit must fit again on seeds that the search has not seen.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from msgspec import Struct

from duskmoot.lab.counts import Counts
from duskmoot.lab.edits import Change, edited, entries
from duskmoot.lab.errors import LabError
from duskmoot.lab.estimates import Estimate, rate
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.lab.simulation import Effort, Progress, require_playable
from duskmoot.lab.workers import Workers
from duskmoot.setups import Setup, SetupError

_BEAM = 2


@dataclass(frozen=True)
class Target:
    side: str
    low: float
    high: float

    def __post_init__(self) -> None:
        if not 0 <= self.low < self.high <= 1:
            raise LabError("a target is a rising range of percentages, such as 45-55")

    def holds(self, estimate: Estimate) -> bool:
        return self.low <= estimate.value <= self.high

    def distance(self, estimate: Estimate) -> float:
        return abs(estimate.value - (self.low + self.high) / 2)


class Tuned(Struct, frozen=True):
    """One size of table. Both rates are from fresh seeds."""

    players: int
    row: list[str]
    """What was added to its row."""
    before: Estimate
    after: Estimate
    on_target: bool


@dataclass(frozen=True)
class Proposal:
    setup: Setup
    tables: list[Tuned]


@dataclass(frozen=True)
class _Trial:
    change: Change
    setup: Setup
    estimate: Estimate


@dataclass(frozen=True)
class Tuner:
    target: Target
    roles: Sequence[str]
    """What may be added or taken out. Seats come from the default entry and go back to it."""
    policy: Policy
    games: int
    """For each cast that is tried. Twice as many confirm it."""
    most_changes: int
    seed: int | str = 0
    workers: Workers = field(default_factory=Workers)
    progress: Progress | None = None

    def tune(self, original: Setup, sizes: range) -> Proposal:
        if original.design.dealer is not None or original.default is None:
            raise LabError("only a setup with rows and a default entry can be tuned")
        for players in sizes:
            require_playable(original, players)
        setup, carried, tables = original, Counter[str](), []
        for players in sizes:
            if not _is_playable(setup, players):
                setup = edited(setup, players, _undoing(carried))
                carried.clear()
            best = self._tune_table(setup, players)
            unchanged = not carried and not best.change
            before = best.estimate if unchanged else self._confirm(original, players)
            on_target = self.target.holds(best.estimate)
            tables.append(Tuned(players, entries(best.change), before, best.estimate, on_target))
            setup = best.setup
            carried.update(best.change)
        if original.fits(sizes.stop):
            setup = edited(setup, sizes.stop, _undoing(carried))
        return Proposal(setup, tables)

    def _tune_table(self, setup: Setup, players: int) -> _Trial:
        """The first cast that is confirmed on target, or else the nearest that was seen."""
        frontier = [_Trial({}, setup, self._try(setup, players))]
        nearest, seen = frontier[0], {frozenset[tuple[str, int]]()}
        for depth in range(self.most_changes + 1):
            for trial in frontier:
                if self.target.holds(trial.estimate):
                    confirmed = self._confirm(trial.setup, players)
                    if self.target.holds(confirmed):
                        return _Trial(trial.change, trial.setup, confirmed)
            nearest = min([nearest, *frontier], key=self._distance)
            if depth < self.most_changes:
                trials = self._next_trials(setup, players, frontier[:_BEAM], seen)
                frontier = sorted(trials, key=self._distance)
        return _Trial(nearest.change, nearest.setup, self._confirm(nearest.setup, players))

    def _next_trials(
        self,
        setup: Setup,
        players: int,
        parents: list[_Trial],
        seen: set[frozenset[tuple[str, int]]],
    ) -> Iterator[_Trial]:
        for parent in parents:
            dealt = parent.setup.tally(players).roles
            steps = [(role, 1) for role in self.roles if role != setup.default]
            for role, step in steps + [(role, -1) for role in self.roles if role in dealt]:
                change = {**parent.change, role: parent.change.get(role, 0) + step}
                key = frozenset(item for item in change.items() if item[1])
                if key not in seen:
                    seen.add(key)
                    if candidate := _candidate(setup, players, change):
                        yield _Trial(change, candidate, self._try(candidate, players))

    def _distance(self, trial: _Trial) -> float:
        return self.target.distance(trial.estimate)

    def _try(self, setup: Setup, players: int) -> Estimate:
        """It stops as soon as the cast is clearly off target."""
        for estimate in self._estimates(setup, players, "search", self.games):
            if estimate.high < self.target.low or estimate.low > self.target.high:
                break
        return estimate

    def _confirm(self, setup: Setup, players: int) -> Estimate:
        *_, estimate = self._estimates(setup, players, "confirm", 2 * self.games)
        return estimate

    def _estimates(self, setup: Setup, players: int, stage: str, games: int) -> Iterator[Estimate]:
        experiment = Experiment(setup.export(), players, self.policy, f"{self.seed}/{stage}")
        total = Counts()
        with closing(self.workers.play(experiment, Effort(games).batches())) as batches:
            for counts in batches:
                total.merge(counts)
                if self.progress:
                    self.progress(experiment, total)
                yield rate(total.wins[self.target.side], total.games)


def _undoing(change: Change) -> Change:
    return {key: -count for key, count in change.items()}


def _candidate(setup: Setup, players: int, change: Change) -> Setup | None:
    """The changed setup, unless that breaks a rule of the deal or brings a new warning."""
    try:
        candidate = edited(setup, players, change)
    except SetupError:
        return None
    sound = len(candidate.check(players)) <= len(setup.check(players))
    return candidate if sound and _is_playable(candidate, players) else None


def _is_playable(setup: Setup, players: int) -> bool:
    return all(problem.severity != "error" for problem in setup.check(players))
