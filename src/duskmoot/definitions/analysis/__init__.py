"""Finding where definitions that can be read would not play as they seem to.

The checks see only data. Where they find fault with a ruleset by itself, its Python is taken to
provide what is missing, there and in every setup that builds on it.
"""

import math
from collections.abc import Collection, Hashable, Iterable
from functools import lru_cache

from duskmoot.definitions.analysis.edits import idle_edits
from duskmoot.definitions.analysis.lists import loose_lists
from duskmoot.definitions.analysis.loops import loops
from duskmoot.definitions.analysis.names import misnomers, unsaid, unworded
from duskmoot.definitions.analysis.parts import idle_parts
from duskmoot.definitions.analysis.powers import idle_powers
from duskmoot.definitions.analysis.progress import standstills
from duskmoot.definitions.analysis.secrets import leaks
from duskmoot.definitions.analysis.sides import lost_causes
from duskmoot.definitions.analysis.steps import idle_steps
from duskmoot.definitions.analysis.survey import Finding, Survey
from duskmoot.engine.model.rules import Rules

__all__ = ["analyse", "idle_edits", "is_new", "unsaid", "unworded"]

_MAX_FINDINGS = 200
"""For each check."""
_CHECKS = (
    *(idle_steps, loose_lists, standstills, leaks),
    *(idle_powers, idle_parts, loops, lost_causes, misnomers),
)


def analyse(
    rules: Rules,
    cast: Collection[str],
    most_players: float = math.inf,
    *,
    secret_cast: bool = False,
) -> list[Finding]:
    """What is amiss when these roles may be dealt. Each topic comes once for each place."""
    survey = Survey(rules, cast, most_players, secret_cast=secret_cast)
    return [finding for check in _CHECKS for finding in _first_of_each(check(survey))]


def _first_of_each(findings: Iterable[Finding]) -> Iterable[Finding]:
    found: dict[Hashable, Finding] = {}
    for finding in findings:
        found.setdefault((finding.path, _topic(finding)), finding)
        if len(found) == _MAX_FINDINGS:
            break
    return found.values()


def is_new(finding: Finding, ruleset: Rules, most_players: float = math.inf) -> bool:
    """Whether the ruleset by itself, with all its roles, is free of it."""
    return _topic(finding) not in _topics(ruleset, most_players)


@lru_cache(maxsize=32)
def _topics(ruleset: Rules, most_players: float) -> frozenset[Hashable]:
    return frozenset(map(_topic, analyse(ruleset, ruleset.charter.roles, most_players)))


def _topic(finding: Finding) -> Hashable:
    return finding.topic or finding.message
