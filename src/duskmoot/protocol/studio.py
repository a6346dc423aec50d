"""Checking a setup as it is written, reading one of its games, and estimating its balance."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from duskmoot.engine.messages.phases import Phase
from duskmoot.lab.findings import Findings
from duskmoot.protocol.bodies import Scenario
from duskmoot.protocol.frames import Mix
from duskmoot.protocol.settings import Input
from duskmoot.records.replays import ReplayPhase, ReplayStep
from duskmoot.setups import Problem

Progress = Literal["playing", "done", "out-of-time", "failed"]


class Draft(Input, frozen=True):
    """A setup file, in YAML or JSON."""

    text: str


class DealtTable(Struct, frozen=True):
    mix: Mix
    chances: dict[str, float]
    """For each role, the chance that somebody is dealt it."""
    exact: bool


class CourseStep(Struct, frozen=True):
    """A step or a tie-break, in the words of the setup language."""

    kind: str
    name: str | None
    about: str
    """What a step of its kind does, in English."""
    timed: bool
    """The players act or speak in it."""
    condition: str | None
    off: bool
    """Under the setup's options, its condition never holds."""
    settings: dict[str, str]
    """Its other fields, where they differ from their defaults."""
    branches: tuple["Branch", ...]


class Branch(Struct, frozen=True):
    """The steps or tie-breaks in one field of another."""

    field: str
    steps: tuple[CourseStep, ...]


class CoursePhase(Struct, frozen=True):
    kind: Literal["night", "day"]
    steps: tuple[CourseStep, ...] | None
    """`None` where the ruleset plans the phase in Python."""


class Course(Struct, frozen=True):
    begins: Phase
    phases: tuple[CoursePhase, ...]
    """In the order in which they first come."""
    death: dict[str, str]


class Review(Struct, frozen=True):
    """A draft with an error has no scenario, no tables and no course."""

    problems: tuple[Problem, ...]
    scenario: Scenario | None
    tables: tuple[DealtTable, ...]
    course: Course | None = None


class Glossary(Struct, frozen=True):
    names: dict[str, tuple[str, ...]]
    """By what they name: `role`, `side`, `condition`, `day-step` and so on."""
    options: dict[str, tuple[str, ...]]
    """Each with its choices, unless it takes a number."""


class GameRequest(Draft, frozen=True):
    players: Annotated[int, Meta(ge=1, le=1000)]
    number: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    """Which game of the series that the balance is estimated from."""


class Story(Struct, frozen=True):
    """One game among bots, with all its secrets."""

    roles: tuple[str, ...]
    """By seat, as they were dealt."""
    steps: tuple[ReplayStep, ...]
    """Without their `sights`."""
    phases: tuple[ReplayPhase, ...]


class Balance(Struct, frozen=True):
    stage: Progress
    policy: str
    """The bot that plays every seat."""
    tables: tuple[Findings, ...]
    """The sizes of table that have been played so far, smallest first."""


BODIES = (Draft, Review, Glossary, GameRequest, Story, Balance)
