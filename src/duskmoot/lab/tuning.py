"""Looking for the fewest changes to a setup's rows that bring a side's win rate into a range.

Sizes of table are tuned from the smallest up, because a row carries on to larger ones. At each,
single changes are tried, then further changes to the most promising, and so on. What a role was
worth in earlier trials decides what is tried first. A cast that seems to fit must fit again on
seeds that the search has not seen.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace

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

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2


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
    interrupted: bool = False
    """The search was stopped, and the sizes that it had not finished keep their casts."""


@dataclass(frozen=True)
class _Candidate:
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
    _worth: dict[str, float] = field(default_factory=dict, init=False)
    """How far one more of each role moved the win rate when that was last tried."""

    def tune(self, original: Setup, sizes: range) -> Proposal:
        if original.design.dealer is not None or original.default is None:
            raise LabError("only a setup with rows and a default entry can be tuned")
        if original.design.casts is not None:
            raise LabError("a table of casts cannot be tuned; `simulate` shows how each cast does")
        for players in sizes:
            require_playable(original, players)
        setup, carried, tables = original, Counter[str](), list[Tuned]()
        with suppress(KeyboardInterrupt):
            for players in sizes:
                undone = {} if _is_playable(setup, players) else _undoing(carried)
                best = self._tune_table(edited(setup, players, undone), players)
                row = Counter(undone)
                row.update(best.change)
                unchanged = best.setup.tally(players) == original.tally(players)
                before = best.estimate if unchanged else self._confirm(original, players)
                on_target = self.target.holds(best.estimate)
                tables.append(Tuned(players, entries(row), before, best.estimate, on_target))
                setup = best.setup
                carried.update(row)
        if original.fits(beyond := sizes.start + len(tables)):
            setup = edited(setup, beyond, _undoing(carried))
        return Proposal(setup, tables, len(tables) < len(sizes))

    def _tune_table(self, setup: Setup, players: int) -> _Candidate:
        """The first cast that is confirmed on target, or else the nearest."""
        trials, confirmed = [], {}

        def confirm(trial: _Candidate) -> _Candidate:
            if trial.setup not in confirmed:
                confirmed[trial.setup] = replace(
                    trial, estimate=self._confirm(trial.setup, players)
                )
            return confirmed[trial.setup]

        for trial in self._trials(setup, players):
            trials.append(trial)
            if self.target.holds(trial.estimate) and self.target.holds(confirm(trial).estimate):
                return confirm(trial)
        # The best of many rough trials flatters itself, so it must beat leaving the row alone.
        confirm(trials[0])
        confirm(min(trials, key=self._distance))
        return min(confirmed.values(), key=self._distance)

    def _trials(self, setup: Setup, players: int) -> Iterator[_Candidate]:
        """The cast as it is, then with one change, with two, and so on."""
        frontier = [_Candidate({}, setup, self._try(setup, players))]
        seen = {frozenset[tuple[str, int]]()}
        yield frontier[0]
        for _ in range(self.most_changes):
            parents, frontier = sorted(frontier, key=self._distance)[:_BEAM], []
            for parent, role, step in self._steps(parents, players):
                change = {**parent.change, role: parent.change.get(role, 0) + step}
                key = frozenset(item for item in change.items() if item[1])
                if key not in seen and (candidate := _candidate(setup, players, change)):
                    frontier.append(_Candidate(change, candidate, self._try(candidate, players)))
                    self._worth[role] = step * (frontier[-1].estimate.value - parent.estimate.value)
                    yield frontier[-1]
                seen.add(key)

    def _steps(self, parents: list[_Candidate], players: int) -> list[tuple[_Candidate, str, int]]:
        """Every further change to some casts, first those that should come nearest."""

        def expected_distance(step: tuple[_Candidate, str, int]) -> float:
            parent, role, count = step
            expected = parent.estimate.value + count * self._worth.get(role, 0)
            return abs(expected - self.target.middle)

        steps = []
        for parent in parents:
            dealt = parent.setup.tally(players).roles
            roles = [role for role in self.roles if role != parent.setup.default]
            steps += [(parent, role, 1) for role in roles]
            steps += [(parent, role, -1) for role in roles if role in dealt]
        return sorted(steps, key=expected_distance)

    def _distance(self, trial: _Candidate) -> float:
        return abs(trial.estimate.value - self.target.middle)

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
