"""Checking a setup as it is written, and estimating its balance. No token is needed.

    GET  /setups/{ruleset}/{name}/text          Copy of a built-in setup's file
    POST /studio/review                         Draft -> Review
    POST /studio/balance                        Draft -> Balance
    GET  /rooms/{code}/balance                  Balance of a lobby's cast

Asking for a balance starts its games and answers at once with those played so far. Ask again
every second while its stage is `playing`: games that nobody asks after are set aside.
"""

from typing import Literal

from msgspec import Struct

from duskmoot.lab.findings import Findings
from duskmoot.server.protocol.bodies import Scenario
from duskmoot.server.protocol.frames import Mix
from duskmoot.server.protocol.settings import Input
from duskmoot.setups import Problem

Progress = Literal["playing", "done", "out-of-time", "failed"]


class Draft(Input, frozen=True):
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
