"""What the workers are asked to do. None of it is run in the server's own process."""

import time
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from duskmoot.engine.base.errors import DuskmootError, RunawayError
from duskmoot.lab.counts import Counts
from duskmoot.lab.experiment import Experiment, Policy
from duskmoot.lab.findings import Findings, findings_of
from duskmoot.protocol.studio import DealtTable, GameRequest, Review, Story
from duskmoot.records import replay
from duskmoot.rooms.lobby import planning, scenarios
from duskmoot.rooms.model.documents import Plan
from duskmoot.rooms.play.bot_turns import DEFAULT_BOT
from duskmoot.server.studio.course import course_of
from duskmoot.setups import Problem, Setup, SetupError

POLICY = Policy(DEFAULT_BOT)
_SEED = "0"
"""That of `duskmoot simulate`, which therefore plays the same games."""


class Seating(Struct, frozen=True):
    """A lobby's cast."""

    plan: Plan
    players: int


Subject = str | Seating
"""Text is a setup file, to be played at all its sizes."""


def review(text: str) -> Review:
    try:
        setup = planning.parsed(text)
        problems = tuple(setup.check())
        if _any_error(problems):
            return Review(problems, None, ())
        tables = tuple(_dealt(setup, players) for players in _sizes(setup))
    except SetupError as error:
        return Review(error.problems, None, ())
    scenario = scenarios.of_setup(setup, setup.min_players)
    return Review(problems, scenario, tables, course_of(setup.rules()))


def story(asked: GameRequest, most_events: int) -> Story | str:
    """The game, or else the reason for refusing it."""
    try:
        setup = planning.parsed(asked.text)
        if asked.players not in _sizes(setup) or _any_error(setup.check(asked.players)):
            return "studio-unplayable"
        record = Experiment(asked.text, asked.players, POLICY, _SEED).record(asked.number)
    except SetupError:
        return "studio-unplayable"
    except RunawayError:
        return "studio-endless"
    if len(record.events) > most_events:
        return "studio-endless"
    seen = replay(record, "all")
    steps = tuple(replace(step, sights=()) for step in seen.steps)
    return Story(tuple(hand.role for hand in record.deal.hands), steps, seen.phases)


def experiments(subject: Subject) -> list[Experiment]:
    """One for each size of table. Each is checked in its own first turn, as that takes a while."""
    try:
        if isinstance(subject, Seating):
            cast = planning.setup_for(subject.plan, subject.players)
            assert cast is not None
            text = planning.export(cast, subject.plan.options)
        else:
            text = subject
        setup = planning.parsed(text)
    except DuskmootError:
        return []
    sizes = [subject.players] if isinstance(subject, Seating) else _sizes(setup)
    return [Experiment(text, n, POLICY, _SEED) for n in sizes]


def play_on(
    experiment: Experiment, counts: Counts, games: int, seconds: float
) -> tuple[Counts, Findings] | None:
    """Play at least one more game, and go on until there are enough or the time is up.

    `None` for a size of table that cannot be played.
    """
    if not counts.games and _any_error(planning.parsed(experiment.setup).check(experiment.players)):
        return None
    deadline = time.monotonic() + seconds
    for number in range(counts.games, games):
        counts.merge(experiment.play(range(number, number + 1)))
        if time.monotonic() >= deadline:
            break
    return counts, findings_of(planning.parsed(experiment.setup), experiment.players, counts, {})


def _sizes(setup: Setup) -> range:
    return range(setup.min_players, planning.summary(setup).max_players + 1)


def _any_error(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _dealt(setup: Setup, players: int) -> DealtTable:
    forecast = setup.forecast(players)
    return DealtTable(planning.mix(setup, players), forecast.chances, forecast.exact)
