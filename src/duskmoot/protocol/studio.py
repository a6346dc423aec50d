"""Checking a setup as it is written, and estimating its balance."""

from typing import Literal

from msgspec import Struct

from duskmoot.lab.findings import Findings
from duskmoot.protocol.bodies import Scenario
from duskmoot.protocol.frames import Mix
from duskmoot.protocol.settings import Input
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


class Review(Struct, frozen=True):
    """A draft with an error has no scenario and no tables."""

    problems: tuple[Problem, ...]
    scenario: Scenario | None
    tables: tuple[DealtTable, ...]


class Balance(Struct, frozen=True):
    stage: Progress
    policy: str
    """The bot that plays every seat."""
    tables: tuple[Findings, ...]
    """The sizes of table that have been played so far, smallest first."""


BODIES = (Draft, Review, Balance)
