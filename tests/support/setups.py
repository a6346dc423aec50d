"""Small setups with lettered roles, for testing the language by itself."""

import pytest

from duskmoot.rulesets import SETUPS
from duskmoot.setups import SetupError

LETTERS = """\
define:
  standalone: true
  sides: {town: {}, gang: {hostile: true}}
  categories: {Safe: {}, Spy: {}}
  wins:
    - {if: count(side:gang) = 0, sides: [town]}
    - {if: 2 * count(side:gang) >= living, sides: [gang]}
  roles:
    A: {side: town, categories: [Safe], weight: 3}
    B: {side: town, categories: [Safe, Spy]}
    C: {side: town, categories: [Safe], weight: 0}
    D: {side: town}
    G: {side: gang}
    U: {side: town, unique: true}
    V: {side: town, unique: true}
    W: {side: gang, unique: true}
    N: {side: town, needs: role:U}
    X: {side: town, secondary: true, eligible: side:town}
    Y: {side: town, secondary: true}
"""


def lettered(text):
    """The text comes first, so that its own line numbers hold. The default entry is D."""
    default = "" if "default:" in text else "default: D\n"
    return SETUPS.parse(f"{text}\n{default}ruleset: masquerade\n{LETTERS}")


def errors(load, *arguments):
    """The errors that loading raises, as lines and messages."""
    with pytest.raises(SetupError) as caught:
        load(*arguments)
    return [(p.line, p.message) for p in caught.value.problems if p.severity == "error"]


def cast(setup, players, seed=0):
    return sorted(hand.role for hand in setup.deal(players, seed).hands)
